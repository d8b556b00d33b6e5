"""Real files from the PDN standard's repository, which are not ours to distribute."""

import json
from pathlib import Path

import pytest

from engine.records import RecordError, read_records

CASES = Path(__file__).parents[4] / "shared" / "cases"
pytestmark = pytest.mark.skipif(not CASES.is_dir(), reason="the tournament files are not here")


def records(name, game=None):
    with (CASES / "pdn" / name).open(encoding="utf-8") as lines:
        found = list(read_records(lines, game))
    assert not [str(error) for error in found if isinstance(error, RecordError)]
    return found


def test_every_10x10_game_reaches_its_known_position():
    cases = list(map(json.loads, (CASES / "draughts-games.jsonl").read_text().splitlines()))
    read = {
        (name, str(record.start), len(record.turns), str(record.final()))
        for name in {case["file"] for case in cases}
        for record in records(name)
    }
    assert {(c["file"], c["start"], len(c["moves"]), c["final"]) for c in cases} <= read


@pytest.mark.parametrize(
    ("name", "game", "count"), [("OCA_2.0.pdn", "english", 43), ("mrcd2000kval.pdn", "czech", 40)]
)
def test_the_8x8_games_replay(name, game, count):
    assert len(records(name, game)) == count


@pytest.mark.parametrize(
    ("name", "game", "count"), [("OCA_2.0.pdn", "english", 43), ("mrcd2000kval.pdn", "czech", 24)]
)
def test_an_8x8_game_is_recognised_or_asked_about(name, game, count):
    found = list(read_records([(CASES / "pdn" / name).read_text("utf-8")]))
    errors = [str(error) for error in found if isinstance(error, RecordError)]
    assert [it.start.game.name for it in found if not isinstance(it, RecordError)] == [game] * count
    assert all(game in error and "Say which with --game" in error for error in errors)
