"""A player's rating over time, as a picture."""

import math
from collections.abc import Sequence
from datetime import UTC, datetime
from io import BytesIO

from babel.dates import format_date
from PIL import Image, ImageDraw

from bot.clock import DAY
from bot.views.boards.sprites import font

_SCALE = 2  # it is drawn larger and then reduced, which smooths the line
_WIDTH, _HEIGHT = 800 * _SCALE, 520 * _SCALE
_LEFT, _RIGHT, _TOP, _BOTTOM = (_SCALE * each for each in (90, 764, 120, 460))
_INK, _FAINT, _RULE, _LINE = "#1c1c1c", "#5c5c5c", "#dddddd", "#1f5fa8"
_MOST_DOTS = 60
_MOST_STEPS = 6


def draw(points: Sequence[tuple[float, float]], player: str, game: str, language: str) -> bytes:
    """Each point is a time and the rating from then on. There is at least one."""
    picture = Image.new("RGB", (_WIDTH, _HEIGHT), "white")
    pen, small, large = ImageDraw.Draw(picture), font(22 * _SCALE), font(28 * _SCALE)
    times, ratings = zip(*points, strict=True)
    spread = max(ratings) - min(ratings)
    step = next((it for it in (10, 20, 50, 100, 200) if spread <= it * _MOST_STEPS), 500)
    low, high = step * math.floor(min(ratings) / step), step * (int(max(ratings) // step) + 1)
    first, span = times[0], max(times[-1] - times[0], DAY)

    def place(at: float, rating: float) -> tuple[float, float]:
        across, up = (at - first) / span, (rating - low) / (high - low)
        return _LEFT + across * (_RIGHT - _LEFT), _BOTTOM - up * (_BOTTOM - _TOP)

    pen.text((20 * _SCALE, 46 * _SCALE), player, _INK, large, "ls")
    pen.text((20 * _SCALE, 82 * _SCALE), game, _FAINT, small, "ls")
    pen.text((_RIGHT, 82 * _SCALE), f"{ratings[-1]:.0f}", _LINE, large, "rs")
    for rating in range(low, high + 1, step):
        _, y = place(first, rating)
        pen.line([(_LEFT, y), (_RIGHT, y)], _RULE, _SCALE)
        pen.text((_LEFT - 12 * _SCALE, y), str(rating), _FAINT, small, "rm")
    for share, anchor in ((0, "ls"), (0.5, "ms"), (1, "rs")):
        if share != 0.5 or span > 3 * DAY:
            at = first + share * span
            day = format_date(datetime.fromtimestamp(at, UTC), "d MMM y", locale=language)
            pen.text((place(at, low)[0], _BOTTOM + 36 * _SCALE), day, _FAINT, small, anchor)
    line = [place(*point) for point in points]
    pen.line(line, _LINE, 3 * _SCALE, "curve")
    for dot in line if len(line) <= _MOST_DOTS else line[-1:]:
        pen.circle(dot, 5 * _SCALE, _LINE)
    file = BytesIO()
    picture.reduce(_SCALE).save(file, "png")
    return file.getvalue()
