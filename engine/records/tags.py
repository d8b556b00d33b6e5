"""The tags that say which game was played, from where, with what dice and with what result."""

import re
from typing import Any

from engine.catalogue import find_game, games, names
from engine.dice import Dice, fingerprint
from engine.errors import EngineError
from engine.game import Game, Position, Side
from engine.records.sheet import Sheet

UNFINISHED = "*"
ADJUDICATED = "Adjudicated"  # marks a result that an arbiter gave, whatever the board shows
DERIVED = ("GameType", "Game", "Rules", "SetUp", "FEN")

_EDITION = re.compile(r"[a-z-]+/[0-9]+")
# Each way to write a result, and the way in which a game's `scores` may have it instead.
_SPELLINGS = (("2-0", "1-0"), ("1-1", "1/2-1/2", "½-½", "0.5-0.5"), ("0-2", "0-1"))


def start_tags(start: Position[Any]) -> dict[str, str]:
    game = start.game
    tags = {"GameType": game.game_type} if game.game_type else {"Game": game.name}
    tags["Rules"] = game.rules
    # Some readers take it that White begins every game, unless a position says otherwise.
    if start.side is Side.BLACK or str(start) != str(game.position()):
        tags["FEN"] = str(start)
    return tags


def dice_tags(dice: Dice, reveal: bool) -> dict[str, str]:
    tags = {"DiceHash": dice.commitment, "DiceSalt": dice.salt}
    if dice.salted_from != 1:
        tags["DiceSaltFrom"] = str(dice.salted_from)
    if dice.rolled_from != 1:
        tags["DiceFrom"] = str(dice.rolled_from)
    if reveal:
        tags["DiceSecret"] = dice.secret
    return tags


def named_game(sheet: Sheet) -> Game | None:
    """The game that the tags name, if they do."""
    tags = sheet.tags
    if number := tags.get("GameType", "").partition(",")[0].strip(" ?"):
        typed = {game.game_type: game for game in games() if game.game_type}
        if number not in typed:
            known = ", ".join(f"{game.game_type} ({game.name})" for game in typed.values())
            raise sheet.tag_error("GameType", f"The game types played here are {known}.")
        return typed[number]
    # Other programs use a Game tag for the number of a game in its match.
    name = tags.get("Game", "").lower()
    return find_game(name) if name in names() else None


def likely_game(position: str, with_dice: bool = False) -> Game:
    """The game to try where none is named."""
    return find_game("chebache" if with_dice or "@" in position else "draughts")


def read_start(sheet: Sheet, game: Game) -> Position[Any]:
    rules = sheet.tags.get("Rules", "")
    if _EDITION.fullmatch(rules) and rules != game.rules:
        raise sheet.tag_error("Rules", f"These are not the rules known here, {game.rules}.")
    try:
        return game.position(sheet.tags.get("FEN") or None)
    except EngineError as error:
        raise sheet.tag_error("FEN", str(error)) from error


def read_dice(sheet: Sheet) -> Dice | None:
    """The dice, where their secret is given and is the one that was promised."""
    tags = sheet.tags
    secret, salt = tags.get("DiceSecret"), tags.get("DiceSalt", "")
    if not secret:
        return None
    if "DiceHash" not in tags:
        raise sheet.tag_error("DiceSecret", "There is no DiceHash to check the secret against.")
    if not (secret + salt).isprintable() or fingerprint(secret) != tags["DiceHash"].lower():
        raise sheet.tag_error("DiceSecret", "This secret is not the one that DiceHash promised.")
    return Dice(secret, salt, _turn_number(sheet, "DiceSaltFrom"), _turn_number(sheet, "DiceFrom"))


def _turn_number(sheet: Sheet, name: str) -> int:
    number = sheet.tags.get(name, "1")
    if not re.fullmatch("[1-9][0-9]{0,5}", number):
        raise sheet.tag_error(name, "It must be the number of a turn.")
    return int(number)


def read_result(sheet: Sheet, game: Game) -> str:
    """The result in the game's own scores, from the tag or from the end of the moves."""
    tagged, closing = (_score(game, text) for text in (sheet.tags.get("Result", ""), sheet.result))
    if tagged != closing and tagged in game.scores and closing in game.scores:
        reason = f"The Result tag says {tagged}, but the moves end with {sheet.result}."
        if not sheet.is_foreign:
            raise sheet.tag_error("Result", reason)
        sheet.remarks.append((len(sheet.entries), reason))
    return closing if tagged == UNFINISHED else tagged


def _score(game: Game, text: str) -> str:
    plain = "".join(text.replace("–", "-").split())
    for spellings in _SPELLINGS:
        if plain in spellings:
            return next(score for score in game.scores if score in spellings)
    return UNFINISHED if plain in ("", "?", "-") else text
