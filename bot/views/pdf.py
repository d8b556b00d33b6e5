"""What the PDF files share: the font, the margins, and the looks of text and tables."""

from html import escape
from io import BytesIO
from threading import Lock
from typing import Any
from unicodedata import normalize

from reportlab import rl_config
from reportlab.lib import colors
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph, SimpleDocTemplate

from bot.views.boards.sprites import FONT_FILE

rl_config.useA85 = 0  # as text, pictures would take a quarter more room, and far more time

FONT = TTFont("Inter", FONT_FILE)
pdfmetrics.registerFont(FONT)
ONE_AT_A_TIME = Lock()  # all documents share the font, and ReportLab is not made for threads

MARGIN = 14 * mm
_PADDING = 6  # which ReportLab leaves inside the margin
_BESIDE_CELL = 3
_LONGEST_TEXT = 900

SHADE = colors.Color(0.93, 0.93, 0.93)
TEXT = ParagraphStyle("text", fontName=FONT.fontName, fontSize=10, leading=12.5)
CELL = ParagraphStyle("cell", TEXT, fontSize=8.5, leading=10.5)
TITLE = ParagraphStyle("title", TEXT, fontSize=17, leading=21, spaceAfter=3 * mm)
PLAIN: list[Any] = [
    ("FONT", (0, 0), (-1, -1), FONT.fontName, CELL.fontSize, CELL.leading),
    ("VALIGN", (0, 0), (-1, -1), "TOP"),
    ("TOPPADDING", (0, 0), (-1, -1), 1.5),
    ("BOTTOMPADDING", (0, 0), (-1, -1), 1.5),
    ("LEFTPADDING", (0, 0), (-1, -1), _BESIDE_CELL),
    ("RIGHTPADDING", (0, 0), (-1, -1), _BESIDE_CELL),
]
RULED = [*PLAIN, ("GRID", (0, 0), (-1, -1), 0.4, colors.Color(0.72, 0.72, 0.72))]


def width(size: tuple[float, float]) -> float:
    """What a page of that size leaves for its contents."""
    return size[0] - 2 * (MARGIN + _PADDING)


def document(
    file: BytesIO, title: str, author: str = "", size: tuple[float, float] = A4
) -> SimpleDocTemplate:
    return SimpleDocTemplate(
        file,
        pagesize=size,
        leftMargin=MARGIN,
        rightMargin=MARGIN,
        topMargin=MARGIN,
        bottomMargin=MARGIN,
        title=printable(title),
        author=author,
        invariant=True,
    )


def printable(words: str) -> str:
    """A letter that the font lacks is shown to be missing, and not left out."""
    known = FONT.face.charToGlyph
    whole = normalize("NFC", words[:_LONGEST_TEXT] + "…" * (len(words) > _LONGEST_TEXT))
    return "".join(letter if ord(letter) in known else "?" for letter in whole)


def text(words: str, style: ParagraphStyle = TEXT) -> Paragraph:
    return Paragraph(escape(printable(words)), style)


def cell(words: str, width: float) -> str | Paragraph:
    """For a `PLAIN` table. A paragraph is far slower, so only words that must wrap get one."""
    fits = FONT.stringWidth(plain := printable(words), CELL.fontSize) <= width - 2 * _BESIDE_CELL
    return plain if fits else text(words, CELL)
