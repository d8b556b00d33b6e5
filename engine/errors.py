"""The engine's errors. Each has a `sentence` that is fit to show a player."""

lazy from engine.sentence import Sentence, code, joined  # so that `import engine` stays quick


class EngineError(ValueError):
    """Something that the engine was given cannot be used. `str()` is the sentence in English."""

    def __init__(self, sentence: Sentence) -> None:
        super().__init__(sentence)
        self.sentence = sentence


class UnknownGameError(EngineError):
    """No game has that name, or that edition of the rules."""


class PositionError(EngineError):
    """The text is not a position of the game."""


class MoveError(EngineError):
    """The text does not name exactly one legal turn."""

    def __init__(self, cause: Sentence, example: str = "") -> None:
        advice = Sentence("move-example", turn=code(example))
        super().__init__(joined([cause, advice]) if example else cause)
        self.cause = cause  # the refusal without its example


class UnreadableMoveError(MoveError):
    """The text is not in the game's notation."""


class IllegalMoveError(MoveError):
    """The text is notation, but the rules do not allow what it says."""


class AmbiguousMoveError(MoveError):
    """The text fits several legal turns with different results."""

    readings: tuple[str, ...] = ()  # those turns, each spelt so that it fits only one, if known
