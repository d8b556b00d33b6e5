"""The international game, and the two that move as it does but are won otherwise."""

from engine.draughts.game import Draughts
from engine.draughts.rules.draws import NO_LIMIT, Draws, LastingDraws, lone_king
from engine.draughts.rules.movement import Goal, Movement
from engine.draughts.variants.common import (
    BOARD_100,
    FLYING,
    HUNDRED_SQUARES,
    MOST_PIECES,
    TWO_POINTS,
    paragraphs,
)
from engine.outcome import Termination
from engine.sentence import Sentence

_AGAINST_FEW = lone_king(5, (1, 2), Termination.LONE_KING_AGAINST_FEW)
_AGAINST_THREE = lone_king(16, (3,), Termination.LONE_KING_AGAINST_THREE)
_NO_MOVE = Sentence("draughts-rules-win-antidraughts")
_FIRST_KING = Sentence("draughts-rules-win-breakthrough")


def _edition(draws: Draws, *more_draws: Sentence, earlier: Draughts | None = None) -> Draughts:
    return Draughts(
        "draughts",
        Sentence("draughts-title-international"),
        Movement(BOARD_100),
        draws,
        rules_paragraphs=paragraphs(
            HUNDRED_SQUARES,
            "32-28",
            "28x19",
            MOST_PIECES,
            FLYING,
            Sentence("draughts-rules-draws-international"),
            *more_draws,
        ),
        example="32-28",
        scores=TWO_POINTS,
        game_type="20",
        earlier=earlier,
    )


GAMES = (
    _edition(
        LastingDraws(25, _AGAINST_FEW, _AGAINST_THREE, BOARD_100),
        Sentence("draughts-rules-draws-lasting"),
        earlier=_edition(Draws(25, _AGAINST_FEW, _AGAINST_THREE)),
    ),
    Draughts(
        "antidraughts",
        Sentence("draughts-title-antidraughts"),
        Movement(BOARD_100, goal=Goal.NO_MOVE),
        Draws(NO_LIMIT),
        rules_paragraphs=paragraphs(
            HUNDRED_SQUARES,
            "32-28",
            "28x19",
            MOST_PIECES,
            FLYING,
            Sentence("draughts-rules-draws-repetition"),
            win=_NO_MOVE,
        ),
        aim=_NO_MOVE,
        example="32-28",
        scores=TWO_POINTS,
        game_type="98",
    ),
    Draughts(
        "breakthrough",
        Sentence("draughts-title-breakthrough"),
        Movement(BOARD_100, goal=Goal.FIRST_KING),
        Draws(NO_LIMIT),
        rules_paragraphs=paragraphs(
            HUNDRED_SQUARES,
            "32-28",
            "28x19",
            Sentence("draughts-rules-captures-breakthrough"),
            None,
            Sentence("draughts-rules-draws-none"),
            win=_FIRST_KING,
        ),
        aim=_FIRST_KING,
        example="32-28",
        scores=TWO_POINTS,
        game_type="96",
    ),
)
