"""Russian and Brazilian draughts, which share the FMJD's draws for the 64-square board."""

from engine.draughts.game import Draughts
from engine.draughts.rules.draws import Draws, lone_king, long_diagonal, three_kings, unchanged
from engine.draughts.rules.movement import Man, Movement
from engine.draughts.variants.common import (
    CHESSBOARD,
    FLYING,
    LETTERED,
    MOST_PIECES,
    ONE_POINT,
    paragraphs,
)
from engine.outcome import Termination
from engine.sentence import Sentence

_DRAWS = Draws(
    15,
    lone_king(5, (1, 2), Termination.LONE_KING_AGAINST_FEW),
    long_diagonal(5, LETTERED),
    three_kings(15),
    unchanged(30, (4, 5), Termination.UNCHANGED_FOUR_OR_FIVE),
    unchanged(60, (6, 7), Termination.UNCHANGED_SIX_OR_SEVEN),
)
_SMALL_ENDINGS = Sentence("draughts-rules-draws-small-endings")

GAMES = (
    Draughts(
        "russian",
        Sentence("draughts-title-russian"),
        Movement(LETTERED, Man(crowned_in_passing=True), priorities=()),
        _DRAWS,
        rules_paragraphs=paragraphs(
            CHESSBOARD,
            "c3-d4",
            "d4:f6",
            Sentence("draughts-rules-captures-russian"),
            FLYING,
            _SMALL_ENDINGS,
        ),
        example="c3-d4",
        scores=ONE_POINT,
        game_type="25",
        capture_sign=":",
    ),
    Draughts(
        "brazilian",
        Sentence("draughts-title-brazilian"),
        Movement(LETTERED),
        _DRAWS,
        rules_paragraphs=paragraphs(
            CHESSBOARD, "c3-d4", "d4xf6", MOST_PIECES, FLYING, _SMALL_ENDINGS
        ),
        example="c3-d4",
        scores=ONE_POINT,
        game_type="26",
    ),
)
