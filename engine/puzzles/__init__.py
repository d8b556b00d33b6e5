"""Positions with one clearly best line. `python -m training.puzzles` finds them.

Each game has a file here. A line of it holds a puzzle's number, position and turns, between tabs.
"""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from engine.game import Position
from engine.registry import position

FOLDER = Path(__file__).parent


class Puzzle(NamedTuple):
    number: int  # no other puzzle of any game has it
    game: str
    position: str
    line: tuple[str, ...]  # the solver's turns and the replies; with dice, each states its roll

    def positions(self) -> list[Position[Any]]:
        """The position before each turn of the line, and after the last."""
        found = [position(self.game, self.position)]
        for text in self.line:
            found.append(found[-1].play(found[-1].read(text)))
        return found

    def as_row(self) -> str:
        return "\t".join((str(self.number), self.position, *self.line)) + "\n"


@cache
def by_number() -> dict[int, Puzzle]:
    return {
        int(number): Puzzle(int(number), file.stem, start, tuple(line))
        for file in sorted(FOLDER.glob("*.tsv"))
        for number, start, *line in (row.split("\t") for row in file.read_text().splitlines())
    }


def of_game(game: str) -> list[Puzzle]:
    return [each for each in by_number().values() if each.game == game]
