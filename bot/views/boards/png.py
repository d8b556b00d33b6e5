"""A page as a PNG file. Pillow's own encoder goes row by row, and takes five times as long."""

import struct
from io import BytesIO

from PIL.Image import Image
from PIL.PngImagePlugin import putchunk
from zlib_ng import zlib_ng

from bot.views.boards.palette import TABLE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 4, 3
_EFFORT = 3  # the least that keeps a crowded board well under 40 kB


def encode(page: Image) -> bytes:
    # A zero, for "not filtered", stands before each row: it is the padding of the row above.
    rows = b"\0" + page.tobytes("raw", "P;4", (page.width + 1) // 2 + 1)[:-1]
    file = BytesIO()
    file.write(_SIGNATURE)
    putchunk(file, b"IHDR", struct.pack(">2I2B3x", *page.size, _BITS, _INDEXED))
    putchunk(file, b"PLTE", TABLE)
    putchunk(file, b"IDAT", zlib_ng.compress(rows, _EFFORT))
    putchunk(file, b"IEND")
    return file.getvalue()
