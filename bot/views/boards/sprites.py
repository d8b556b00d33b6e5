"""Small drawings with smooth edges, which are made once and then stamped on pages."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from importlib.resources import files
from math import ceil, floor
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.views.boards.palette import LIGHT, PAPER, Colour, indexed

# A point is x + yj, in pixels from the top left, so that points add, scale and turn.
Point = complex

FONT_FILE = str(files("fontpkg_inter") / "files" / "Inter[opsz,wght].ttf")
_OPTICAL_SIZE = 14  # Inter's cut for small print, since a phone halves the picture
_WEIGHT = 650
_SHOWN = [0] * 64 + [255] * 192  # by opacity: the faintest fringe is left out
_SHADES = [0] * 64 + [128] * 112 + [255] * 80  # of a letter's edge: few, so that files are small


@lru_cache(maxsize=32)
def font(size: int) -> ImageFont.FreeTypeFont:
    face = ImageFont.truetype(FONT_FILE, size)
    face.set_variation_by_axes([_OPTICAL_SIZE, _WEIGHT])
    return face


class Sprite(NamedTuple):
    image: Image.Image
    mask: Image.Image
    corner: Point  # its top left, from the point at which it is stamped

    @classmethod
    def cut(cls, drawing: Image.Image, corner: Point, ground: Colour) -> Sprite:
        """A palette cannot blend, so the edges fade now into the colour that they will lie on."""
        flat = Image.new("RGB", drawing.size, ground)
        flat.paste(drawing, mask=drawing)
        return cls(indexed(flat), drawing.getchannel(3).point(_SHOWN, "1"), corner)

    def stamp(self, page: Image.Image, at: Point = 0) -> None:
        corner = at + self.corner
        page.paste(self.image, (round(corner.real), round(corner.imag)), self.mask)


@lru_cache(maxsize=512)
def lettering(
    text: str,
    size: int,
    colour: Colour,
    ground: Colour = PAPER,
    anchor: str = "mm",
    halo: int = 0,
) -> Sprite:
    """A line of text. A halo in the colour of its ground keeps it clear of what it crosses."""
    left, top, right, bottom = font(size).getbbox(text, anchor=anchor, stroke_width=halo)
    image = Image.new("RGBA", (ceil(right - left), ceil(bottom - top)))
    ImageDraw.Draw(image).text(
        (-left, -top), text, colour, font(size), anchor, stroke_width=halo, stroke_fill=ground
    )
    image.putalpha(image.getchannel(3).point(_SHADES))
    return Sprite.cut(image, complex(left, top), ground)


def spell(
    page: Image.Image,
    at: Point,
    letters: Iterable[str],
    size: int,
    colour: Colour,
    ground: Colour = PAPER,
) -> None:
    """Letter by letter: there are more names and moves than could be kept drawn."""
    for letter in letters:
        if not letter.isspace():
            lettering(letter, size, colour, ground, "lm").stamp(page, at)
        at += letter_width(letter, size)


@lru_cache(maxsize=1024)
def letter_width(letter: str, size: int) -> float:
    return font(size).getlength(letter)


class Pen:
    """Draws a sprite enlarged and then shrinks it, because Pillow's shapes have hard edges."""

    def __init__(self, around: Sequence[Point], margin: int, scale: int = 3) -> None:
        xs, ys = [point.real for point in around], [point.imag for point in around]
        left, top = floor(min(xs)) - margin, floor(min(ys)) - margin
        width, height = ceil(max(xs)) + margin - left, ceil(max(ys)) + margin - top
        self._corner = complex(left, top)
        self._scale = scale
        # Premultiplied alpha shrinks in one pass, and leaves no dark fringe.
        self._image = Image.new("RGBa", (width * scale, height * scale))
        self._draw = ImageDraw.Draw(self._image)

    def oval(self, centre: Point, radii: Point, colour: Colour) -> None:
        self._draw.ellipse(self._place(centre - radii, centre + radii), colour)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        self.oval(centre, complex(radius, radius), colour)

    def box(self, centre: Point, reach: Point, rounding: float, colour: Colour) -> None:
        corners = self._place(centre - reach, centre + reach)
        self._draw.rounded_rectangle(corners, rounding * self._scale, colour)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        self._draw.polygon(self._place(*points), colour)

    def line(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        """A line with round ends and corners."""
        self._draw.line(self._place(*points), colour, round(width * self._scale))
        for point in points:
            self.disc(point, width / 2 - 0.5 / self._scale, colour)

    def sprite(self, ground: Colour = LIGHT) -> Sprite:
        image = self._image.reduce(self._scale)
        box = image.getbbox() or (0, 0, 0, 0)
        return Sprite.cut(image.crop(box), self._corner + complex(*box[:2]), ground)

    def _place(self, *points: Point) -> list[tuple[float, float]]:
        placed = ((point - self._corner) * self._scale for point in points)
        return [(point.real, point.imag) for point in placed]
