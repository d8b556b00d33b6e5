"""Ratings, dice and the computer give nobody an advantage."""

import random
from functools import partial

import pytest

from bot.computer import results
from bot.referee.matches import records
from bot.referee.people import ratings
from bot.store import backups
from bot.store.rows import Ending, Rating, State
from bot.upkeep.recovery import recover
from engine.records import Record, read_records, write_record


def test_a_lead_of_400_points_measures_as_ten_to_one():
    chance = random.Random(1)
    strengths = [chance.gauss(0, 250) for _ in range(60)]
    pool = [Rating(person=n, game="", mean=ratings.START) for n in range(60)]
    wins = []
    for played in range(40_000):
        one, other = sorted(chance.sample(pool, 2), key=lambda rating: -rating.mean)
        lead = strengths[one.person] - strengths[other.person]
        won = chance.random() < 1 / (1 + 10 ** (-lead / 400))
        if played > 3000 and 350 < one.mean - other.mean < 450:
            wins.append(won)
        ratings.update(one, other, 0 if won else 1)

    assert sum(wins) / wins.count(False) == pytest.approx(10, rel=0.2)


async def test_wins_over_new_addresses_count_for_little(club, ann):
    for number in range(8):
        throwaway = club.player(f"Throwaway{number}")
        game = await club.begin(ann, throwaway)
        await club.play(game, turns=2)
        await throwaway.do("resign", game)

    await ann.write("standings")
    assert ann.latest().rows[0] == ("1", "Ann", "1555?", "8")


async def test_changing_an_old_result_gives_the_ratings_of_the_games(club, ann, bob, arno):
    for _ in range(2):
        game = await club.begin(ann, bob)
        await club.play(game, turns=2)
        await bob.do("resign", game)
    await arno.do("game 1 adjudicate void")
    await arno.do("game 2 adjudicate draw")
    assert [(each.mean, each.games) for each in club.store.ratings.where("1")] == [(1500, 1)] * 2

    await arno.do("game 2 rewind to 1")
    assert not club.store.ratings.count("1")


async def test_names_that_begin_alike_are_told_apart_in_tables(club, olga, ann, bob):
    await olga.do("open draughts Duel, 2 players")
    for player, name in ((ann, "Senior"), (bob, "Junior")):
        await player.do(f"name Alexander van der Meulen {name}")
        await player.do("join 1")
    await club.play(1, turns=2)
    await ann.do("resign", 1)

    for table in ("tournament 1", "standings"):
        await olga.write(table)
        assert all(name in olga.latest().worded.listing for name in ("Senior", "Junior"))


async def test_a_rated_game_with_dice_is_called_off_only_by_both(club, ann, bob):
    game = await club.begin(ann, bob, "chebache")
    await ann.do("abort", game)
    assert club.match(game).state == State.RUNNING

    await bob.do("abort", game)
    assert club.match(game).state == State.VOID


async def test_a_bad_first_roll_cannot_be_resigned_for_nothing(club, ann, bob):
    await ann.do("resign", await club.begin(ann, bob, "chebache"))

    assert club.store.ratings.count("games = 1") == 2


def rolls(match):
    return [match.dice.roll(number) for number in range(1, 12)]


def verified(club, game):
    text = write_record(records.record(club.store, club.match(game), ""))
    (found,) = read_records(text.splitlines())
    return isinstance(found, Record)


@pytest.mark.parametrize("backed_up", ["offered", "running"])
async def test_no_game_goes_on_from_a_backup_with_dice_that_were_shown(club, ann, bob, backed_up):
    back_up = partial(backups.back_up, club.path, club.path.with_name("copy"), overwrite=True)
    await ann.do(f"challenge chebache {bob.address} as white")
    back_up(now=club.clock.now())
    await bob.do("accept", 1)
    await club.play(1, turns=2)
    if backed_up == "running":
        back_up(now=club.clock.now())
    await club.wait(days=8)
    await bob.do("claim", 1)
    shown = club.match(1)

    club.store.close()
    backups.restore(club.path.with_name("copy"), club.path, club.clock.now())
    await recover(club.config, club.clock, club.random)
    club.open()
    await club.settle()

    assert club.match(1).secret != shown.secret
    told = "challenge-restored" if backed_up == "offered" else "remark-restored-and-replayed"
    assert all(player.latest().says(told) for player in (ann, bob))
    if backed_up == "running":
        assert rolls(club.match(1))[:3] == rolls(shown)[:3]
        assert rolls(club.match(1))[3:] != rolls(shown)[3:]
        await club.play(1, turns=3)
        await ann.do("resign", 1)
        assert verified(club, 1)


async def test_a_rewind_shows_nobody_the_rolls_to_come(club, ann, bob, arno):
    game = await club.begin(ann, bob, "chebache")
    await club.play(game, turns=6)
    seen = rolls(club.match(game))
    await arno.do(f"game {game} rewind to 2")
    assert rolls(club.match(game))[:3] == seen[:3]
    assert rolls(club.match(game))[3:7] != seen[3:7]

    await club.play(game, turns=3)
    await bob.do("resign", game)
    assert verified(club, game)


async def let_the_computer_move(club, game):
    (job,) = club.store.jobs.where("match = ?", game)
    move = partial(results.move, text=club.some_move(game))
    await club.desk.transact(partial(results.finish, job=job, tell=move))
    await club.settle()


async def test_the_computer_waits_where_its_opponent_is_to_move_against_a_person(
    club, ann, bob, game
):
    await ann.do("32-28", game)
    before = str(club.match(game).position)
    await bob.do("20-25", game)
    await ann.do(f"challenge draughts computer as black from {before}")
    await ann.do("20-25", 2)
    await let_the_computer_move(club, 2)
    assert ann.latest().says("computer-waits")
    assert club.turns(2) == ["20-25"]

    await ann.do("31-27", game)
    await let_the_computer_move(club, 2)
    assert len(club.turns(2)) == 2


@pytest.mark.parametrize(("rules", "turns"), [("draughts/1", 32), ("draughts/2", 10)])
async def test_a_game_keeps_the_edition_of_the_rules_that_it_began_with(
    club, ann, bob, rules, turns
):
    await ann.do(f"challenge draughts {bob.address} as white from W:WK1,K2,K6:BK46")
    assert club.match(1).rules == "draughts/2"
    with club.store.transaction():
        match = club.match(1)
        match.rules = rules
        match.current = match.start.snapshot()
        club.store.matches.save(match)
    await bob.do("accept", 1)

    seen = set()
    while (match := club.match(1)).state == State.RUNNING:
        position = match.position
        move = next(
            move
            for move in position.turns()
            if str(after := position.play(move)) not in seen and not after.routes()
            if bool(move.end & match.game.board.long_diagonal) == bool(position.side)
        )
        seen.add(str(after))
        await club.mover(1).do(position.write(move), 1)

    assert len(club.turns(1)) == turns


@pytest.mark.parametrize("turns", [0, 1, 4])
async def test_withdrawing_from_a_chebache_tournament_is_a_rated_loss(club, olga, ann, bob, turns):
    await olga.do("open chebache Duel, 2 players")
    await ann.do("join 1")
    await bob.do("join 1")
    await club.play(1, turns)
    await ann.do("withdraw 1")

    match = club.match(1)
    assert (match.ending, match.players[match.winner]) == (Ending.WITHDREW, bob.person.id)
    (lost,), (won,) = (club.store.ratings.of(each.person.id) for each in (ann, bob))
    assert lost.mean < ratings.START < won.mean
