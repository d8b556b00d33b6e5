"""The tournament score sheet, as a PDF on A4."""

from collections import deque
from functools import partial
from html import escape
from io import BytesIO
from threading import Lock
from typing import Any
from unicodedata import normalize

from reportlab.lib import colors
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Image, Paragraph, SimpleDocTemplate, Spacer, Table

from bot.views.boards import picture
from bot.views.boards.sprites import FONT_FILE
from bot.views.reader import Reader
from bot.views.record_scenes import record_scenes
from engine import Side
from engine.records import Record
from engine.records.numbering import labels
from engine.sentence import Fact

_FONT = TTFont("Inter", FONT_FILE)
pdfmetrics.registerFont(_FONT)
_ONE_AT_A_TIME = Lock()  # all documents share the font, and ReportLab is not made for threads

_MARGIN = 14 * mm
_PADDING = 6  # which ReportLab leaves inside the margin
_WIDTH = A4[0] - 2 * (_MARGIN + _PADDING)
_BOARD = 66 * mm
_NUMBER = 10 * mm
_GAP = 4 * mm
_ROWS = 25  # of a block of short moves
_ABREAST = 3  # such blocks
_LONGEST_TEXT = 600

_RULE = colors.Color(0.72, 0.72, 0.72)
_SHADE = colors.Color(0.93, 0.93, 0.93)
_TEXT = ParagraphStyle("text", fontName=_FONT.fontName, fontSize=10, leading=12.5)
_MOVE = ParagraphStyle("move", _TEXT, fontSize=8.5, leading=10.5)
_TITLE = ParagraphStyle("title", _TEXT, fontSize=17, leading=21, spaceAfter=3 * mm)
_NOTE = ParagraphStyle("note", _TEXT, fontSize=7.5, leading=10, textColor=colors.dimgrey)
_PLAIN: list[Any] = [
    ("FONT", (0, 0), (-1, -1), _FONT.fontName, _MOVE.fontSize, _MOVE.leading),
    ("VALIGN", (0, 0), (-1, -1), "TOP"),
    ("TOPPADDING", (0, 0), (-1, -1), 1.5),
    ("BOTTOMPADDING", (0, 0), (-1, -1), 1.5),
    ("LEFTPADDING", (0, 0), (-1, -1), 3),
    ("RIGHTPADDING", (0, 0), (-1, -1), 3),
]
_RULED = [*_PLAIN, ("GRID", (0, 0), (-1, -1), 0.4, _RULE)]
_BARE = [*_PLAIN, ("LEFTPADDING", (0, 0), (-1, -1), 0), ("RIGHTPADDING", (0, 0), (-1, -1), 0)]


def score_sheet(record: Record, reader: Reader, ending: str = "") -> bytes:
    """`ending` says how the game ended, where the Termination tag is not to be used."""
    tags, file = record.tags, BytesIO()
    facts: dict[str, Fact] = {side.key: tags.get(side.colour, "?") for side in Side}
    facts |= {"title": record.start.game.title_sentence, "number": tags.get("GameId", "?")}
    name = _printable(reader.sentence("sheet-name", **facts))

    def footer(canvas: Canvas, _: object) -> None:
        canvas.setFont(_FONT.fontName, _NOTE.fontSize)
        line = reader.sentence("sheet-footer", sheet=name, page=canvas.getPageNumber())
        canvas.drawCentredString(A4[0] / 2, _MARGIN * 0.7, line)

    document = SimpleDocTemplate(
        file,
        pagesize=A4,
        leftMargin=_MARGIN,
        rightMargin=_MARGIN,
        topMargin=_MARGIN,
        bottomMargin=_MARGIN,
        title=name,
        author=tags.get("Site", ""),
        invariant=True,
    )
    with _ONE_AT_A_TIME:
        story: list[Flowable] = [_text(reader.sentence("sheet-title", **facts), _TITLE)]
        story += [_heading(record, reader), *_moves(record, reader), *_remarks(record, reader)]
        story += [Spacer(0, _GAP), _closing(record, reader, ending)]
        document.build(story, onFirstPage=footer, onLaterPages=footer)
    return file.getvalue()


def _printable(text: str) -> str:
    """A letter that the font lacks is shown to be missing, and not left out."""
    known = _FONT.face.charToGlyph
    whole = normalize("NFC", text[:_LONGEST_TEXT])
    return "".join(letter if ord(letter) in known else "?" for letter in whole)


def _text(text: str, style: ParagraphStyle = _TEXT) -> Paragraph:
    return Paragraph(escape(_printable(text)), style)


def _field(reader: Reader, key: str, value: str, side: Side = Side.WHITE) -> list[Flowable]:
    return [_text(reader.sentence(key, side=side.key), _NOTE), _text(value)]


