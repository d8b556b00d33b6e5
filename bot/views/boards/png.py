"""A page as a PNG file. Pillow's own encoder goes row by row, and takes ten times as long."""

import struct
import zlib
from io import BytesIO

from isal import isal_zlib
from PIL.Image import Image
from PIL.PngImagePlugin import putchunk

from bot.views.boards.palette import TABLE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 4, 3
_MOST_BYTES = 39_800  # of pixels, which leaves the whole file under 40 kB


def encode(page: Image) -> bytes:
    # A zero, for "not filtered", stands before each row: it is the padding of the row above.
    rows = b"\0" + page.tobytes("raw", "P;4", (page.width + 1) // 2 + 1)[:-1]
    pixels = isal_zlib.compress(rows)
    if len(pixels) > _MOST_BYTES:  # the rare crowded board is worth a slower, harder squeeze
        pixels = zlib.compress(rows)
    file = BytesIO()
    file.write(_SIGNATURE)
    putchunk(file, b"IHDR", struct.pack(">2I2B3x", *page.size, _BITS, _INDEXED))
    putchunk(file, b"PLTE", TABLE)
    putchunk(file, b"IDAT", pixels)
    putchunk(file, b"IEND")
    return file.getvalue()
