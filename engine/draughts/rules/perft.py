"""Perft: the count of all lines of play to a depth, by which a generator is checked and timed."""

from mypy_extensions import i64

from engine.draughts.rules.packed_generator import PackedGenerator, own_after


def perft(
    generator: PackedGenerator, top: i64, own: i64, other: i64, kings: i64, side: i64, depth: i64
) -> i64:
    """It leaves out the draws, and the limit on one king's steps."""
    end = generator.legal(top, own, other, kings, side, 0)
    if depth == 1:
        return end - top
    leaves: i64 = 0
    for index in range(top, end):
        move = generator.moves[index]
        moved, crowned = (
            own_after(move, own, other),
            generator.kings_after(move, own, other, kings, side),
        )
        leaves += perft(generator, end, other & ~move, moved, crowned, 1 - side, depth - 1)
    return leaves
