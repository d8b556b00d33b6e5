"""The shipped puzzles, and their finder."""

import pytest

import engine
from engine import puzzles
from training import puzzles as finder


def test_no_number_or_position_is_used_twice():
    rows = [row for file in puzzles.FOLDER.glob("*.tsv") for row in file.read_text().splitlines()]
    assert len(rows) == len({(it.game, it.position) for it in puzzles.by_number().values()})


@pytest.mark.parametrize("game", engine.GAMES)
def test_every_line_is_legal_and_begins_with_a_choice(game):
    assert puzzles.of_game(game)
    for puzzle in puzzles.of_game(game):
        positions = puzzle.positions()[:-1]
        turns = [before.read(text) for before, text in zip(positions, puzzle.line, strict=True)]
        roll = turns[0].roll if positions[0].game.dice else ()
        assert len(positions[0].turns(roll)) >= finder.FEWEST_TURNS
        assert len(turns) % 2 == 1


def test_the_finder_sees_a_shot_and_none_in_the_outset():
    """Captures alone show it, so it needs no time and a busy machine sees it too."""
    position = engine.position("draughts", "W:W26,31,36,45,50:B1,2,9,16,18")
    assert finder.combination(position, 0) == ["26-21", "16x27", "31x4"]
    assert not finder.combination(engine.position("draughts"), 0)
