"""The transposition table: the results of positions that have been searched already."""

from typing import Final, final

from engine.draughts.position import DraughtsPosition
from engine.draughts.rules.move import Move

# Primes, so that every square counts in choosing a slot. A new entry replaces the one in its slot.
_FEW_SLOTS: Final = 4_099
_SLOTS: Final = 120_011


@final
class SearchResult:
    """A search so deep found that the position is worth from `least` to `most`."""

    __slots__ = ("best", "depth", "kings", "least", "most", "other", "own", "side")

    def __init__(
        self, position: DraughtsPosition, depth: int, best: Move, least: int, most: int
    ) -> None:
        self.own = position.own
        self.other = position.other
        self.kings = position.kings
        self.side = position.side
        self.depth = depth
        self.best = best
        self.least = least
        self.most = most


@final
class TranspositionTable:
    def __init__(self, depth: int) -> None:
        self._slots = _SLOTS if depth > 8 else _FEW_SLOTS
        self._entries: list[SearchResult | None] = [None] * self._slots

    def find(self, here: DraughtsPosition) -> SearchResult | None:
        entry = self._entries[self._slot(here.own, here.other, here.kings, here.side)]
        if entry is None or entry.own != here.own or entry.other != here.other:
            return None
        return entry if entry.kings == here.kings and entry.side is here.side else None

    def keep(self, entry: SearchResult) -> None:
        self._entries[self._slot(entry.own, entry.other, entry.kings, entry.side)] = entry

    def _slot(self, own: int, other: int, kings: int, side: int) -> int:
        # Shifts, since a product this large would leave the machine word once compiled.
        return (own + (other << 5) - other + (kings << 2) + kings + 1_021 * side) % self._slots
