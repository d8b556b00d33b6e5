"""Pool checkers."""

from engine.draughts.game import Draughts
from engine.draughts.rules.draws import Draws, kings_alone
from engine.draughts.rules.movement import Movement
from engine.draughts.variants.common import (
    BLACK_FIRST,
    BOARD_32,
    FLYING,
    THIRTY_TWO_SQUARES,
    paragraphs,
)
from engine.outcome import Termination
from engine.sentence import Sentence
from engine.side import Side

GAMES = (
    Draughts(
        "pool",
        Sentence("draughts-title-pool"),
        Movement(BOARD_32, priorities=()),
        Draws(30, kings_alone(3, 13, Termination.THREE_KINGS_AGAINST_ONE)),
        rules_paragraphs=paragraphs(
            THIRTY_TWO_SQUARES,
            "11-15",
            "15x22",
            Sentence("draughts-rules-captures-pool"),
            FLYING,
            Sentence("draughts-rules-draws-kings", moves=30),
            Sentence("draughts-rules-draws-pool"),
        ),
        example="11-15",
        scores=BLACK_FIRST,
        game_type="23",
        first=Side.BLACK,
    ),
)
