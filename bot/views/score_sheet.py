"""The tournament score sheet, as a PDF on A4."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from io import BytesIO
from typing import Any

import PIL.Image
from reportlab.lib import colors
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Image, PageBreak, Spacer, Table

from bot.views import pdf
from bot.views.boards import picture
from bot.views.reader import Reader
from bot.views.record_scenes import record_scenes
from engine import Side
from engine.records import Record
from engine.records.numbering import labels
from engine.sentence import Fact

_WIDTH = pdf.width(A4)
_BOARD = 66 * mm
_SMALL_BOARD = 360  # pixels
_NUMBER = 10 * mm
_GAP = 4 * mm
_ROWS = 25  # of a block of short moves
_ABREAST = 3  # such blocks

_NOTE = ParagraphStyle("note", pdf.TEXT, fontSize=7.5, leading=10, textColor=colors.dimgrey)
_BARE = [*pdf.PLAIN, ("LEFTPADDING", (0, 0), (-1, -1), 0), ("RIGHTPADDING", (0, 0), (-1, -1), 0)]


def score_sheet(record: Record, reader: Reader, ending: str = "") -> bytes:
    """`ending` says how the game ended, where the Termination tag is not to be used."""
    return score_sheets([(record, ending)], reader, reader.sentence("sheet-name", **_facts(record)))


def score_sheets(games: Sequence[tuple[Record, str]], reader: Reader, title: str) -> bytes:
    """Each game, with its ending, begins on a new page."""
    file, story = BytesIO(), list[Flowable]()
    document = pdf.document(file, title, games[0][0].tags.get("Site", "") if games else "")
    names: dict[Flowable, str] = {}  # by the heading that begins the sheet
    name, pages_before = "", 0

    def note_sheet(placed: Flowable) -> None:
        nonlocal name, pages_before
        if placed in names:
            name, pages_before = names[placed], document.page - 1

    def footer() -> None:
        line = reader.sentence("sheet-footer", sheet=name, page=document.page - pages_before)
        document.canv.setFont(pdf.FONT.fontName, _NOTE.fontSize)
        document.canv.drawCentredString(A4[0] / 2, pdf.MARGIN * 0.7, pdf.printable(line))

    vars(document).update(afterFlowable=note_sheet, afterPage=footer)  # ReportLab's hooks
    with pdf.ONE_AT_A_TIME:
        for record, ending in games:
            heading = pdf.text(reader.sentence("sheet-title", **_facts(record)), pdf.TITLE)
            names[heading] = reader.sentence("sheet-name", **_facts(record))
            story += [*[PageBreak()] * bool(story), heading, _heading(record, reader)]
            story += [*_moves(record, reader), *_remarks(record, reader)]
            story += [Spacer(0, _GAP), _closing(record, reader, ending, is_small=len(games) > 1)]
        document.build(story)
    return file.getvalue()


def _facts(record: Record) -> dict[str, Fact]:
    tags = record.tags
    facts: dict[str, Fact] = {side.key: tags.get(side.colour, "?") for side in Side}
    return facts | {"title": record.start.game.title_sentence, "number": tags.get("GameId", "?")}


def _field(reader: Reader, key: str, value: str, side: Side = Side.WHITE) -> list[Flowable]:
    return [pdf.text(reader.sentence(key, side=side.key), _NOTE), pdf.text(value)]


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
    return Table(rows, widths, style=[*pdf.RULED, ("SPAN", (1, 1), (2, 1))])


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
        lines = [[pdf.cell(cell, _WIDTH / 2) for cell in row] for row in rows]
        return [Spacer(0, _GAP), _block(sides, lines, [_WIDTH / 2] * 2)]

    width = (_WIDTH - _GAP * (_ABREAST - 1)) / _ABREAST
    widths = [_NUMBER, *[(width - _NUMBER) / 2] * 2]
    rows += [["", ""]] * (-len(rows) % (_ROWS * _ABREAST) if rows else _ROWS * _ABREAST)
    numbered = [
        [str(at), *(pdf.cell(cell, widths[1]) for cell in row)] for at, row in enumerate(rows, 1)
    ]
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
    style = [*pdf.RULED, ("BACKGROUND", (0, 0), (-1, 0), pdf.SHADE)]
    return Table([head, *rows], widths, style=style, repeatRows=1, hAlign="LEFT")


def _remarks(record: Record, reader: Reader) -> list[Flowable]:
    moves = ["", *_labelled_turns(record)]
    notes = [
        reader.sentence("sheet-remark", remark=remark, turns=after, move=moves[after])
        for after, remark in record.remarks
    ]
    if str(record.start) != str(record.start.game.position()):
        notes.insert(0, reader.sentence("sheet-set-up", position=str(record.start)))
    return [Spacer(0, _GAP / 2), *(pdf.text(note, pdf.CELL) for note in notes)]


def _small(png: bytes) -> bytes:
    """Coarser, so that a file with hundreds of boards can still be sent."""
    image, file = PIL.Image.open(BytesIO(png)).convert("RGB"), BytesIO()
    image.thumbnail((_SMALL_BOARD, 2 * _SMALL_BOARD))
    image.save(file, "jpeg", quality=65, optimize=True)
    return file.getvalue()


def _closing(record: Record, reader: Reader, ending: str, is_small: bool) -> Table:
    """One row, so that the signatures are never parted from the result."""
    tags, game, field = record.tags, record.start.game, partial(_field, reader)
    [final] = deque(record_scenes(record, language=reader.language), maxlen=1)
    drawn = _small(picture(final)) if is_small else picture(final)
    board = Image(BytesIO(drawn), _BOARD, 2 * _BOARD, kind="proportional")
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
    form = Table(rows, [room / 2] * 2, heights, style=[*pdf.RULED, ("SPAN", (0, 0), (1, 0))])
    facts = {"Position": str(final.position)}
    facts |= {name: value for name, value in tags.items() if name.startswith("Dice")}
    notes = [pdf.text(f"{name}: {value}", _NOTE) for name, value in facts.items()]
    right = [form, Spacer(0, _GAP / 2), *notes]
    return Table([[board, right]], [_BOARD + _GAP, room], style=_BARE)
