"""The games that a record or a position may be of, to judge by its notation alone."""

from engine.catalogue import games
from engine.game import Game
from engine.records.letters import has_letters, is_lettered
from engine.records.sheet import Sheet
from engine.records.tags import variant_words


def games_for_record(sheet: Sheet) -> list[Game]:
    """The games to try for a record that names none, likeliest first."""
    if variant_words(sheet):
        reason = "No game here has that name. If it is one of them, name it with --game."
        raise sheet.tag_error("Variant", reason)
    position = sheet.tags.get("FEN", "")
    if not (position or sheet.entries):
        return list(games())
    if sheet.with_dice or "@" in position:
        return _written_with(dice=True)
    if is_lettered(sheet):
        return _written_with(letters=True) + [game for game in games() if takes_letters(game)]
    return _written_with()


def games_for_position(text: str) -> list[Game]:
    """The games to try for a position, likeliest first."""
    return _written_with(dice=True) if "@" in text else _written_with(letters=has_letters(text))


def takes_letters(game: Game) -> bool:
    """Whether the game numbers its squares, but other programs write its records in letters."""
    return game.name == "english"


def _written_with(dice: bool = False, letters: bool = False) -> list[Game]:
    return [
        game
        for game in games()
        if bool(game.dice) == dice and has_letters("", game.example) == letters
    ]
