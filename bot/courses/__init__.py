"""Positions with a move to find: a course for each family of games, and puzzles."""

from bot.courses.exercise import Exercise, Step
from bot.courses.lessons import Lesson, course, open_lesson
from bot.courses.puzzles import PuzzleTurn, turn_of
from bot.notice import Regarding
from bot.store.rows import Person

__all__ = ["Exercise", "Lesson", "Step", "course", "exercise", "open_lesson", "open_puzzle"]


def exercise(game: str, regarding: Regarding) -> Exercise | None:
    """The one that a notice with a board of this game is about."""
    if regarding.puzzle:
        return turn_of(regarding.puzzle, regarding.lesson - 1)
    return course(game)[regarding.lesson - 1]


def open_puzzle(person: Person, regarding: Regarding) -> PuzzleTurn | None:
    """The puzzle that a message answers or, if it answers no exercise, the one that they are at."""
    if regarding.lesson:
        return turn_of(regarding.puzzle, regarding.lesson - 1)
    return turn_of(person.puzzle, person.puzzle_turns)
