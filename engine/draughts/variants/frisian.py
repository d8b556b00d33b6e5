"""Frisian draughts, and Frysk!, which is the same with five men each."""

from engine.draughts.game import Draughts
from engine.draughts.rules.draws import NO_LIMIT, Draws, kings_alone
from engine.draughts.rules.movement import Directions, King, Man, Movement, Priority
from engine.draughts.variants.common import (
    BOARD_100,
    HUNDRED_SQUARES,
    TWO_POINTS,
    paragraphs,
)
from engine.outcome import Termination
from engine.sentence import Sentence, joined

_MOVEMENT = Movement(
    BOARD_100,
    Man(Directions.EIGHT),
    King(Directions.EIGHT, steps_in_a_row=3),
    priorities=(Priority.MOST_VALUE, Priority.BY_KING),
)
_DRAWS = Draws(
    NO_LIMIT,
    kings_alone(2, 7, Termination.TWO_KINGS_AGAINST_ONE),
    kings_alone(1, 2, Termination.KING_AGAINST_KING),
)
_RULES = (
    Sentence("draughts-rules-captures-frisian"),
    Sentence("draughts-rules-kings-frisian"),
    Sentence("draughts-rules-draws-frisian"),
)

GAMES = (
    Draughts(
        "frisian",
        Sentence("draughts-title-frisian"),
        _MOVEMENT,
        _DRAWS,
        rules_paragraphs=paragraphs(HUNDRED_SQUARES, "32-28", "28x19", *_RULES),
        example="32-28",
        scores=TWO_POINTS,
        game_type="40",
    ),
    Draughts(
        "frysk",
        Sentence("draughts-title-frysk"),
        _MOVEMENT,
        _DRAWS,
        rules_paragraphs=paragraphs(
            joined([HUNDRED_SQUARES, Sentence("draughts-rules-board-frysk")]),
            "47-42",
            "28x19",
            *_RULES,
        ),
        example="47-42",
        scores=TWO_POINTS,
        game_type="97",
        homes=(BOARD_100.far_rows[1], BOARD_100.far_rows[0]),
    ),
)
