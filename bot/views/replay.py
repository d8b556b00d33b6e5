"""A game as an animated GIF."""

from collections.abc import Iterator
from io import BytesIO
from math import ceil

from PIL import GifImagePlugin, Image, ImageChops, ImageDraw

from bot.views.boards import draw, palette
from bot.views.boards.sprites import font
from bot.views.reader import Reader
from bot.views.record_scenes import record_scenes
from engine.records import Record

MOST_FRAMES = 400  # a longer game skips turns evenly, so that the file still fits a message
TURN_MS = 1200
DICE_TURN_MS = 2000  # there is more to take in
END_MS = 6000

WIDTH = 600  # at a board's full width, 150 turns of Chebache would pass 2 MB

_CAPTION_HEIGHT = 42
_CAPTION_SIZE = 21
_MARGIN = 18
_CLEAR = 31  # the first colours of the table are the palette's; this one lets the last frame show
_KEEP_LAST_FRAME = 1
_UNCHANGED = [255] + [0] * 255


def replay(record: Record, reader: Reader) -> bytes:
    """Pillow's `save` holds every frame until the end, so the frames are written one by one."""
    file, shown = BytesIO(), None
    for frame, duration in _frames(record, reader):
        if shown is None:
            header, _ = GifImagePlugin.getheader(frame, info={"loop": 0})
            file.writelines(header)
        change, corner = _change(shown, frame) if shown else (frame, (0, 0))
        parts = GifImagePlugin.getdata(
            change, corner, duration=duration, transparency=_CLEAR, disposal=_KEEP_LAST_FRAME
        )
        file.writelines(parts)
        parts.clear()  # Pillow keeps the list until the next garbage collection
        shown = frame
    return file.getvalue() + b";"


def _frames(record: Record, reader: Reader) -> Iterator[tuple[Image.Image, int]]:
    count = len(record.turns)
    stride = ceil(count / MOST_FRAMES) or 1
    pace = DICE_TURN_MS if record.start.game.dice else TURN_MS
    for number, scene in enumerate(record_scenes(record, language=reader.language)):
        if number % stride and number != count:
            continue
        if scene.last:
            caption = f"{scene.last[0].label(number)} {record.turns[number - 1]}"
        else:
            caption = reader.sentence("replay-start", stride=stride)
        yield _captioned(draw(scene), caption), END_MS if number == count else pace


def _captioned(board: Image.Image, caption: str) -> Image.Image:
    height = board.height * WIDTH // board.width
    frame = Image.new("RGB", (WIDTH, height + _CAPTION_HEIGHT), palette.CHARCOAL)
    frame.paste(board.convert("RGB").resize((WIDTH, height), Image.Resampling.HAMMING))
    face = font(_CAPTION_SIZE)
    while face.getlength(caption) > WIDTH - 2 * _MARGIN:
        caption = caption.rpartition(" ")[0] + "…"
    middle = _MARGIN, height + _CAPTION_HEIGHT / 2
    ImageDraw.Draw(frame).text(middle, caption, palette.PAPER, face, "lm")
    return palette.indexed(frame)


def _change(shown: Image.Image, frame: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    """The part of the frame that differs, clear wherever it does not, and its corner."""
    difference = ImageChops.difference(shown, frame)
    box = difference.getbbox() or (0, 0, 1, 1)
    change = frame.crop(box)
    change.paste(_CLEAR, mask=difference.crop(box).point(_UNCHANGED, "1"))
    return change, box[:2]
