"""Czech draughts."""

from engine.draughts.game import Draughts
from engine.draughts.rules.draws import Draws
from engine.draughts.rules.movement import Directions, Man, Movement, Priority
from engine.draughts.variants.common import CHESSBOARD, FLYING, LETTERED, ONE_POINT, paragraphs
from engine.sentence import Sentence

GAMES = (
    Draughts(
        "czech",
        Sentence("draughts-title-czech"),
        Movement(LETTERED, Man(Directions.FORWARD), priorities=(Priority.BY_KING,)),
        Draws(15),
        rules_paragraphs=paragraphs(
            CHESSBOARD,
            "c3-d4",
            "d4xf6",
            Sentence("draughts-rules-captures-czech"),
            FLYING,
            Sentence("draughts-rules-draws-kings", moves=15),
        ),
        example="c3-d4",
        scores=ONE_POINT,
        game_type="29",
    ),
)
