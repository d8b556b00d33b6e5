"""A game of draughts, which makes positions from their text or snapshot."""

import re

from engine.draughts.notation.fen import read_fen, read_king_steps
from engine.draughts.notation.parser import is_notation
from engine.draughts.position import DraughtsPosition
from engine.draughts.rules.king_steps import streak_of
from engine.draughts.rules.move import Move
from engine.draughts.rules.ruleset import Ruleset
from engine.errors import PositionError
from engine.sentence import Sentence

LONGEST_POSITION = 50_000  # characters: enough for a snapshot of the longest record
_MEMORY = re.compile(
    r"([a-h0-9 -]*)\|([0-9]{1,5}(?: [0-9]{1,5})*)?(?:\|([0-9]{1,2}:[1-9](?: [0-9]{1,2}:[1-9])?))?"
)


class Draughts(Ruleset):
    def is_notation(self, text: str) -> bool:
        return is_notation(self.movement, text)

    def position(self, text: str | None = None) -> DraughtsPosition:
        if text is None:
            side, (white, black), kings, memory = self.first, self.homes, 0, ""
        elif len(text) > LONGEST_POSITION:
            raise PositionError(Sentence("draughts-position-too-long"))
        else:
            fen, _, memory = text.partition("|")
            side, white, black, kings = read_fen(self.board, fen)
            if not memory and self.king_steps and (counted := read_king_steps(fen)):
                memory = f"||{counted}"
        own, other = (black, white) if side else (white, black)
        ages = self.draws.next_ages((), own, other, kings, False)
        run: tuple[Move, ...] = ()
        streaks: tuple[int, ...] = ()
        if memory:
            parts = _MEMORY.fullmatch(memory)
            if not parts:
                raise PositionError(Sentence("draughts-position-history"))
            run, recalled = self._read_draw_history(parts[1], parts[2] or "")
            if parts[3]:
                streaks = self._read_streaks(parts[3], own & kings, other & kings)
            # An earlier edition's snapshot lacks the counts that were added since. They begin now.
            fresh = ages or (0,) * len(self.draws.endings)
            ages = recalled + fresh[len(recalled) :] if recalled else ()
        return DraughtsPosition(self, side, own, other, kings, run, ages, streaks)

    def _read_draw_history(self, run: str, counts: str) -> tuple[tuple[Move, ...], tuple[int, ...]]:
        """What a snapshot holds for the draw rules."""
        moves = [[self.board.named.get(at, 0) for at in move.split("-")] for move in run.split()]
        ages = tuple(map(int, counts.split()))
        whole = all(len(move) == 2 and all(move) for move in moves)
        if not whole or (ages and not self.has_counts(len(ages))):
            raise PositionError(Sentence("draughts-position-history"))
        return tuple(Move(start, end, 0, end, ()) for start, end in moves), ages

    def _read_streaks(self, text: str, own_kings: int, other_kings: int) -> tuple[int, ...]:
        """`33:2` says that the king on 33 has made two steps in a row."""
        streaks = [0, 0]
        for item in text.split():
            name, steps = item.split(":")
            king = self.board.named.get(name, 0)
            if not king & (own_kings | other_kings) or int(steps) > self.king_steps:
                raise PositionError(Sentence("draughts-position-history"))
            streaks[0 if king & own_kings else 1] = streak_of(king, int(steps))
        return tuple(streaks)
