"""The page around a board: the opponent above it, the reader below, and whose turn it is."""

import re
import unicodedata
from bisect import bisect
from functools import cache, lru_cache
from itertools import accumulate

from PIL import Image

from bot.views.boards.marks import FACES
from bot.views.boards.palette import BLUE, INK, LIGHT, PAPER, WOOD, Colour, blank, fill
from bot.views.boards.scene import Scene, label
from bot.views.boards.sprites import Pen, Point, Sprite, font, letter_width, lettering, spell
from engine import Roll, Side

WIDTH = 800
MARGIN = 24
BAR = 92  # the height of each player's line

_NAME_SIZE = 30
_NAME_ROOM = 380.0
_LONGEST_NAME = 80  # more letters than ever fit
_LETTER = re.compile(".[\u0300-\u036f]*")  # with its accents
_DIE = 68
_PIPS = {
    1: (0,),
    2: (1 - 1j, -1 + 1j),
    3: (1 - 1j, 0, -1 + 1j),
    4: (1 - 1j, -1 + 1j, 1 + 1j, -1 - 1j),
    5: (1 - 1j, -1 + 1j, 1 + 1j, -1 - 1j, 0),
    6: (1 - 1j, -1 + 1j, 1 + 1j, -1 - 1j, 1, -1),
}


def blank_page(width: int, key_height: int = 0) -> Image.Image:
    """A page with the frame for a square board, which lies under the opponent's line."""
    page = blank((WIDTH, width + key_height + 2 * BAR))
    middle = complex(WIDTH / 2, BAR + width / 2)
    fill(page, middle, (width + 6) * (1 + 1j), INK)
    fill(page, middle, width * (1 + 1j), LIGHT)
    return page


def add_players(page: Image.Image, scene: Scene) -> None:
    outcome = scene.result or scene.position.outcome()
    for side, y in ((scene.viewer.other, BAR // 2), (scene.viewer, page.height - BAR // 2)):
        left, right = complex(MARGIN, y), complex(WIDTH - MARGIN, y)
        # Doubles that are being tried out show as up to four dice, which leave a name less room.
        extra = max(0, len(scene.dice) - 2) if side == scene.trying else 0
        _add_name(page, left, side, scene, _NAME_ROOM - extra * _DIE)
        if scene.trying is not None:
            if side == scene.trying:
                _add_status(page, _add_dice(page, right, scene.dice), scene, "board-preview", WOOD)
        elif outcome is None and side == scene.position.side and scene.shows_turn:
            _add_status(page, _add_dice(page, right, scene.dice), scene, "board-to-move")
        elif outcome and outcome.winner != side.other:
            _add_status(
                page, right, scene, "board-drawn" if outcome.winner is None else "board-wins"
            )


def _add_name(page: Image.Image, left: Point, side: Side, scene: Scene, room: float) -> None:
    colour = label(scene.language, "board-colour", side)
    _counter(side).stamp(page, left + 22)
    if letters := _fitted(scene.names[side][:_LONGEST_NAME], room):
        spell(page, left + 58 - 12j, letters, _NAME_SIZE, INK)
        lettering(colour, 22, WOOD, anchor="lm").stamp(page, left + 58 + 19j)
    else:
        lettering(colour, _NAME_SIZE, INK, anchor="lm").stamp(page, left + 58)


def _add_dice(page: Image.Image, right: Point, dice: Roll) -> Point:
    """Returns where the room to their left begins."""
    for face in reversed(dice):
        _die(face).stamp(page, right - _DIE / 2 + 4)
        right -= _DIE
    return right - 8 * bool(dice)


def _add_status(
    page: Image.Image, right: Point, scene: Scene, key: str, colour: Colour = BLUE
) -> None:
    _status_ground(colour).stamp(page, right - 76)
    lettering(label(scene.language, key), 28, PAPER, colour).stamp(page, right - 76 - 1j)


def _fitted(name: str, room: float) -> list[str]:
    """Its letters on one line, cut to fit, and without what the font would print as a box."""
    shown = (c for c in unicodedata.normalize("NFC", name) if c.isspace() or _in_font(c))
    letters = _LETTER.findall(" ".join("".join(shown).split()))
    ends = list(accumulate(letter_width(letter, _NAME_SIZE) for letter in letters))
    if not ends or ends[-1] <= room:
        return letters
    return [*letters[: bisect(ends, room - letter_width("…", _NAME_SIZE))], "…"]


@lru_cache(maxsize=1024)
def _in_font(letter: str) -> bool:
    glyph = font(_NAME_SIZE).getmask
    return letter.isprintable() and bytes(glyph(letter)) != bytes(glyph("\uffff"))


@cache
def _counter(side: Side) -> Sprite:
    pen = Pen([0], margin=24)
    pen.disc(0, 22, INK)
    pen.disc(0, 19.5, FACES[side])
    return pen.sprite(PAPER)


@cache
def _status_ground(colour: Colour) -> Sprite:
    reach = 76 + 24j
    pen = Pen([-reach, reach], margin=1)
    pen.box(0, reach, 24, colour)
    return pen.sprite(PAPER)


@cache
def _die(face: int) -> Sprite:
    pen = Pen([0], margin=32)
    pen.box(0, 30 + 30j, 12, INK)
    pen.box(0, 27 + 27j, 9, PAPER)
    for pip in _PIPS[face]:
        pen.disc(pip * 15, 5.8, INK)
    return pen.sprite(PAPER)
