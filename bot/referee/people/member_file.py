"""The list of members as CSV: reading a club's spreadsheet, and writing one."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from email.utils import parseaddr
from typing import NamedTuple

import engine
from bot.locales import LANGUAGES, vocabulary
from bot.referee.context import Context
from bot.referee.people import addresses, languages, members, names, roll
from bot.views.table_files import FORMULA, as_csv

LOWEST_RATING, HIGHEST_RATING = 100, 3500
DELIMITERS = ",;\t|"
MOST_TITLE_ROWS = 20

# Each is a word of the vocabulary. A column headed "address" may be postal, so "mail" goes first.
_NAME_PARTS = ("column-first-name", "column-name-infix", "column-last-name")
_HEADINGS = (
    "column-name",
    *_NAME_PARTS,
    "column-mail",
    "column-address",
    "column-language",
    "column-rating",
    "column-initials",
)
_WITHOUT_HEADINGS = {"column-name": 0, "column-mail": 1, "column-language": 2, "column-rating": 3}
_NOTHING = ("", "-", "–", "—", "?", "0", "n/a", "na", "none", "null", "unrated")


class MemberFileError(Exception):
    """The file as a whole cannot be read."""


class MemberRow(NamedTuple):
    line: int
    name: str = ""
    address: str = ""
    language: str = ""
    rating: float | None = None
    problem: str = ""  # for the shell, and so in English


def read(
    text: str, game: str, on_unused: Callable[[str], None] = lambda _: None
) -> list[MemberRow]:
    """The rows below the headings. `game` chooses among columns such as `rating draughts`.

    `on_unused` is given the heading of each column that is not read.
    """
    try:
        tables = [list(_rows(text, delimiter)) for delimiter in DELIMITERS]
    except csv.Error as error:
        raise MemberFileError(f"It is not CSV: {error}.") from None
    for rows in tables:
        for at, (_, cells) in enumerate(rows[:MOST_TITLE_ROWS]):
            if columns := _columns(cells, game):
                for place, heading in enumerate(cells):
                    if heading and place not in columns.values():
                        on_unused(heading)
                below = (row for row in rows[at + 1 :] if row[1] != cells)
                return [_member(*row, columns, len(cells)) for row in below]
    for rows in tables:
        if rows and len(cells := rows[0][1]) > 1 and _address(cells[1]):
            return [_member(*row, _WITHOUT_HEADINGS, len(_WITHOUT_HEADINGS)) for row in rows]
    raise MemberFileError("It has no row of headings, such as: name,address,language,rating")


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Those that are not empty, each with the line on which it begins."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    line = 1
    for cells in reader:
        if any(tidy := list(map(_cell, cells))):
            yield line, tidy
        line = reader.line_num + 1


def _cell(text: str) -> str:
    visible = "".join(each for each in text if unicodedata.category(each) != "Cf")
    spaced = " ".join(unicodedata.normalize("NFKC", visible).split())
    return re.sub(f"^'(?={FORMULA})", "", spaced)


def _columns(cells: list[str], game: str) -> dict[str, int]:
    """Where each heading stands. Empty if these are not the headings."""
    words, found = vocabulary(*LANGUAGES), dict[str, list[int]]()
    of_game = words.pattern(f"%column-rating% %{game}%|%{game}% %column-rating%")
    for at, cell in enumerate(cells):
        heading = re.sub(r"[\s_]+", " ", re.sub(r"[()*:#]", " ", cell)).strip()
        heading = re.sub(r" ?1$", "", heading)  # the first of "Email 1" and "Email 2"
        key = "of game" if of_game.fullmatch(heading) else words.which(heading, _HEADINGS)
        if key:
            found.setdefault(key, []).append(at)
    found["column-mail"] = found.get("column-mail") or found.get("column-address", [])
    found["column-rating"] = found.pop("of game", []) or found.get("column-rating", [])
    found.pop("column-address", None)
    if not (found["column-mail"] and found.keys() & {"column-name", *_NAME_PARTS}):
        return {}
    if twice := next((places for places in found.values() if len(places) > 1), None):
        both = " and ".join(f'"{cells[at]}"' for at in twice)
        raise MemberFileError(f"The columns {both} are for the same thing. Rename one of them.")
    return {key: places[0] for key, places in found.items() if places}


def _member(line: int, cells: list[str], columns: dict[str, int], width: int) -> MemberRow:
    cell = dict.fromkeys(_HEADINGS, "")
    cell |= {key: cells[at] for key, at in columns.items() if at < len(cells)}
    first, infix, last = (cell[part] for part in _NAME_PARTS)
    first = first or (cell["column-initials"] if last or " " not in cell["column-name"] else "")
    # Beside one part of a name, a column headed "name" holds the other part, or else both.
    whole = cell["column-name"]
    if first and last:
        whole = f"{first} {infix} {last}"
    elif (first or last) and not _holds_part(whole, first or last):
        whole = f"{first or whole} {infix} {last or (whole if first else '')}"
    elif infix and not _holds_part(whole, infix):
        whole = f"{infix} {whole}"
    row = MemberRow(line, names.tidy(whole), _address(cell["column-mail"]))
    language, rating = cell["column-language"], cell["column-rating"]
    if not row.address and any(cell.count("@") > 1 for cell in cells):
        problem = "it holds several addresses; if they are other rows', close its quotation mark"
        return row._replace(problem=problem)
    if any(cells[width:]):
        return row._replace(problem="it has more cells than there are headings")
    if not cell["column-mail"]:
        return row._replace(problem="there is no address")
    if not row.address:
        return row._replace(problem=f'"{cell["column-mail"][:80]}" is not one mail address')
    if not any(map(str.isalpha, row.name)):
        return row._replace(problem="there is no name")
    if language.lower() not in _NOTHING:
        row = row._replace(language=languages.named(re.split(r"[-_]| \(", language)[0]))
        if not row.language:
            known = ", ".join(LANGUAGES)
            return row._replace(problem=f'the language "{language[:40]}" is none of {known}')
    if rating.lower() not in _NOTHING:
        row = row._replace(rating=_rating(rating))
        if row.rating is None:
            limits = f"from {LOWEST_RATING} to {HIGHEST_RATING}"
            return row._replace(problem=f'the rating "{rating[:40]}" is no number {limits}')
    return row


def _holds_part(whole: str, part: str) -> bool:
    """As whole words, with more beside them: Jansen does not hold Jan."""
    return whole != part and bool(re.search(rf"(?<!\w){re.escape(part)}(?!\w)", whole))


def _address(cell: str) -> str:
    if cell.count("@") != 1:
        return ""
    bare = parseaddr(cell)[1] if "<" in cell else cell
    return members.address_in(bare.lower().removeprefix("mailto:").rstrip(",;"))


def _rating(cell: str) -> float | None:
    """No rating is below 10, so a sign after a single digit can only mark the thousands."""
    found = re.fullmatch(r"'?(\d[ .,'’]\d{3}|\d{3,4})(?:[.,](\d+))?\??", cell, re.ASCII)
    rating = float(f"{re.sub('[^0-9]', '', found[1])}.{found[2] or 0}") if found else 0
    return rating if LOWEST_RATING <= rating <= HIGHEST_RATING else None


def table(context: Context) -> list[list[str]]:
    """The headings, and a row for each member."""
    store, rated = context.store, set(context.store.ratings.games())
    games = [game for game in engine.GAMES if game in rated]
    rows = [["name", "address", "language", *(f"rating {game}" for game in games), "status"]]
    for person in roll.listed(context):
        known = addresses.of(context, person)
        ratings = {each.game: f"{each.mean:.0f}" for each in store.ratings.of(person.id)}
        rows.append(
            [
                person.name,
                known[0].address if known else "",
                languages.of_person(context, person),
                *(ratings.get(game, "") for game in games),
                roll.status(context, person),
            ]
        )
    return rows


def write(context: Context) -> bytes:
    return as_csv(table(context))
