"""What the descriptions, options and refusals read of a position, which itself calls them."""

from typing import Protocol

from engine.draughts.rules.move import Move
from engine.draughts.rules.ruleset import Ruleset
from engine.outcome import Outcome
from engine.side import Side


class PositionView(Protocol):
    """`DraughtsPosition` documents these members."""

    game: Ruleset
    side: Side
    own: int
    other: int
    kings: int

    def routes(self) -> list[Move]: ...

    def moves(self) -> list[Move]: ...

    def barred_king(self) -> int: ...

    def outcome(self) -> Outcome | None: ...

    def turns(self) -> list[Move]: ...

    def path(self, move: Move) -> tuple[str, ...]: ...

    def write(self, turn: Move) -> str: ...
