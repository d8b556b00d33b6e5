"""A game of draughts, which makes positions from their text or snapshot."""

import re

from engine.draughts.notation.fen import read_fen
from engine.draughts.notation.parser import is_notation
from engine.draughts.position import DraughtsPosition
from engine.draughts.rules.move import Move
from engine.draughts.rules.ruleset import Ruleset
from engine.errors import PositionError
from engine.sentence import Sentence

LONGEST_POSITION = 50_000  # characters: enough for a snapshot of the longest record
_MEMORY = re.compile(r"([a-h0-9 -]*)\|([0-9]{1,5}(?: [0-9]{1,5})*)?")


class Draughts(Ruleset):
    def is_notation(self, text: str) -> bool:
        return is_notation(self.board, text)

    def position(self, text: str | None = None) -> DraughtsPosition:
        if text is None:
            side, (white, black), kings, memory = self.first, self.board.homes, 0, ""
        elif len(text) > LONGEST_POSITION:
            raise PositionError(Sentence("draughts-position-too-long"))
        else:
            fen, _, memory = text.partition("|")
            side, white, black, kings = read_fen(self.board, fen)
        own, other = (black, white) if side else (white, black)
        ages = self.draws.next_ages((), own, other, kings, False)
        run: tuple[Move, ...] = ()
        if memory:
            run, recalled = self._read_draw_history(memory)
            # An earlier edition's snapshot lacks the counts that were added since. They begin now.
            fresh = ages or (0,) * len(self.draws.endings)
            ages = recalled + fresh[len(recalled) :] if recalled else ()
        return DraughtsPosition(self, side, own, other, kings, run, ages)

    def _read_draw_history(self, memory: str) -> tuple[tuple[Move, ...], tuple[int, ...]]:
        """What a snapshot holds for the draw rules."""
        if parts := _MEMORY.fullmatch(memory):
            moves = [
                [self.board.named.get(at, 0) for at in move.split("-")] for move in parts[1].split()
            ]
            ages = tuple(map(int, (parts[2] or "").split()))
            whole = all(len(move) == 2 and all(move) for move in moves)
            if whole and (not ages or self.has_counts(len(ages))):
                return tuple(Move(start, end, 0, end, ()) for start, end in moves), ages
        raise PositionError(Sentence("draughts-position-history"))
