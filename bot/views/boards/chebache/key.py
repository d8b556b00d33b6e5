"""The line under the board that explains the marks on it."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from PIL.Image import Image

from bot.views.boards.chebache.board import KEY_HEIGHT
from bot.views.boards.chebache.chebaches import band_sample, controlled
from bot.views.boards.chebache.numbers import badge
from bot.views.boards.marks import arrow, cross
from bot.views.boards.palette import BLUE, INK, blank
from bot.views.boards.players import BAR, MARGIN, WIDTH
from bot.views.boards.scene import label
from bot.views.boards.sprites import Sprite, lettering

_TOP, _HEIGHT = 10, 32
_SAMPLES: dict[str, Callable[[], Sprite]] = {
    "board-key-tivit": lambda: badge(BLUE, True, 13),
    "board-key-step": lambda: arrow((-18, 18)),
    "board-key-jump": lambda: arrow((-22, 22), dotted=True),
    "board-key-taken": lambda: cross(8),
    "board-key-chebache": band_sample,
    "board-key-controlled": lambda: controlled(13),
}


def add_key(page: Image, shown: Iterable[str], language: str) -> None:
    page.paste(_line(tuple(shown), language), (0, page.height - BAR - KEY_HEIGHT + _TOP))


@lru_cache(maxsize=64)
def _line(shown: tuple[str, ...], language: str) -> Image:
    line = blank((WIDTH, _HEIGHT))
    at = complex(MARGIN, _HEIGHT / 2)
    for key in shown:
        for sprite in (_SAMPLES[key](), lettering(label(language, key), 22, INK, anchor="lm")):
            sprite.stamp(line, at - sprite.corner.real)
            at += sprite.image.width + 6
        at += 12
    return line
