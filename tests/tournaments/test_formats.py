"""Each format at the desk, with arbiters, no-shows and substitutes."""

import pytest

from bot.delivery import Failure
from bot.store.rows import Ending, State
from tests.tournaments.playing import decide, names, play_round, running, seats, started, table


def state(club):
    return club.store.tournaments[1].state


def told(player, key, **facts):
    return any(read.says(key, **facts) for read in player.seen)


async def test_the_swiss_of_the_design(club, olga):
    await olga.do("open draughts Spring Open, swiss, 3 rounds, 8 players")
    players = [club.player(f"Player{letter}") for letter in "abcdefgh"]
    for player in players:
        await player.do("join 1")
    for round in (1, 2, 3):
        assert [match.round for match in running(club)] == [round] * 4
        await play_round(club, players)
    assert state(club) == State.FINISHED
    assert (await table(club))[0][:3] == ("1", "Playera", "6")
    assert all(told(player, "tournament-over", count=1) for player in players)


async def test_rounds_can_wait_for_one_another(club):
    players = await started(club, "round by round", 4)
    for round in (1, 2, 3):
        assert [match.round for match in running(club)] == [round] * 2
        await play_round(club, players)
    assert state(club) == State.FINISHED


async def test_a_swiss_has_byes_and_late_entries(club, olga):
    _ann, _bob, _cy, _dee, eli = players = await started(club, "swiss, 3 rounds", 5)
    assert told(eli, "tournament-bye", round=1)
    fay = club.player("Fay")
    assert (await fay.do("join 1")).says("tournament-state")
    await fay.do("name Fay")
    await olga.do("enter 1 Fay")
    await olga.do("bye 1 Dee")
    await play_round(club, [*players, fay])
    assert "Dee" not in " ".join(names(club, running(club)))
    assert ("Dee", "1") in [row[1:3] for row in await table(club)]
    await play_round(club, [*players, fay])
    assert len(running(club)) == 3
    assert (await olga.do("bye 1 Dee")).says("tournament-no-round")


async def test_a_swiss_waits_for_a_game_that_is_reopened(club, arno):
    players = await started(club, "swiss, 2 rounds", 4)
    await play_round(club, players)
    await arno.do("game 1 rewind to 0")
    for match in running(club)[1:]:
        await decide(club, match, None)
    assert state(club) == State.RUNNING
    await arno.do("game 1 adjudicate void")
    assert state(club) == State.FINISHED
    assert sum(int(row[2]) for row in await table(club)) == 6


async def test_groups_lead_to_a_final_that_a_later_ruling_leaves_alone(club, arno):
    players = await started(club, "2 groups, 1 qualifies", 6)
    assert [row[1] for row in await table(club, index=1)] == ["Bob", "Cy", "Fay"]
    await play_round(club, players)
    assert names(club, running(club)) == ["Ann-Bob"]
    for game in range(1, 7):
        verdict = "black" if club.match(game).winner == 0 else "white"
        await arno.do(f"game {game} adjudicate {verdict}")
    assert told(players[2], "tournament-pairings-stand")
    await play_round(club, players)
    assert [row[1] for row in await table(club)] == ["Ann", "Bob"]
    assert state(club) == State.FINISHED


async def test_a_level_knock_out_match_has_a_play_off_and_then_goes_by_seed(club, olga):
    ann, bob, cy = await started(club, "knock-out", 3)
    assert told(ann, "tournament-bye")
    for _ in range(2):
        assert names(club, running(club)) == ["Bob-Cy", "Cy-Bob"]
        for match in running(club):
            await decide(club, match, seats(club, match)[0])
    assert told(cy, "tournament-play-off")
    assert names(club, running(club)) == ["Ann-Bob", "Bob-Ann"]
    await club.player("Dee").do("name Dee")
    assert (await olga.do("substitute 1 Cy with Dee")).says("entry-missing")
    await play_round(club, [bob, ann])
    assert [row[:3] for row in await table(club)] == [
        ("1", "Bob", "2"),
        ("2", "Ann", "1"),
        ("3", "Cy", "0"),
    ]


