"""A game as an animated GIF."""

from collections.abc import Iterator
from io import BytesIO
from math import ceil

from PIL import Image

from bot.views.boards import draw, palette
from bot.views.boards.sprites import letter_width, spell
from bot.views.reader import Reader
from bot.views.record_scenes import record_scenes
from engine.records import Record

MOST_FRAMES = 400  # a longer game skips turns evenly, so that the file still fits a message
TURN_MS = 1200
DICE_TURN_MS = 2000  # there is more to take in
END_MS = 6000

WIDTH = 480  # enough for a phone; the time to write a frame grows with its pixels

_CAPTION_HEIGHT = 34
_CAPTION_SIZE = 17
_MARGIN = 14
_CLEAR = 16  # the colour after the palette's, which lets the last frame show


def replay(record: Record, reader: Reader) -> bytes:
    count = len(record.turns)
    stride = ceil(count / MOST_FRAMES) or 1
    pace = DICE_TURN_MS if record.start.game.dice else TURN_MS
    frames, file = _frames(record, reader, stride), BytesIO()
    next(frames).save(
        file,
        "GIF",
        save_all=True,
        append_images=frames,
        duration=[pace] * ceil(count / stride) + [END_MS],
        loop=0,
        transparency=_CLEAR,
    )
    return file.getvalue()


def _frames(record: Record, reader: Reader, stride: int) -> Iterator[Image.Image]:
    for number, scene in enumerate(record_scenes(record, language=reader.language)):
        if number % stride and number != len(record.turns):
            continue
        if scene.last:
            caption = f"{scene.last[0].label(number)} {record.turns[number - 1]}"
        else:
            caption = reader.sentence("replay-start", stride=stride)
        # A sign that changed sides would make every frame differ from top to bottom.
        yield _captioned(draw(scene._replace(shows_turn=False)), caption)


def _captioned(board: Image.Image, caption: str) -> Image.Image:
    # Smooth shrinking needs a round trip through RGB, which takes longer than all the rest.
    board = board.resize((WIDTH, board.height * WIDTH // board.width), Image.Resampling.NEAREST)
    frame = palette.blank((WIDTH, board.height + _CAPTION_HEIGHT))
    frame.putpalette(palette.TABLE + bytes(3))
    frame.paste(board)
    left = (board.height + _CAPTION_HEIGHT / 2) * 1j
    palette.fill(frame, left + WIDTH / 2, complex(WIDTH, _CAPTION_HEIGHT), palette.CHARCOAL)
    while sum(letter_width(letter, _CAPTION_SIZE) for letter in caption) > WIDTH - 2 * _MARGIN:
        caption = caption.rpartition(" ")[0] + "…"
    spell(frame, left + _MARGIN, caption, _CAPTION_SIZE, palette.PAPER, palette.CHARCOAL)
    return frame
