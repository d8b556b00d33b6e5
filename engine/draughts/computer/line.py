"""What the rules remember along the line of play that is being searched.

A ply is a number of turns from the root. Each array has an entry for each ply, which the next line
through that ply writes over.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from engine.draughts.computer.transposition_table import key_of
from engine.draughts.position import DraughtsPosition
from engine.draughts.rules.bits import count
from engine.draughts.rules.king_steps import barred, streak_after
from engine.draughts.rules.ruleset import Ruleset

LONGEST: Final = 120  # plies
_PAST: Final = 100  # the most turns before the root among which a repetition is looked for


@final
class Line:
    def __init__(self, game: Ruleset) -> None:
        self._draws: Final = game.draws
        self._longest_run: Final[i64] = 2 * game.draws.king_moves
        self._king_steps: Final[i64] = game.king_steps
        self._keys: Final = vec[i64]([0] * (_PAST + LONGEST + 1))  # the root's is at _PAST
        self._runs: Final = vec[i64]([0] * (LONGEST + 1))  # turns by kings alone
        self._streaks: Final = vec[i64]([0] * (LONGEST + 2))  # of the side to move
        self._past: i64 = 0
        self._counted_pieces: i64 = 0  # in the root's ending; 0 if its moves are not counted
        self._kings: i64 = 0  # how many of them are kings
        self.drawn_at: i64 = 0  # the ply at which that ending is drawn
        self._drawn_after_crowning_at: i64 = 0

    def begin(self, root: DraughtsPosition) -> None:
        own: i64 = root.own
        other: i64 = root.other
        kings: i64 = root.kings
        self._runs[0] = len(root.run)
        self._streaks[0], self._streaks[1] = root.streaks or (0, 0)
        self._counted_pieces = count(own | other) if root.ages else 0
        self._kings = count(kings)
        self.drawn_at = self._draws.turns_left(root.ages)
        self._drawn_after_crowning_at = self._draws.turns_left(root.ages, True)
        self._past = min(len(root.run), _PAST)
        self._keys[_PAST] = key_of(own, other, kings, root.side)
        for back in range(1, self._past + 1):
            step: i64 = root.run[-back].start | root.run[-back].end
            own, other, kings = other ^ step, own, kings ^ step
            self._keys[_PAST - back] = key_of(own, other, kings, root.side ^ back & 1)

    def play(self, move: i64, own: i64, other: i64, kings: i64, ply: i64) -> None:
        if move & own & kings and not move & other:
            self._runs[ply + 1] = self._runs[ply] + 1
        else:
            self._runs[ply + 1] = 0
        if self._king_steps:
            self._streaks[ply + 2] = streak_after(self._streaks[ply], move, own, other, kings)

    def barred_king(self, own: i64, kings: i64, ply: i64) -> i64:
        return barred(self._streaks[ply], self._king_steps, own, kings)

    def is_drawn(self, own: i64, other: i64, kings: i64, side: i64, ply: i64) -> bool:
        """A side that can bring a position back once, within the search, can do so again."""
        run = self._runs[ply]
        if run >= self._longest_run:
            return True
        if ply >= self.drawn_at and self.turns_left(own, other, kings, ply) <= 0:
            return True
        self._keys[_PAST + ply] = key = key_of(own, other, kings, side)
        seen = False
        for back in range(4, min(run, ply + self._past) + 1, 2):
            if self._keys[_PAST + ply - back] == key:
                if seen or back <= ply:
                    return True
                seen = True
        return False

    def turns_left(self, own: i64, other: i64, kings: i64, ply: i64) -> i64:
        """Until this position's ending is drawn, if its moves are counted."""
        if count(own | other) != self._counted_pieces:
            return self._draws.turns_left(self._draws.next_ages((), own, other, kings, False))
        return (
            self.drawn_at if count(kings) == self._kings else self._drawn_after_crowning_at
        ) - ply

    def key(self, own: i64, other: i64, kings: i64, side: i64, ply: i64) -> i64:
        """For the transposition table. How long an ending may still last is part of a position."""
        return key_of(own, other, kings, side + 2 * self._counted_pieces * (self.drawn_at - ply))

    def discounted(self, worth: i64, ply: i64) -> i64:
        """A lead shrinks as kings near a draw, so that the leader makes progress."""
        run = self._runs[ply]
        return worth - worth * run // self._longest_run if run else worth
