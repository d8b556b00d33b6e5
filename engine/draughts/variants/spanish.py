"""Spanish draughts, which is the Portuguese game too."""

from engine.draughts.game import Draughts
from engine.draughts.rules.board import Geometry
from engine.draughts.rules.draws import (
    NO_LIMIT,
    Draws,
    no_capture_or_crowning,
    three_kings_on_long_diagonal,
)
from engine.draughts.rules.movement import Directions, Man, Movement, Priority
from engine.draughts.variants.common import FLYING, ONE_POINT, paragraphs
from engine.sentence import Sentence

_BOARD = Geometry(8, mirrored=True, from_white=True)

GAMES = (
    Draughts(
        "spanish",
        Sentence("draughts-title-spanish"),
        Movement(
            _BOARD, Man(Directions.FORWARD), priorities=(Priority.MOST_PIECES, Priority.MOST_KINGS)
        ),
        Draws(NO_LIMIT, no_capture_or_crowning(20), three_kings_on_long_diagonal(12, _BOARD)),
        rules_paragraphs=paragraphs(
            Sentence("draughts-rules-board-spanish"),
            "11-15",
            "15x22",
            Sentence("draughts-rules-captures-spanish"),
            FLYING,
            Sentence("draughts-rules-draws-spanish"),
        ),
        example="11-15",
        scores=ONE_POINT,
        game_type="24",
        aliases=("portuguese",),
    ),
)
