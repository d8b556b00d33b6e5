"""What the referee has to tell someone, in a form that each channel lays out in its own way."""

from typing import NamedTuple

from msgspec import Struct

from engine import Roll, Side
from engine.game import Draft

CONFIRM = "Confirm"


class Outcome(NamedTuple):
    """How a game ended, by the rules or otherwise."""

    winner: Side | None
    reason: str


class Board(Struct, frozen=True, omit_defaults=True):
    """A position to draw. It is all text, so that it can wait in the outbox."""

    game: str
    position: str
    viewer: Side
    dice: Roll = ()
    before: str = ""  # the position in which the last turn was played
    turn: str = ""
    names: tuple[str, str] = ("", "")
    outcome: Outcome | None = None  # where the game has ended here
    rules: str = ""  # their edition, which says how to read the positions; by default the newest
    draft: str | None = None  # what to show tried out on the position, in place of the last turn


class Action(Struct, frozen=True, omit_defaults=True):
    """A command that the reader can send with one tap."""

    label: str
    command: str
    listed: bool = False  # one of many alike, such as the legal moves, and not a button


def draft_actions(draft: Draft, trying: str, confirming: str) -> tuple[Action, ...]:
    """The taps that build a turn. `trying` is the command that shows a draft."""
    actions = [Action(str(label), f"{trying} {text}", listed=True) for label, text in draft.choices]
    if draft.is_whole:
        actions.append(Action(CONFIRM, confirming))
    if draft.undo is not None:
        actions.append(Action("Undo", f"{trying} {draft.undo}".strip()))
    return tuple(actions)


class File(Struct, frozen=True):
    """An attachment. It is made from `text`, by the ending of `name`, when it is sent."""

    name: str
    text: str


class Regarding(Struct, frozen=True, omit_defaults=True):
    """What a notice is about, and so what an answer to it is about."""

    match: int = 0
    revision: int | None = None
    request: int = 0  # the request that `yes` confirms
    lesson: int = 0  # in place of a match, so that an answer to a lesson is never played in one

    @property
    def numbers(self) -> tuple[int, int, int]:
        """All that a mail's token or a button has to carry."""
        return self.match, self.revision or self.lesson, self.request

    @classmethod
    def from_numbers(cls, match: int, place: int, request: int) -> "Regarding":
        return cls(match, place, request) if match else cls(request=request, lesson=place)


class Notice(Struct, frozen=True, omit_defaults=True):
    subject: str
    paragraphs: tuple[str, ...]  # notation and commands stand in `backticks`; no other markup
    quote: str = ""  # a player's own words
    board: Board | None = None
    facts: tuple[tuple[str, str], ...] = ()
    actions: tuple[Action, ...] = ()
    listing: str = ""  # a record or a table, in a fixed-width font
    files: tuple[File, ...] = ()
    regarding: Regarding = Regarding()
    private: bool = False  # never to be shown where others can read it
    passing: bool = False  # a step of a dialogue, which the next step may replace
