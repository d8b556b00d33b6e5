"""The boards, scores and paragraphs of rules that several variants share."""

from engine.draughts.rules.board import Geometry
from engine.sentence import Sentence, code, joined

BOARD_100 = Geometry(10)
BOARD_32 = Geometry(8)
LETTERED = Geometry(8, lettered=True)

TWO_POINTS = ("2-0", "1-1", "0-2")
ONE_POINT = ("1-0", "1/2-1/2", "0-1")
BLACK_FIRST = ("0-1", "1/2-1/2", "1-0")  # where Black begins, records put its points first

HUNDRED_SQUARES = Sentence("draughts-rules-board-international")
THIRTY_TWO_SQUARES = Sentence("draughts-rules-board-english")
CHESSBOARD = Sentence("draughts-rules-board-lettered")
MOST_PIECES = Sentence("draughts-rules-captures-most")
FLYING = Sentence("draughts-rules-kings-flying")
SHORT = Sentence("draughts-rules-kings-short")
_LAST_MOVE = Sentence("draughts-rules-win")


def paragraphs(
    board: Sentence,
    step: str,
    capture: str,
    captures: Sentence,
    kings: Sentence | None,
    *draws: Sentence,
    win: Sentence = _LAST_MOVE,
) -> tuple[Sentence, ...]:
    """The rules in brief. `step` and `capture` are examples in the variant's notation."""
    men = Sentence("draughts-rules-men", step=code(step), capture=code(capture))
    return joined([board, men]), joined(filter(None, [captures, kings])), joined([win, *draws])
