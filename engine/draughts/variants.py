"""The games of draughts, as settings."""

from engine.draughts.game import Draughts
from engine.draughts.rules.board import Board
from engine.draughts.rules.draws import (
    Draws,
    LastingDraws,
    lone_king,
    long_diagonal,
    three_kings,
    unchanged,
)
from engine.draughts.rules.generator import Generator
from engine.game import Side

_LETTERED = Board(8, lettered=True)
_GENERATOR_100 = Generator(Board(10))

_AGAINST_FEW = lone_king(5, (1, 2), "one or two pieces")
_AGAINST_THREE = lone_king(16, (3,), "three pieces")

# The FMJD's rules for the 64-square board cover both the Russian game and the Brazilian.
_DRAWS_64 = Draws(
    15,
    _AGAINST_FEW,
    long_diagonal(5, _LETTERED),
    three_kings(15),
    unchanged(30, (4, 5)),
    unchanged(60, (6, 7)),
)

_CHESSBOARD = "The squares are named a1 to h8, as in chess, and White moves first."
_FLYING = (
    "A king goes any distance along a diagonal, and captures from afar, landing on any free "
    "square beyond its victim."
)
_MOST = (
    "You must capture if you can, backward as well as forward, and you must choose the capture "
    "that takes the most pieces. A man that ends its move on the far row becomes a king."
)
_LETTERED_DRAWS = "after 15 moves each by kings alone, or when a small ending is not won in time"


def _summary(board: str, step: str, capture: str, rules: str, draws: str) -> str:
    return (
        f"{board} A man steps one square diagonally forward: `{step}`. It captures by jumping a "
        f"piece next to it on to the free square beyond, `{capture}`, and goes on jumping while "
        f"it can.\n\n{rules}\n\n"
        "You win when your opponent cannot move. The game is drawn when a position comes up for "
        f"the third time, {draws}."
    )


def _international(draws: Draws, endings: str, earlier: Draughts | None = None) -> Draughts:
    return Draughts(
        "draughts",
        "International draughts",
        _GENERATOR_100,
        draws,
        summary=_summary(
            "The dark squares are numbered 1 to 50 from Black's side, and White moves first.",
            "32-28",
            "28x19",
            f"{_MOST} {_FLYING}",
            "after 25 moves each by kings alone, or when a lone king holds out for 16 moves "
            f"against three pieces, or for 5 against fewer, with a king among them{endings}",
        ),
        example="32-28",
        scores=("2-0", "1-1", "0-2"),
        game_type="20",
        earlier=earlier,
    )


_GAMES = (
    _international(
        LastingDraws(25, _AGAINST_FEW, _AGAINST_THREE, _GENERATOR_100.board),
        ". A capture does not change the count of 16, but once the lone king is the only piece "
        "on the long diagonal, at most 5 moves each remain",
        earlier=_international(Draws(25, _AGAINST_FEW, _AGAINST_THREE), ""),
    ),
    Draughts(
        "english",
        "English draughts",
        Generator(Board(8), men_capture_backward=False, kings_fly=False, most_pieces=False),
        Draws(40),
        summary=_summary(
            "The dark squares are numbered 1 to 32 from Black's side, and Black moves first.",
            "11-15",
            "15x22",
            "You must capture if you can, but may choose which capture. Men capture forward only. "
            "A man that reaches the far row becomes a king, and its move ends there. A king steps "
            "and jumps like a man, but backward too.",
            "or after 40 moves each by kings alone with no capture",
        ),
        example="11-15",
        scores=("0-1", "1/2-1/2", "1-0"),  # this game's records put Black, who begins, first
        game_type="21",
        aliases=("checkers",),
        first=Side.BLACK,
    ),
    Draughts(
        "russian",
        "Russian draughts",
        Generator(_LETTERED, most_pieces=False, crowns_in_passing=True),
        _DRAWS_64,
        summary=_summary(
            _CHESSBOARD,
            "c3-d4",
            "d4:f6",
            "You must capture if you can, backward as well as forward, but may choose which "
            "capture. A man that reaches the far row becomes a king at once, and goes on capturing "
            f"as one. {_FLYING}",
            _LETTERED_DRAWS,
        ),
        example="c3-d4",
        scores=("1-0", "1/2-1/2", "0-1"),
        game_type="25",
        capture_sign=":",
    ),
    Draughts(
        "brazilian",
        "Brazilian draughts",
        Generator(_LETTERED),
        _DRAWS_64,
        summary=_summary(
            _CHESSBOARD,
            "c3-d4",
            "d4xf6",
            f"{_MOST} {_FLYING}",
            _LETTERED_DRAWS,
        ),
        example="c3-d4",
        scores=("1-0", "1/2-1/2", "0-1"),
        game_type="26",
    ),
    Draughts(
        "czech",
        "Czech draughts",
        Generator(_LETTERED, men_capture_backward=False, most_pieces=False, kings_first=True),
        Draws(15),
        summary=_summary(
            _CHESSBOARD,
            "c3-d4",
            "d4xf6",
            "You must capture if you can, and with a king if a king can, but may otherwise choose "
            "which capture. Men capture forward only. A man that reaches the far row becomes a "
            f"king, and its move ends there. {_FLYING}",
            "or after 15 moves each by kings alone with no capture",
        ),
        example="c3-d4",
        scores=("1-0", "1/2-1/2", "0-1"),
        game_type="29",
    ),
)
GAMES = {game.name: game for game in _GAMES}
