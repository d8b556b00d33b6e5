"""The computer as opponent and analyst."""

import pytest

import engine
from bot.computer import job_runner
from engine.records import Record, read_records
from tests.support.clock import eventually


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(job_runner, "SECONDS_A_TURN", 0.05)


async def move(club, player, game, rules):
    board = player.board(game)
    position = engine.position(rules, board.fact("Position"))
    return await player.do(position.write(club.random.choice(position.turns(board.roll))), game)


@pytest.mark.parametrize(
    ("rules", "level"), [("chebache", "hard"), ("draughts", "easy"), ("checkers", "normal")]
)
async def test_a_game_with_hint_and_review(club, ann, rules, level):
    await ann.do(f"challenge {rules} computer {level} as black")
    for _ in range(4):
        mails = len(ann.seen)
        assert f"Computer ({level}) played" in await move(club, ann, 1, rules)
        assert len(ann.seen) == mails + 1
    assert "I would play" in await ann.do("hint", 1)
    assert "under way" in await ann.do("review", 1)
    assert "New ratings" not in await ann.do("resign", 1)
    review = await ann.do("review 1")
    assert "Ann (Black)" in review
    assert ("Luck" in review) == (rules == "chebache")
    await ann.do("transcript", 1)
    (file,) = ann.latest().files.values()
    assert isinstance(next(read_records(file.decode().splitlines())), Record)


async def test_a_restart_in_mid_thought_loses_nothing(club, ann):
    await ann.do("challenge draughts computer as white")
    await club.restart()  # the next thought has to start a process, which takes a while
    ann.client.answering = ann.latest().source
    await ann.client.write("32-28")
    await eventually(lambda: club.turns(1))
    assert club.store.jobs.count("1") == 1
    await club.restart()
    await club.settle()
    assert len(club.turns(1)) == 2
    assert "Ann played 1. 32-28" in ann.latest().text


async def test_a_takeback_needs_no_consent(club, ann):
    await ann.do("challenge draughts computer easy as white")
    await ann.do("32-28", 1)
    await ann.do("takeback", 1)
    assert club.turns(1) == []


async def test_the_computer_stays_out_of_games_between_people(club, ann, bob):
    game = await club.begin(ann, bob)
    await club.play(game, "draughts", ann, bob, turns=2)
    assert "only for games against the computer" in await ann.do("hint", game)
    position = ann.board().fact("Position")
    assert "stays out" in await ann.do(f"challenge draughts computer hard from {position}")
