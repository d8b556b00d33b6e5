"""The line under the board that explains the marks on it."""

from collections.abc import Callable, Iterable

from PIL.Image import Image

from bot.views.boards.chebache.board import KEY_HEIGHT
from bot.views.boards.chebache.chebaches import band_sample, controlled
from bot.views.boards.chebache.numbers import badge
from bot.views.boards.marks import arrow, cross
from bot.views.boards.palette import BLUE, INK
from bot.views.boards.players import BAR, MARGIN
from bot.views.boards.sprites import Sprite, lettering

_SAMPLES: dict[str, Callable[[], Sprite]] = {
    "Tivit": lambda: badge(BLUE, True, 13),
    "step": lambda: arrow((-18, 18)),
    "jump": lambda: arrow((-22, 22), dotted=True),
    "taken": lambda: cross(8),
    "chebache": band_sample,
    "controlled": lambda: controlled(13),
}


def add_key(page: Image, shown: Iterable[str]) -> None:
    at = complex(MARGIN, page.height - BAR - KEY_HEIGHT + 26)
    for word in shown:
        for sprite in (_SAMPLES[word](), lettering(word, 22, INK, anchor="lm")):
            sprite.stamp(page, at - sprite.corner.real)
            at += sprite.image.width + 6
        at += 12
