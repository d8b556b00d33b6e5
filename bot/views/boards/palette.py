"""The colours. No meaning rests on one alone: every mark also has a shape of its own."""

from itertools import chain

from PIL import Image

Colour = tuple[int, int, int]

PAPER = (252, 248, 240)
SILVER = (220, 216, 212)
GREY = (112, 108, 112)
CHARCOAL = (56, 52, 56)
INK = (32, 28, 28)
LIGHT = (236, 220, 188)
DARK = (200, 168, 128)
WOOD = (148, 108, 72)
GOLD = (252, 200, 48)  # Kings
BLUE = (28, 100, 180)  # the reader's path, and whose turn it is
SKY = (184, 212, 244)
ORANGE = (248, 140, 24)  # the last turn
AMBER = (240, 184, 88)
CRIMSON = (164, 20, 60)  # danger: chebaches, and pieces taken
ROSE = (244, 180, 188)
_SLATE = (152, 164, 180)  # smooths the edges of blue and of ink

# Sixteen, so that a pixel takes half a byte in the file.
_COLOURS = (
    *(PAPER, SILVER, GREY, CHARCOAL, INK, LIGHT, DARK, WOOD),
    *(GOLD, BLUE, SKY, ORANGE, AMBER, CRIMSON, ROSE, _SLATE),
)
TABLE = bytes(chain(*_COLOURS))


def blank(size: tuple[int, int]) -> Image.Image:
    """A sheet of paper. Pages are painted in palette numbers, at a quarter of the bytes of RGB."""
    page = Image.new("P", size, _COLOURS.index(PAPER))
    page.putpalette(TABLE)
    return page


def fill(page: Image.Image, centre: complex, size: complex, colour: Colour) -> None:
    first, last = centre - size / 2, centre + size / 2
    box = int(first.real), int(first.imag), int(last.real), int(last.imag)
    page.paste(_COLOURS.index(colour), box)


def indexed(drawing: Image.Image) -> Image.Image:
    """An RGB drawing in the nearest of these colours."""
    return drawing.quantize(palette=_SAMPLE, dither=Image.Dither.NONE)


_SAMPLE = blank((1, 1))
