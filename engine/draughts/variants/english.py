"""English draughts, or checkers."""

from engine.draughts.game import Draughts
from engine.draughts.rules.draws import Draws
from engine.draughts.rules.movement import Directions, King, Man, Movement
from engine.draughts.variants.common import (
    BLACK_FIRST,
    BOARD_32,
    SHORT,
    THIRTY_TWO_SQUARES,
    paragraphs,
)
from engine.sentence import Sentence
from engine.side import Side

GAMES = (
    Draughts(
        "english",
        Sentence("draughts-title-english"),
        Movement(BOARD_32, Man(Directions.FORWARD), King(flies=False), priorities=()),
        Draws(40),
        rules_paragraphs=paragraphs(
            THIRTY_TWO_SQUARES,
            "11-15",
            "15x22",
            Sentence("draughts-rules-captures-english"),
            SHORT,
            Sentence("draughts-rules-draws-kings", moves=40),
        ),
        example="11-15",
        scores=BLACK_FIRST,
        game_type="21",
        aliases=("checkers",),
        first=Side.BLACK,
    ),
)
