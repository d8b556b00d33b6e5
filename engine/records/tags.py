"""The tags that say which game was played, by whom, from where and with what result."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from engine.errors import EngineError
from engine.game import Game, Position
from engine.records.raw_record import RawRecord
from engine.registry import find_game, games, names
from engine.sentence import Sentence, all_of
from engine.side import Side

UNFINISHED = "*"
ADJUDICATED = "Adjudicated"  # marks a result that an arbiter gave, whatever the board shows
DERIVED = ("GameType", "Game", "Rules", "SetUp", "FEN")

_EDITION = re.compile(r"[a-z-]+/[0-9]+")
_VARIANT_NAMES = {
    "international": "draughts",
    "american": "english",
    "anglo": "english",
    "portuguese": "spanish",
    "italiana": "italian",
}
_ANY_VARIANT = {
    *("draughts", "checkers", "dama", "8x8", "10x10"),
    *("standard", "normal", "from", "position"),
}
# Portuguese draughts, and what lidraughts gives a game of 10x10 that was set up.
_OTHER_TYPES = {"28": "spanish", "99": "draughts"}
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


def named_game(raw: RawRecord) -> Game | None:
    """The game that the tags name, if they do."""
    tags = raw.tags
    if number := tags.get("GameType", "").partition(",")[0].strip(" ?"):
        if number in _OTHER_TYPES:
            return find_game(_OTHER_TYPES[number])
        typed = _games_by_type()
        if number not in typed:
            known = ", ".join(f"{game.game_type} ({game.name})" for game in typed.values())
            raise raw.tag_error("GameType", Sentence("records-unknown-type", types=known))
        return typed[number]
    # Other programs use a Game tag for the number of a game in its match.
    if (name := tags.get("Game", "").lower()) in names():
        return find_game(name)
    if rules := stated_rules(tags):
        ruled = [game for game in games() if game.rules.split("/")[0] == rules.split("/")[0]]
        if len(ruled) == 1:
            return ruled[0]
    meant = {_VARIANT_NAMES.get(word, word) for word in variant_words(raw)}
    return find_game(meant.pop()) if len(meant) == 1 and meant <= set(names()) else None


@cache
def _games_by_type() -> dict[str, Game]:
    return {game.game_type: game for game in games() if game.game_type}


def variant_words(raw: RawRecord) -> set[str]:
    """The words of the Variant tag that tell one game from another."""
    words = set(re.findall(r"\w+", raw.tags.get("Variant", "").lower()))
    if "pool" in words:
        words.discard("american")
    return {"english"} if words == {"checkers"} else words - _ANY_VARIANT


def stated_rules(tags: Mapping[str, str]) -> str:
    """The edition in the Rules tag, if it holds one. Other programs may put prose there."""
    rules = tags.get("Rules", "").strip().lower()
    return rules if _EDITION.fullmatch(rules) else ""


def possible_editions(raw: RawRecord, game: Game) -> list[Game]:
    """The edition that the tags state, or else all of them, newest first."""
    rules, editions = stated_rules(raw.tags), game.editions()
    if possible := [edition for edition in editions if rules in ("", edition.rules)]:
        return possible
    known = all_of(edition.rules for edition in reversed(editions))
    raise raw.tag_error(
        "Rules", Sentence("records-unknown-rules", editions=known, count=len(editions))
    )


def read_start(raw: RawRecord, game: Game) -> Position[Any]:
    try:
        # lidraughts writes a question mark for the usual outset of Frysk!.
        return game.position(raw.tags.get("FEN", "").removeprefix("?") or None)
    except EngineError as error:
        raise raw.tag_error("FEN", error.sentence) from error


def player_tags(raw: RawRecord, game: Game) -> dict[str, str]:
    """White and Black, for a record that has P1, who begins the game, and P2 in their place."""
    tags = raw.tags
    if "P1" not in tags or "White" in tags or "Black" in tags:
        return {}
    first = game.position().side
    return {first.colour: tags["P1"], first.other.colour: tags.get("P2", "?")}


def read_result(raw: RawRecord, game: Game) -> tuple[str, Sentence | None]:
    """The result in the game's own scores, and a remark if the tag and the moves differ on it."""
    tagged, closing = (_score(game, text) for text in (raw.tags.get("Result", ""), raw.result))
    remark = None
    if tagged != closing and tagged in game.scores and closing in game.scores:
        remark = Sentence("records-results-differ", tagged=tagged, closing=raw.result)
        if not raw.is_foreign:
            raise raw.tag_error("Result", remark)
    return closing if tagged == UNFINISHED else tagged, remark


def _score(game: Game, text: str) -> str:
    plain = "".join(text.replace("–", "-").split())
    for spellings in _SPELLINGS:
        if plain in spellings:
            return next(score for score in game.scores if score in spellings)
    return UNFINISHED if plain in ("", "?", "-") else text
