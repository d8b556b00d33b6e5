"""The games of draughts, as settings."""

from engine.draughts.game import Draughts
from engine.draughts.rules.board import Geometry
from engine.draughts.rules.draws import (
    Draws,
    LastingDraws,
    lone_king,
    long_diagonal,
    three_kings,
    unchanged,
)
from engine.draughts.rules.generator import Generator
from engine.outcome import Termination
from engine.sentence import Sentence, code, joined
from engine.side import Side

_LETTERED = Geometry(8, lettered=True)
_GENERATOR_100 = Generator(Geometry(10))

_AGAINST_FEW = lone_king(5, (1, 2), Termination.LONE_KING_AGAINST_FEW)
_AGAINST_THREE = lone_king(16, (3,), Termination.LONE_KING_AGAINST_THREE)

# The FMJD's rules for the 64-square board cover both the Russian game and the Brazilian.
_DRAWS_64 = Draws(
    15,
    _AGAINST_FEW,
    long_diagonal(5, _LETTERED),
    three_kings(15),
    unchanged(30, (4, 5), Termination.UNCHANGED_FOUR_OR_FIVE),
    unchanged(60, (6, 7), Termination.UNCHANGED_SIX_OR_SEVEN),
)

_CHESSBOARD = Sentence("draughts-rules-board-lettered")
_MOST_PIECES = Sentence("draughts-rules-captures-most")
_FLYING = Sentence("draughts-rules-kings-flying")
_SMALL_ENDINGS = Sentence("draughts-rules-draws-small-endings")


def _paragraphs(
    board: Sentence, step: str, capture: str, captures: Sentence, kings: Sentence, *draws: Sentence
) -> tuple[Sentence, ...]:
    """The rules in brief. `step` and `capture` are examples in the variant's notation."""
    men = Sentence("draughts-rules-men", step=code(step), capture=code(capture))
    win = Sentence("draughts-rules-win")
    return joined([board, men]), joined([captures, kings]), joined([win, *draws])


def _international(
    draws: Draws, *more_draws: Sentence, earlier: Draughts | None = None
) -> Draughts:
    return Draughts(
        "draughts",
        Sentence("draughts-title-international"),
        _GENERATOR_100,
        draws,
        rules_paragraphs=_paragraphs(
            Sentence("draughts-rules-board-international"),
            "32-28",
            "28x19",
            _MOST_PIECES,
            _FLYING,
            Sentence("draughts-rules-draws-international"),
            *more_draws,
        ),
        example="32-28",
        scores=("2-0", "1-1", "0-2"),
        game_type="20",
        earlier=earlier,
    )


_GAMES = (
    _international(
        LastingDraws(25, _AGAINST_FEW, _AGAINST_THREE, _GENERATOR_100.board),
        Sentence("draughts-rules-draws-lasting"),
        earlier=_international(Draws(25, _AGAINST_FEW, _AGAINST_THREE)),
    ),
    Draughts(
        "english",
        Sentence("draughts-title-english"),
        Generator(Geometry(8), men_capture_backward=False, kings_fly=False, most_pieces=False),
        Draws(40),
        rules_paragraphs=_paragraphs(
            Sentence("draughts-rules-board-english"),
            "11-15",
            "15x22",
            Sentence("draughts-rules-captures-english"),
            Sentence("draughts-rules-kings-short"),
            Sentence("draughts-rules-draws-kings", moves=40),
        ),
        example="11-15",
        scores=("0-1", "1/2-1/2", "1-0"),  # this game's records put Black, who begins, first
        game_type="21",
        aliases=("checkers",),
        first=Side.BLACK,
    ),
    Draughts(
        "russian",
        Sentence("draughts-title-russian"),
        Generator(_LETTERED, most_pieces=False, crowns_in_passing=True),
        _DRAWS_64,
        rules_paragraphs=_paragraphs(
            _CHESSBOARD,
            "c3-d4",
            "d4:f6",
            Sentence("draughts-rules-captures-russian"),
            _FLYING,
            _SMALL_ENDINGS,
        ),
        example="c3-d4",
        scores=("1-0", "1/2-1/2", "0-1"),
        game_type="25",
        capture_sign=":",
    ),
    Draughts(
        "brazilian",
        Sentence("draughts-title-brazilian"),
        Generator(_LETTERED),
        _DRAWS_64,
        rules_paragraphs=_paragraphs(
            _CHESSBOARD, "c3-d4", "d4xf6", _MOST_PIECES, _FLYING, _SMALL_ENDINGS
        ),
        example="c3-d4",
        scores=("1-0", "1/2-1/2", "0-1"),
        game_type="26",
    ),
    Draughts(
        "czech",
        Sentence("draughts-title-czech"),
        Generator(_LETTERED, men_capture_backward=False, most_pieces=False, kings_first=True),
        Draws(15),
        rules_paragraphs=_paragraphs(
            _CHESSBOARD,
            "c3-d4",
            "d4xf6",
            Sentence("draughts-rules-captures-czech"),
            _FLYING,
            Sentence("draughts-rules-draws-kings", moves=15),
        ),
        example="c3-d4",
        scores=("1-0", "1/2-1/2", "0-1"),
        game_type="29",
    ),
)
GAMES = {game.name: game for game in _GAMES}
