"""The computer as opponent and analyst."""

import pytest

from bot.computer import job_runner
from bot.facts import name
from engine.records import Record, read_records


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(job_runner, "SECONDS_A_TURN", 0.02)


@pytest.mark.parametrize(
    ("rules", "level"), [("chebache", "hard"), ("draughts", "easy"), ("checkers", "normal")]
)
async def test_a_game_with_hint_and_review(club, ann, rules, level):
    await ann.do(f"challenge {rules} computer {level} as black")
    await club.think()
    for _ in range(4):
        mails = len(ann.seen)
        await ann.do(club.some_move(1), 1)
        await club.think()
        assert ann.latest().says("turn-played", player=name(club.match(1).white))
        assert len(ann.seen) == mails + 1
    assert club.store.people[club.match(1).white].level == level
    await ann.do("hint", 1)
    await club.think()
    assert ann.latest().says("hint")
    assert (await ann.do("review", 1)).says("match-state", state="running")
    assert not (await ann.do("resign", 1)).says("ratings-changed")
    await ann.do("review 1")
    await club.think()
    review, about = ann.latest(), {"player": ann.named, "side": "black"}
    assert review.says("review-heading", **about) or review.says("review-faultless", **about)
    assert review.says("review-luck") == (rules == "chebache")
    await ann.do("transcript", 1)
    (file,) = ann.latest().files.values()
    assert isinstance(next(read_records(file.decode().splitlines())), Record)


async def test_a_takeback_needs_no_consent(club, ann):
    await ann.do("challenge draughts computer easy as white")
    await ann.do("32-28", 1)
    await club.think()
    await ann.do("takeback", 1)
    assert club.turns(1) == []


async def test_the_computer_stays_out_of_games_between_people(club, ann, bob):
    game = await club.begin(ann, bob)
    await club.play(game, turns=2)
    assert (await ann.do("hint", game)).says("hint-only-computer")
    position = ann.board().position
    assert (await ann.do(f"challenge draughts computer hard from {position}")).says(
        "computer-stays-out"
    )
