"""Italian draughts."""

from engine.draughts.game import Draughts
from engine.draughts.rules.board import Geometry
from engine.draughts.rules.draws import Draws
from engine.draughts.rules.movement import Directions, King, Man, Movement, Priority
from engine.draughts.variants.common import ONE_POINT, SHORT, paragraphs
from engine.sentence import Sentence

GAMES = (
    Draughts(
        "italian",
        Sentence("draughts-title-italian"),
        Movement(
            Geometry(8, mirrored=True),
            Man(Directions.FORWARD, takes_kings=False),
            King(flies=False),
            priorities=(
                Priority.MOST_PIECES,
                Priority.BY_KING,
                Priority.MOST_KINGS,
                Priority.KINGS_EARLIEST,
            ),
        ),
        Draws(40),
        rules_paragraphs=paragraphs(
            Sentence("draughts-rules-board-italian"),
            "22-18",
            "22x13",
            Sentence("draughts-rules-captures-italian"),
            SHORT,
            Sentence("draughts-rules-draws-kings", moves=40),
        ),
        example="22-18",
        scores=ONE_POINT,
        game_type="22",
    ),
)
