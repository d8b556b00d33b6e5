"""The games that a record or a position may be of, to judge by its notation alone."""

import re

from engine.draughts import Draughts
from engine.game import Game
from engine.records.lettered_squares import has_letters, is_lettered
from engine.records.raw_record import RawRecord
from engine.records.tags import variant_words
from engine.registry import find_game, games
from engine.sentence import Sentence

# Any other game must be named: a short game of `draughts` is a legal one of `antidraughts` too.
_GUESSED = ("chebache", "chebache-basic", "draughts", "english", "russian", "brazilian", "czech")
_FIRST_STEP_OF_10X10 = re.compile("3[1-5]-[23][0-9]")


def games_for_record(raw: RawRecord) -> list[Game]:
    """The games to try for a record that names none, likeliest first."""
    if variant_words(raw):
        raise raw.tag_error("Variant", Sentence("records-unknown-variant"))
    position = raw.tags.get("FEN", "")
    if not (position or raw.entries):
        return list(games())
    if raw.with_dice or "@" in position:
        return _written_with(dice=True)
    if is_lettered(raw):
        return [*_written_with(letters=True), find_game("english")]
    if not position and _FIRST_STEP_OF_10X10.fullmatch(raw.entries[0][2]):
        return [find_game("draughts")]  # most records, which are spared a try in a second game
    if raw.has_italian_tags:
        return [find_game("italian"), *_written_with()]
    return _written_with()


def unguessed_games(raw: RawRecord) -> list[Game]:
    """The games that a record's moves may be of, but that it has to name."""
    if not raw.entries or raw.with_dice or is_lettered(raw):
        return []
    return [game for game in games() if game.name not in _GUESSED]


def games_for_position(text: str) -> list[Game]:
    """The games to try for a position, likeliest first."""
    return _written_with(dice=True) if "@" in text else _written_with(letters=has_letters(text))


def may_be_mistyped(raw: RawRecord, game: Game) -> bool:
    """Whether a record with no moves, whose position the game refuses, may still be of that game.

    A collection of English problems has the odd king without its K, which is valid on 10x10.
    """
    if raw.entries or is_lettered(raw) or not isinstance(game, Draughts) or game.size > 8:
        return False
    squares = re.findall("[0-9]+", ":".join(raw.tags.get("FEN", "").split(":")[:3]))
    return bool(squares) and all(square in game.board.named for square in squares)


def takes_letters(game: Game) -> bool:
    """Whether the game numbers its squares, but other programs write its records in letters."""
    return game.name in ("english", "pool")


def _written_with(dice: bool = False, letters: bool = False) -> list[Game]:
    return [
        game
        for game in map(find_game, _GUESSED)
        if bool(game.dice) == dice and has_letters("", game.example) == letters
    ]