async def test_a_ruling_on_a_knock_out_s_final_changes_its_winner(club, arno):
    _ann, _bob = players = await started(club, "knock-out", 2)
    await play_round(club, players)
    await arno.do("game 1 adjudicate black")
    assert (state(club), len(running(club))) == (State.RUNNING, 2)
    await arno.do("game 2 adjudicate white")
    await play_round(club, players)  # the play-off, which the ruling has made needless
    assert (state(club), (await table(club))[0][1]) == (State.FINISHED, "Bob")


async def test_a_ladder(club, olga, arno):
    *_, dee, eli = await started(club, "ladder", 5)
    assert (await eli.do("climb 1 Ann")).says("ladder-out-of-reach")
    await eli.do("climb 1 Bob")
    assert (await eli.do("climb 1")).says("ladder-nobody")
    await dee.do("climb 1")
    assert names(club, running(club)) == ["Dee-Cy", "Eli-Bob"]
    await decide(club, club.match(1), eli)
    await club.player("Fay").do("join 1")
    assert [row[1] for row in await table(club)] == ["Ann", "Eli", "Bob", "Cy", "Dee", "Fay"]
    await arno.do("game 1 adjudicate void")
    await decide(club, club.match(2), dee)
    assert state(club) == State.RUNNING
    await olga.do("cancel 1")
    assert [row[1] for row in await table(club)] == ["Ann", "Bob", "Dee", "Cy", "Eli", "Fay"]


async def test_a_level_team_match_goes_by_board_count_and_a_reserve_can_come_in(club, olga):
    await olga.do("open draughts Derby, teams Den Haag v Lyon")
    ann, bob, cy, dee, eli = map(club.player, ["Ann", "Bob", "Cy", "Dee", "Eli"])
    assert (await ann.do("join 1")).says("entry-which-team")
    for player in (ann, bob, eli):
        await player.do("join 1 den haag")
    assert (await olga.do("begin 1")).says("tournament-too-few", format="teams")
    for player in (cy, dee):
        await player.do("join 1 for Lyon")
    await olga.do("begin 1")
    await olga.do("substitute 1 Bob with Eli")
    assert names(club, running(club)) == ["Ann-Cy", "Dee-Eli"]
    await play_round(club, [cy, eli, ann, dee])
    assert [row[:4] for row in await table(club)] == [
        ("1", "Lyon", "2", "1"),
        ("2", "Den Haag", "2", "2"),
    ]


async def let_everyone_move_but(club, absent):
    for _ in range(2):
        await club.wait(0.6)
        for match in running(club):
            if club.mover(match.id) is not absent:
                await club.play(match.id, 1)
    await club.wait(0.6)


async def test_a_no_show_is_left_out_of_a_round_robin(club):
    _ann, _bob, cy = await started(club, "1 day", 3)
    await let_everyone_move_but(club, cy)
    assert told(cy, "tournament-no-show", early="yes")
    assert names(club, running(club)) == ["Ann-Bob"]
    assert [row[5] for row in await table(club)] == ["0", "0", "0"]


async def test_no_shows_gain_nothing_from_one_another(club):
    await started(club, "1 day", 3)
    await club.wait(1.1)
    assert [row[5] for row in await table(club)] == ["0", "0", "0"]


async def test_someone_who_plays_elsewhere_in_it_only_loses_on_time(club):
    await started(club, "1 day, double", 2)
    await club.wait(0.5)
    await club.play(2, 2)
    await club.wait(0.6)
    assert club.match(1).ending == Ending.OUT_OF_TIME
    assert not club.store.entries.count("withdrawn")


@pytest.mark.parametrize("terms", ["swiss, 1 round", "teams A v B"])
async def test_a_no_show_gives_half_the_points_unless_an_arbiter_rules(
    club, olga, arno, ann, bob, terms
):
    await olga.do(f"open draughts Cup, as entered, 1 day, 2 players, {terms}")
    for player, team in ((ann, "A"), (bob, "B")):
        await player.do(f"join 1 {team if 'teams' in terms else ''}")
    await club.wait(1.1)
    assert [row[2] for row in await table(club)] == ["1", "0"]
    await arno.do("game 1 adjudicate black")
    assert [row[2] for row in await table(club)] == ["2", "0"]


