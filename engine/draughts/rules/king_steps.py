"""The Frisian limit on steps in a row by one king.

A side's streak is one integer: the square of the king that it moved last, and above that the number
of steps that this king has made in a row. With no such king it is 0.
"""

from typing import Final

from mypy_extensions import i64

_SHIFT: Final = 56
_SQUARE: Final = (1 << _SHIFT) - 1


def streak_of(king: i64, steps: i64) -> i64:
    return steps << _SHIFT | king


def king_and_steps(streak: i64) -> tuple[i64, i64]:
    return streak & _SQUARE, streak >> _SHIFT


def streak_after(streak: i64, move: i64, own: i64, other: i64, kings: i64) -> i64:
    """The mover's streak after a packed move."""
    start = move & own
    if not start & kings or move & other or not own & ~kings:
        return 0
    if streak & start:
        return streak_of(move ^ start, (streak >> _SHIFT) + 1)
    return streak_of(move ^ start, 1)


def barred(streak: i64, limit: i64, own: i64, kings: i64) -> i64:
    """The king that may only capture, if there is one."""
    if limit and streak >> _SHIFT >= limit and own & ~kings:
        return streak & own
    return 0