def _heading(record: Record, reader: Reader) -> Table:
    tags, field = record.tags, partial(_field, reader)
    dates = dict.fromkeys(tags[name] for name in ("Date", "EndDate") if name in tags)
    rows = [
        [
            field("sheet-tournament", ", ".join(filter(None, map(tags.get, ("Event", "Site"))))),
            field("sheet-date", " – ".join(dates).replace(".", "-")),
            field("sheet-round", tags.get("Round", "")),
        ],
        [*(field("board-colour", tags.get(side.colour, ""), side) for side in Side), []],
    ]
    widths = [_WIDTH * share for share in (0.5, 0.36, 0.14)]
    return Table(rows, widths, style=[*_RULED, ("SPAN", (1, 1), (2, 1))])


def _moves(record: Record, reader: Reader) -> list[Flowable]:
    """A column for each side. Short moves stand in several such blocks abreast, as on paper."""
    game = record.start.game
    first = game.position().side
    cells = [""] * (record.start.side != first)
    if game.dice:  # every turn has a number of its own
        cells += _labelled_turns(record)
    else:
        cells += record.turns
    rows = [[*cells[at : at + 2], ""][:2] for at in range(0, len(cells), 2)]
    sides = [reader.sentence("board-colour", side=side.key) for side in (first, first.other)]
    if game.dice:
        lines = [[_text(cell, _MOVE) for cell in row] for row in rows]
        return [Spacer(0, _GAP), _block(sides, lines, [_WIDTH / 2] * 2)]

    width = (_WIDTH - _GAP * (_ABREAST - 1)) / _ABREAST
    widths = [_NUMBER, *[(width - _NUMBER) / 2] * 2]
    rows += [["", ""]] * (-len(rows) % (_ROWS * _ABREAST) if rows else _ROWS * _ABREAST)
    numbered = [[str(at), *(_text(cell, _MOVE) for cell in row)] for at, row in enumerate(rows, 1)]
    blocks = [
        _block(["", *sides], numbered[at : at + _ROWS], widths) for at in range(0, len(rows), _ROWS)
    ]
    bands = [blocks[at : at + _ABREAST] for at in range(0, len(blocks), _ABREAST)]
    spaced = [*_BARE, ("TOPPADDING", (0, 0), (-1, -1), _GAP)]
    return [Table(bands, [*[width + _GAP] * (_ABREAST - 1), width], style=spaced)]


def _labelled_turns(record: Record) -> list[str]:
    pairs = zip(labels(record.start, record.turns), record.turns, strict=True)
    return [f"{label} {turn}" for label, turn in pairs]


def _block(head: list[str], rows: list[list[Any]], widths: list[float]) -> Table:
    style = [*_RULED, ("BACKGROUND", (0, 0), (-1, 0), _SHADE)]
    return Table([head, *rows], widths, style=style, repeatRows=1, hAlign="LEFT")


def _remarks(record: Record, reader: Reader) -> list[Flowable]:
    moves = ["", *_labelled_turns(record)]
    notes = [
        reader.sentence("sheet-remark", remark=remark, turns=after, move=moves[after])
        for after, remark in record.remarks
    ]
    if str(record.start) != str(record.start.game.position()):
        notes.insert(0, reader.sentence("sheet-set-up", position=str(record.start)))
    return [Spacer(0, _GAP / 2), *(_text(note, _MOVE) for note in notes)]


def _closing(record: Record, reader: Reader, ending: str) -> Table:
    """One row, so that the signatures are never parted from the result."""
    tags, game, field = record.tags, record.start.game, partial(_field, reader)
    [final] = deque(record_scenes(record, language=reader.language), maxlen=1)
    board = Image(BytesIO(picture(final)), _BOARD, 2 * _BOARD, kind="proportional")
    if not ending and (clause := tags.get("Termination", "").rstrip(".")):
        ending = f"{clause[0].upper()}{clause[1:]}."
    result, points = ending or reader.sentence("sheet-unfinished"), ("", "")
    if record.is_decided:
        side = "none" if record.winner is None else record.winner.key
        result = reader.sentence("sheet-decided", score=tags["Result"], side=side, ending=ending)
        points = game.points(record.winner)
    rows = [
        [field("sheet-result", result), []],
        [field("sheet-points", points[side], side) for side in Side],
        [field("sheet-time", tags.get(f"{side.colour}TimeUsed", ""), side) for side in Side],
        [field("sheet-signature", "", side) for side in Side],
    ]
    room = _WIDTH - _BOARD - _GAP
    heights = [None, 10 * mm, None, 18 * mm]
    form = Table(rows, [room / 2] * 2, heights, style=[*_RULED, ("SPAN", (0, 0), (1, 0))])
    facts = {"Position": str(final.position)}
    facts |= {name: value for name, value in tags.items() if name.startswith("Dice")}
    notes = [_text(f"{name}: {value}", _NOTE) for name, value in facts.items()]
    right = [form, Spacer(0, _GAP / 2), *notes]
    return Table([[board, right]], [_BOARD + _GAP, room], style=_BARE)
