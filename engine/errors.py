"""The engine's errors. The text of each error is fit to show a player."""


class EngineError(ValueError):
    """Something that the engine was given cannot be used."""


class UnknownGameError(EngineError):
    """No game has that name, or that edition of the rules."""


class PositionError(EngineError):
    """The text is not a position of the game."""


class MoveError(EngineError):
    """The text does not name exactly one legal turn."""

    def __init__(self, reason: str, example: str = "") -> None:
        super().__init__(f"{reason} One turn that works is `{example}`." if example else reason)
        self.reason = reason  # the text without its example


class UnreadableMoveError(MoveError):
    """The text is not in the game's notation."""


class IllegalMoveError(MoveError):
    """The text is notation, but the rules do not allow what it says."""


class AmbiguousMoveError(MoveError):
    """The text fits several legal turns with different results."""

    readings: tuple[str, ...] = ()  # those turns, each spelt so that it fits only one, if known
