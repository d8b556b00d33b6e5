"""Shipped puzzles of a known shape."""

from bot.courses.puzzles import PuzzleTurn
from engine import puzzles


def choices(puzzle):
    """The turns that its solver is asked for."""
    found = [PuzzleTurn(puzzle)]
    while following := found[-1].next_choice(found[-1].played + 1):
        found.append(following)
    return found


def with_choices(count, game="draughts"):
    return next(each for each in puzzles.of_game(game) if len(choices(each)) == count)


def right(asked):
    return asked.start.write_briefly(asked.start.read(asked.puzzle.line[asked.played]))


def wrong(asked):
    texts = map(asked.start.write_briefly, asked.start.turns(asked.dice))
    return next(text for text in texts if asked.check([text]).wrong)
