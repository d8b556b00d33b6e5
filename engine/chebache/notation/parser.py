"""Parses the text of a turn into its label, roll, steps, jump and claims, with no position."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Final, NamedTuple

from engine.chebache.facts import excerpt
from engine.chebache.rules.path import FINISH, NAMES
from engine.chebache.rules.stacks import HEAVIEST, KING, MAN, Stack, pack, pieces_of, weigh
from engine.errors import IllegalMoveError, UnreadableMoveError
from engine.game import Roll
from engine.sentence import Sentence

LONGEST: Final = 500  # characters; the fullest turn takes under 200

# What phones and chat programs put in place of the notation's signs, or around them.
_PLAIN: Final = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("×✕✖", "X")
    | dict.fromkeys("⁄∕", "/")
    | dict.fromkeys("`*\"'‘’“”", " ")
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\ufeff", "")
    | {"→": "->", "ˆ": "^"}
)

_SPACE: Final = r"(?:S(?:TART)?|F(?:INISH)?|[1-9][0-9]?(?![0-9]))"
_STACK: Final = r"[1-9]?(?:K[1-9]?){0,2}"
# In `2X5 X1@17` and `2/7 -2@12` the second sign begins a consequence, not another step.
_SIGN: Final = rf"(?:->|[-/X]|\\\\?)(?! ?{_STACK} ?@)"
_SPACES: Final = rf"{_SPACE}(?:(?: ?{_SIGN} ?{_SPACE})+|(?: ?\^ ?{_SPACE})+)"
# `2-4 x2`: twice, or on to space 2?
_TIMES: Final = re.compile(r"[-/\\][0-9F]+ X[234]\b(?! ?[K@])")
_SPACE_NAME: Final = re.compile(_SPACE)
_LABEL: Final = re.compile(r"(?:([0-9]{1,5}) ?)?([WB])\b ?[:.]?|([0-9]{1,5})\.(?= )")
_UNFINISHED: Final = re.compile(r"(.*[0-9F)\]S][ ,;]+|)K?[ (]?(S|1[0-7]|[1-9])(?:TART)? ?[-/X^\\]?")
_ITEM: Final = re.compile(
    rf"""[ ,;]*(?:
    (?P<move>(?P<group>{_STACK}) ?\( ?(?P<inside>{_SPACES}) ?\)
    |(?P<kings>K?K?) ?(?P<bare>{_SPACES}))
    |(?P<roll>\[ ?(?P<first>[1-6]) ?[-,]? ?(?P<second>[1-6]) ?\])
    |(?P<loss>(?P<sign>[-X]) ?(?P<stack>{_STACK}) ?@ ?(?P<space>[1-9][0-9]?))
    |(?P<capture>K ?\( ?[WB] ?-+ ?> ?[WB] ?(?:@ ?[1-9][0-9]? ?)?\))
    |(?P<standing>< ?(?:[WB] ?(?:[1-9][0-9]?(?![0-9])[ ,;]*)+)+>)
    |(?P<pass>PASS)
    )[ ,;]*(?:[.!]+$)?""".replace("\n    ", "")
)


class Route(NamedTuple):
    """The spaces that a player named for one piece, or for one jumping group."""

    spaces: tuple[int, ...]
    group: Stack
    marked: bool  # whether the group is certain; a bare `4/10` could be a lone King's step


class TypedTurn(NamedTuple):
    number: int | None
    colour: str | None
    roll: Roll
    routes: tuple[Route, ...]
    jump: Route | None
    claims: list[str]  # consequences, each spelt as a record spells it


def normalise(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
    return " ".join(text.translate(_PLAIN).upper().split())


def is_notation(text: str) -> bool:
    if len(text) > LONGEST:
        return False
    text = normalise(text)
    # A line may have been wrapped inside `<W2,8; B4>`.
    return any(_is_spelt_right(whole) for whole in (text, f"{text}>", f"<{text}"))


def _is_spelt_right(text: str) -> bool:
    label = _LABEL.match(text)
    try:
        items = list(_items(text, label))
    except UnreadableMoveError:
        return False
    # `16/22` is a player's slip, which deserves an answer. `12/10/26` is a date.
    return bool(items) and all(
        max(spaces[:-1]) <= FINISH and spaces[-1] < FINISH + (6 if len(spaces) == 2 else 1)
        for spaces in (_spaces(item) for item in items if item.lastgroup == "move")
    )


def split_unfinished(text: str) -> tuple[str, int | None]:
    """Split `2/7, 8-` into its complete part and the origin of its unfinished move, if any."""
    found = len(text) <= LONGEST and _UNFINISHED.fullmatch(normalise(text))
    return (found[1], NAMES.index(found[2])) if found else (text, None)


def parse(text: str) -> TypedTurn:
    if len(text) > LONGEST:
        raise UnreadableMoveError(Sentence("chebache-text-too-long", most=LONGEST))
    text = normalise(text)
    if _TIMES.search(text):
        raise UnreadableMoveError(Sentence("chebache-text-times"))
    label = _LABEL.match(text)
    items = list(_items(text, label))
    if not items:
        raise UnreadableMoveError(Sentence("chebache-text-empty"))
    rolls = {(int(item["first"]), int(item["second"])) for item in items if item["roll"]}
    moves = [item for item in items if item["move"]]
    jumps = [_jump(item) for item in moves if "^" in item[0]]
    routes = tuple(route for item in moves if "^" not in item[0] for route in _routes(item))
    if len(rolls) > 1:
        raise UnreadableMoveError(Sentence("chebache-text-two-rolls"))
    if routes and any(item["pass"] for item in items):
        raise UnreadableMoveError(Sentence("chebache-text-pass-with-steps"))
    if len(jumps) > 1:
        raise IllegalMoveError(Sentence("chebache-two-jumps"))
    number = label and (label[1] or label[3])
    return TypedTurn(
        int(number) if number else None,
        label[2] if label else None,
        rolls.pop() if rolls else (),
        routes,
        jumps[0] if jumps else None,
        [claim for item in items for claim in _claims(item)],
    )


def _items(text: str, label: re.Match[str] | None) -> Iterator[re.Match[str]]:
    at = label.end() if label else 0
    while at < len(text):
        item = _ITEM.match(text, at)
        if not item:
            raise UnreadableMoveError(
                Sentence("chebache-text-unreadable", text=excerpt(text[at:].strip()))
            )
        yield item
        at = item.end()


def _spaces(move: re.Match[str]) -> tuple[int, ...]:
    names = _SPACE_NAME.findall(move["inside"] or move["bare"])
    return tuple(int(name) if name.isdigit() else NAMES.index(name[0]) for name in names)


def _move(move: re.Match[str]) -> tuple[tuple[int, ...], str]:
    """The spaces of a step or jump, and the pieces written before them."""
    for name in _SPACE_NAME.findall(move["inside"] or move["bare"]):
        if name.isdigit() and int(name) >= FINISH:
            raise UnreadableMoveError(Sentence("chebache-text-no-such-space", number=int(name)))
    return _spaces(move), pieces_of(move["group"] or move["kings"] or "")


def _routes(move: re.Match[str]) -> list[Route]:
    spaces, pieces = _move(move)
    if not pieces:
        return [Route(spaces, MAN, False)]
    return [Route(spaces, KING if piece == "K" else MAN, True) for piece in reversed(pieces)]


def _jump(move: re.Match[str]) -> Route:
    spaces, pieces = _move(move)
    if weigh(pieces) > HEAVIEST:
        raise IllegalMoveError(Sentence("chebache-jump-too-heavy"))
    if list(spaces) not in (sorted(spaces), sorted(spaces, reverse=True)):
        raise IllegalMoveError(Sentence("chebache-jump-turns-back"))
    return Route((spaces[0], spaces[-1]), pack(pieces or "M"), bool(pieces))


def _claims(item: re.Match[str]) -> list[str]:
    if item["loss"]:
        return [f"{item['sign']}{item['stack'] or 1}@{item['space']}"]
    if item["capture"]:
        return [re.sub("-+", "-", item["capture"].replace(" ", ""))]
    if item["standing"]:
        return [
            f"<{letter}{space}>"
            for letter, spaces in re.findall("([WB])([^WB]+)", item["standing"])
            for space in re.findall("[0-9]+", spaces)
        ]
    return []
