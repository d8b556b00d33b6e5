"""What the referee has to tell someone, as facts. `channels.wording` puts it into words."""

from enum import StrEnum

from msgspec import Struct, field

from engine import Roll, Side
from engine.game import Draft
from engine.sentence import Item, Sentence

# Programs read these labels, so they are the same in every language.
POSITION, ROLL, RESULT, LINK = "Position", "Roll", "Result", "Link"
_MOST_LESSONS = 100


class Result(Struct, frozen=True):
    """That a game has ended, by the rules or otherwise."""

    winner: Side | None


class Board(Struct, frozen=True, omit_defaults=True):
    """A position to draw, in a form that can wait in the outbox."""

    game: str
    position: str
    viewer: Side
    dice: Roll = ()
    before: str = ""  # the position in which the last turn was played
    turn: str = ""
    names: tuple[Item, Item] = ("", "")
    result: Result | None = None
    rules: str = ""  # their edition, which says how to read the positions; by default the newest
    draft: str | None = None  # what to show tried out on the position, in place of the last turn


class Graph(Struct, frozen=True):
    """The course of a game."""

    chances: tuple[int, ...]  # White's, in per cent: at the start, and after each turn
    moves: tuple[int, ...]  # for each turn, its move's number in the record
    marked: tuple[int, ...]  # the turns that stand out, counted from 1
    names: tuple[Item, Item]


class Call(Struct, frozen=True, omit_defaults=True):
    """A command with its arguments, whether it was typed, tapped or chosen from a menu."""

    command: str
    arguments: dict[str, str] = field(default_factory=dict)
    game: int = 0  # the match that it names or, if it is negative, the archived game
    text: str = ""  # the line, if it was typed
    repeats: tuple[str, ...] = ()  # moves already played, which the sender wrote before their own


def call(command: str, /, **arguments: object) -> Call:
    return Call(command, {name: str(value) for name, value in arguments.items() if value})


class Action(Struct, frozen=True, omit_defaults=True):
    """A command that the reader can send with one tap."""

    label: Item
    call: Call
    listed: bool = False  # one of many alike, such as the legal moves, and not a button
    confirms: bool = False  # it ends a dialogue, so it stands out even under a menu
    routine: bool = False  # it is under every board, so a mail about many games leaves it out


def button(key: str, command: str, /, **arguments: object) -> Action:
    return Action(Sentence(key), call(command, **arguments))


def draft_actions(draft: Draft, trying: Call, confirming: Call) -> tuple[Action, ...]:
    """The taps that build a turn. Each of the two calls is given a `move`."""

    def with_move(start: Call, move: str) -> Call:
        return call(start.command, **start.arguments, move=move)

    actions = [Action(label, with_move(trying, text), listed=True) for label, text in draft.choices]
    if draft.is_whole:
        whole = with_move(confirming, draft.text)
        actions.append(Action(Sentence("button-confirm"), whole, confirms=True))
    if draft.undo is not None:
        actions.append(Action(Sentence("button-undo"), with_move(trying, draft.undo)))
    return tuple(actions)


class Table(Struct, frozen=True, omit_defaults=True):
    """Rows for a fixed-width font."""

    rows: tuple[tuple[Item, ...], ...]
    align: str  # `<` or `>` for each column
    title: Item = ""
    footer: Item = ""


class FileKind(StrEnum):
    CROSS_TABLE = "cross-table"
    SHEETS = "sheets"
    RATING_LIST = "rating-list"
    RATING_GRAPH = "rating-graph"
    RECORD = "record"
    SCORE_SHEET = "pdf"
    REPLAY = "gif"
    ALL_RECORDS = "all"
    PERSONAL_DATA = "data"
    MEMBERS = "members"


class Annotation(Struct, frozen=True):
    """What a review writes into a record about one turn."""

    turn: int  # counted from 1
    strength: str
    comment: Item
    better: tuple[str, ...]  # a line of turns in its place


class File(Struct, frozen=True):
    """An attachment, which is made when it is sent."""

    kind: FileKind
    of: int  # a match, an archived game if it is negative or, for the last two kinds, a person
    # For results, where `of` is a tournament or a person: see `tournaments.result_files`.
    form: str = ""
    game: str = ""
    round: int = 0
    annotations: tuple[Annotation, ...] = ()  # to be added to a record


class Regarding(Struct, frozen=True, omit_defaults=True):
    """What a notice is about, and so what an answer to it is about."""

    match: int = 0
    revision: int | None = None
    request: int = 0  # the request that `yes` confirms
    lesson: int = 0  # in place of a match, so that an answer to a lesson is never played in one
    offer: int = 0  # 1, 2 or 3 where the notice asks about a draw, a takeback or calling off
    overview: int = 0  # in place of a match: a stored list of several, each with its revision
    puzzle: int = 0  # its number; `lesson` then counts the turns of its line, from 1

    @property
    def numbers(self) -> tuple[int, int, int]:
        """All that a mail's token or a button has to carry. The last is negative for no request."""
        last = self.request or -(self.offer or self.overview)
        return self.match, self.revision or self.puzzle * _MOST_LESSONS + self.lesson, last

    @classmethod
    def from_numbers(cls, match: int, place: int, last: int) -> Regarding:
        request, other = max(0, last), max(0, -last)
        if match:
            return cls(match, place, request, offer=other)
        puzzle, lesson = divmod(place, _MOST_LESSONS)
        return cls(request=request, lesson=lesson, overview=other, puzzle=puzzle)

    def is_same_board(self, other: Regarding) -> bool:
        return (self.match, self.revision) == (other.match, other.revision)


class Notice(Struct, frozen=True, omit_defaults=True):
    subject: Item
    paragraphs: tuple[Item, ...]  # notation and commands stand in `backticks`; no other markup
    quote: str = ""  # a player's own words
    board: Board | None = None
    graph: Graph | None = None  # in place of a board
    facts: tuple[tuple[Item, Item], ...] = ()  # labels and values
    actions: tuple[Action, ...] = ()
    listing: str = ""  # the turns of a game, in a fixed-width font
    tables: tuple[Table, ...] = ()
    files: tuple[File, ...] = ()
    regarding: Regarding = Regarding()
    private: bool = False  # never to be shown where others can read it
    refusal: bool = False  # it says why nothing was done, so its board is nothing new
    passing: bool = False  # a step of a dialogue, which the next step may replace
    tip: Item = ""  # how to answer it, for when it is not one of several in a mail
    on_turn: bool | None = None  # whether the reader is to move, where it shows a running game
    listed: tuple[Regarding, ...] = ()  # other games that it tells of, and an answer can play in
    parts: tuple[Notice, ...] = ()  # to follow it, in a channel that has room for them
    language: str = ""  # where it is not to be the reader's own
    tournament: int = 0
    link: str = ""  # a page to open, other than that of its board
