"""The course of a game: White's share of the chances after each turn, light under dark."""

from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.notice import Graph
from bot.views.boards.sprites import font
from bot.views.reader import Reader
from engine import Side

WIDTH, HEIGHT = 800, 400
LEFT, RIGHT, TOP, BOTTOM = 16, 784, 48, 312
_SCALE = 2  # it is drawn larger and then reduced, which smooths the line
_MOST_NUMBERS = 10
_BARS, _MOST_BARS = "▁▂▃▄▅▆▇█", 36

Point = tuple[float, float]


class Text(NamedTuple):
    at: Point  # on its baseline
    text: str
    is_centred: bool = False


class Plot(NamedTuple):
    """What a picture and a page both draw."""

    light: list[Point]  # the outline of White's share
    dots: list[Point]
    texts: list[Text]
    description: str
    size: Point = WIDTH, HEIGHT
    frame: tuple[int, int, int, int] = LEFT, TOP, RIGHT, BOTTOM


def plot(graph: Graph, reader: Reader) -> Plot:
    across, up = (RIGHT - LEFT) / len(graph.moves), (BOTTOM - TOP) / 100
    line = [
        (round(LEFT + turn * across, 1), round(BOTTOM - chance * up, 1))
        for turn, chance in enumerate(graph.chances)
    ]
    last = graph.moves[-1]
    step = next((it for it in (1, 2, 5, 10, 20, 50) if last <= it * _MOST_NUMBERS), 200)
    numbers = [
        Text((line[graph.moves.index(move) + 1][0], BOTTOM + 30), str(move), True)
        for move in range(step, last + 1, step)
    ]
    names = [
        Text((LEFT, y), reader.sentence("graph-player", player=graph.names[side], side=side.key))
        for side, y in ((Side.BLACK, TOP - 14), (Side.WHITE, HEIGHT - 16))
    ]
    light = [(LEFT, BOTTOM), *line, (RIGHT, BOTTOM)]
    dots = [line[turn] for turn in graph.marked]
    return Plot(light, dots, [*names, *numbers], reader.sentence("graph-description"))


def picture(graph: Graph, reader: Reader) -> bytes:
    def scaled(*points: Point) -> list[Point]:
        return [(x * _SCALE, y * _SCALE) for x, y in points]

    drawn, page = plot(graph, reader), Image.new("RGB", (WIDTH * _SCALE, HEIGHT * _SCALE), "white")
    pen, frame = ImageDraw.Draw(page), scaled((LEFT, TOP), (RIGHT, BOTTOM))
    pen.rectangle(frame, "#3a3632")
    pen.polygon(scaled(*drawn.light), "#f4f1ea")
    level = (TOP + BOTTOM) / 2
    pen.line(scaled((LEFT, level), (RIGHT, level)), "#999999", 2 * _SCALE)
    pen.rectangle(frame, None, "#3a3632", _SCALE)
    for dot in scaled(*drawn.dots):
        pen.circle(dot, 9 * _SCALE, "#d1342b", "white", 2 * _SCALE)
    for at, text, is_centred in drawn.texts:
        pen.text(scaled(at)[0], text, "#1c1c1c", font(24 * _SCALE), "ms" if is_centred else "ls")
    file = BytesIO()
    page.reduce(_SCALE).save(file, "png", compress_level=3)
    return file.getvalue()


def bars(graph: Graph, reader: Reader) -> str:
    """The same in one line of text."""
    last = len(graph.chances) - 1
    shown = min(last, _MOST_BARS)
    chances = (graph.chances[round(bar * last / shown)] for bar in range(shown + 1))
    drawn = "".join(_BARS[chance * len(_BARS) // 101] for chance in chances)
    return reader.sentence("graph-bars") + "\n" + drawn