async def test_a_no_show_whose_board_bounced_is_back_in(club):
    ann, _bob = await started(club, "1 day, knock-out", 2)
    await club.wait(0.5)
    await club.play(2, 1)
    await club.wait(0.6)
    assert state(club) == State.FINISHED
    for read in [each for each in ann.seen if each.game == 1 and each.position][:-1]:
        await club.bounce(ann, read, Failure.TRY_LATER)
    await club.wait(0)
    assert not club.store.entries.count("withdrawn")
    assert (state(club), names(club, running(club))) == (State.RUNNING, ["Ann-Bob", "Bob-Ann"])


async def test_a_substitute_keeps_the_points_and_begins_the_open_games_afresh(club, olga, arno):
    ann, bob, _cy = await started(club, "3 days", 3)
    await decide(club, next(it for it in running(club) if ann not in seats(club, it)), bob)
    await club.player("Dee").do("name Dee")
    assert (await olga.do("substitute 1 Bob with Ann")).says("entry-refused", reason="entered")
    await olga.do("substitute 1 Bob with Dee")
    assert names(club, running(club)) == ["Ann-Dee", "Cy-Ann"]
    assert [(row[1], row[5]) for row in await table(club)] == [
        ("Dee", "2"),
        ("Ann", "0"),
        ("Cy", "0"),
    ]
    assert (await arno.do("game 1 rewind to 0")).says("rewind-player-left")


@pytest.mark.parametrize("terms", ["double", "swiss", "knock-out"])
@pytest.mark.parametrize(
    "act", ["withdraw 1", "remove 1 Ann", "substitute 1 Ann with Dee", "ban Ann"]
)
async def test_leaving_a_rated_game_with_dice_loses_it(club, olga, terms, act):
    ann, bob = await started(club, terms, 2, "chebache")
    await club.player("Dee").do("name Dee")
    games = [match.id for match in running(club)]
    await (ann if act == "withdraw 1" else olga).do(act)
    for match in map(club.match, games):
        assert match.rating_order
        assert match.players[match.winner] == bob.person.id


@pytest.mark.parametrize(("game", "after"), [("draughts", "void"), ("chebache", "running")])
async def test_cancelling_ends_every_game_but_a_rated_one_with_dice(club, olga, game, after):
    ann, *_ = await started(club, "3 days", 6, game)
    await olga.do("cancel 1")
    assert [match.state for match in club.store.matches.all()] == [after] * 15
    assert told(ann, "tournament-state", state="void")
    await ann.do("resign", next(read.game for read in ann.seen if read.game))
    assert state(club) == State.VOID


@pytest.mark.parametrize("terms", ["3 days", "swiss", "knock-out", "groups"])
async def test_a_tournament_whose_games_are_all_void_comes_to_an_end(club, arno, terms):
    await started(club, terms, 4)
    while games := running(club):
        await arno.do(f"game {games[0].id} adjudicate void")
    assert state(club) == State.FINISHED


async def test_a_large_field_is_paired_elsewhere_and_started_across_a_restart(club, olga):
    await olga.do("open draughts Open, swiss, 71 players")
    for number in range(71):
        await club.player(f"P{number}x").write("join 1", vouched=True)
    assert not running(club)
    club.restart()
    await club.wait(0)
    assert len(running(club)) == 35
    assert sum(told(player, "tournament-begun") for player in club.players.values()) == 72


async def test_a_ruling_starts_no_game_for_someone_who_has_left_the_club(club, arno):
    ann, bob = await started(club, "knock-out", 2)
    await play_round(club, [ann, bob])
    await ann.do("forget me")
    await arno.do("game 1 adjudicate black")
    assert (state(club), running(club)) == (State.FINISHED, [])
