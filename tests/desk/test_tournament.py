"""Round robins."""

from collections import Counter
from itertools import combinations

import pytest

from bot.referee.people.ratings import from_results
from bot.referee.tournaments.formats.round_robin import pairings
from engine.sentence import Sentence, all_of


@pytest.mark.parametrize("players", range(2, 31))
def test_everyone_meets_once_a_cycle_with_fair_colours(players):
    games = list(pairings(players, 1))
    assert sorted(tuple(sorted(pair)) for _, *pair in games) == list(
        combinations(range(players), 2)
    )
    assert set(Counter((round, each) for round, *pair in games for each in pair).values()) == {1}
    whites, blacks = (Counter(game[seat] for game in games) for seat in (1, 2))
    assert all(abs(whites[each] - blacks[each]) <= 1 for each in range(players))
    assert len({(white, black) for _, white, black in pairings(players, 2)}) == 2 * len(games)


async def test_six_players_by_mail_and_on_discord(club):
    olga = club.on_discord("Olga")
    club.configure(organisers=(int(olga.address),))
    ann, bob, cy = map(club.player, ["Ann", "Bob", "Cy"])
    dee, eli, fay = map(club.on_discord, ["Dee", "Eli", "Fay"])
    players = {each.name: each for each in (ann, bob, cy, dee, eli, fay)}

    assert (await ann.do("open draughts My Cup")).says("only-organiser")
    await olga.do("open draughts Winter Cup, 5 days")
    (join,) = olga.latest().notice.actions
    for player in (ann, bob, cy):
        await player.do("join 1")
    for player in (dee, eli, fay):
        await player.write("", calls=(join.call,), tapped=True)
    await olga.do("begin 1")

    games = {}
    for match in club.store.matches.where("1"):
        white, black = (players[club.store.people[id].name] for id in match.players)
        games[white, black] = games[black, white] = match.id, white, black
    assert len(games) == 30

    # One game opens with a conditional line, and the others with a move each.
    prepared, white, black = games[ann, dee]
    await white.do("32-28", prepared)
    await white.do("if 19-23 then 28x19", prepared)
    await black.do("19-23", prepared)
    await black.do("14x23", prepared)
    assert club.turns(prepared) == ["32-28", "19-23", "28x19", "14x23"]
    for game, white, black in sorted(set(games.values()), key=lambda each: each[0]):
        if game != prepared:
            await white.do("32-28", game)
            await black.do("20-25", game)

    results = []

    async def beats(winner, loser):
        await loser.do("resign", games[winner, loser][0])
        results.append((winner, loser, [1, 2]))

    async def draws(one, other):
        await one.do("draw", games[one, other][0])
        await other.do("draw", games[one, other][0])
        results.append((one, other, [1, 1]))

    async def give_the_turn_to(player, opponent):
        if games[player, opponent][1] is opponent:
            await opponent.do("31-27", games[player, opponent][0])

    await beats(fay, ann)
    await fay.do("withdraw 1")  # with one game of five played, so none of hers count
    for winner, loser in ((ann, bob), (ann, dee), (bob, cy), (bob, eli), (dee, cy)):
        await beats(winner, loser)
    club.restart()
    for pair in ((ann, cy), (bob, dee), (dee, eli)):
        await draws(*pair)

    # Cy and Ann both let five days pass, but Ann is on leave.
    await give_the_turn_to(cy, eli)
    await give_the_turn_to(ann, eli)
    await ann.do("leave 10 days")
    await club.wait(days=4.5)
    assert cy.latest().says("time-reminder")
    await club.wait(days=1)
    assert cy.board(games[cy, eli][0]).says("ending", ending="out-of-time")
    results.append((eli, cy, [1, 2]))
    await club.wait(days=8)
    await beats(ann, eli)

    (last,) = [seen for seen in dee.seen if seen.says("tournament-over")]
    assert bob.latest().says("tournament-over", winners=all_of([ann.named]))
    assert [" ".join(row[:-1]) for row in last.rows] == [
        "1 Ann x 2 2 2 1 . 7 12.5",
        "2 Bob 0 x 1 2 2 . 5 6",
        "3 Dee 0 1 x 1 2 . 4 5",
        "4 Eli 0 0 1 x 2 . 3 3",
        "5 Cy 1 0 0 0 x . 1 3.5",
        "6 Fay . . . . . x 0 0",
    ]
    assert last.notice.tables[0].rows[-1][-1] == Sentence("table-withdrew")

    ratings = from_results(
        "draughts",
        [(one.name, other.name, 0 if ranks[1] > 1 else None) for one, other, ranks in results],
    )
    await bob.write("standings draughts")
    shown = {row[1]: row[2] for row in bob.latest().rows}
    assert shown == {rating.person: f"{rating.mean:.0f}?" for rating in ratings}

    (read,) = (await club.player("Visitor").write(f"transcript {prepared}")).reads
    tags = read.record.tags
    assert (tags["Event"], tags["Round"]) == ("Winter Cup", str(club.match(prepared).round))


async def test_a_late_withdrawal_loses_the_games_that_are_left(club, ann, bob):
    olga = club.player("Olga")
    await olga.do("open chebache Duel, double, 2 players")
    await ann.do("join 1")
    await bob.do("join 1")
    assert (await ann.do("abort", 1)).says("abort-in-tournament")
    await bob.do("resign", 1)
    await ann.do("withdraw 1")
    assert olga.latest().says("tournament-over", winners=all_of([ann.named, bob.named]))
    assert olga.latest().rows[0][2:5] == ("x", "10", "1")


async def test_someone_whose_games_do_not_count_does_not_win(club, ann, bob):
    await club.player("Olga").do("open draughts Duel, 2 players")
    await ann.do("join 1")
    await bob.do("join 1")
    await ann.do("withdraw 1")
    assert any(seen.says("tournament-over", winners=all_of([bob.named])) for seen in bob.seen)


async def test_an_open_tournament_says_how_many_seats_are_taken(club, ann):
    assert (await club.player("Olga").do("open draughts Cup, 8 players")).says(
        "tournament-description", players=0, seats=8
    )
    await ann.do("join 1")
    assert (await ann.write("tournament 1")).says("tournament-description", players=1, seats=8)
