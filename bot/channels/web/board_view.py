"""What a page shows of one position: the board, the turn being built, and what can follow."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from urllib.parse import urlencode

from bot.store.rows import Match, PlayedTurn
from bot.views import boards
from bot.views.boards import Scene
from engine import MoveError, Position
from engine.game import Draft
from engine.sentence import Item

LONGEST_DRAFT = 200
# These list the moves, which the page shows on the board.
_SHOWN_ON_BOARD = {"chebache-draft-next-step"}


class Address(NamedTuple):
    """Of a page, with what its every link has to keep."""

    path: str
    kept: dict[str, object]

    def with_query(self, **query: object) -> str:
        given = {key: value for key, value in (self.kept | query).items() if value != ""}
        return f"{self.path}?{urlencode(given)}" if given else self.path


class Tap(NamedTuple):
    origin: str
    target: str
    label: Item
    url: str


class BoardView(NamedTuple):
    scene: Scene
    taps: Sequence[Tap] = ()
    draft: str = ""
    is_whole: bool = False
    undo: str = ""  # the address of the page without the last step
    remarks: Sequence[Item] = ()


class RecordLine(NamedTuple):
    number: int
    label: str
    text: str


def draft_view(scene: Scene, text: str, address: Address) -> BoardView:
    """The side to move is putting a turn together. A draft that does not fit is left out."""
    start, dice = scene.position, scene.dice
    try:
        draft: Draft = start.draft(text[:LONGEST_DRAFT], dice)
    except MoveError as error:
        fresh = draft_view(scene, "", address) if text else BoardView(scene)
        return fresh._replace(remarks=[error.sentence])
    taps = [
        Tap(step.origin, step.target, step.label, address.with_query(draft=step.text))
        for step in boards.steps(start, draft, dice)
    ]
    if draft.undo is None and not draft.is_whole:
        return BoardView(scene, taps)
    last = None if draft.turn is None else (start, draft.turn)
    return BoardView(
        scene._replace(position=draft.position, dice=draft.dice, last=last, trying=start.side),
        taps,
        draft.text,
        draft.is_whole,
        "" if draft.undo is None else address.with_query(draft=draft.undo),
        [remark for remark in draft.remarks if remark.key not in _SHOWN_ON_BOARD],
    )


def line_view(
    scene: Scene, line: list[str], address: Address, between: str = " "
) -> tuple[BoardView, list[str]]:
    """A line of turns, as far as it is legal. In a game without dice, each tap adds one to it."""
    position, last, legal = scene.position, scene.last, list[str]()
    for text in line:
        try:
            turn = position.read(text)
        except MoveError:
            break
        legal.append(position.write(turn))
        position, last = position.play(turn), (position, turn)
    is_open = not (position.game.dice or position.outcome())
    steps = boards.steps(position, position.draft(), ()) if is_open else []
    taps = [
        Tap(
            it.origin, it.target, it.label, address.with_query(line=between.join([*legal, it.text]))
        )
        for it in steps
    ]
    undo = address.with_query(line=between.join(legal[:-1])) if legal else ""
    shown = scene._replace(position=position, last=last, trying=position.side)
    return BoardView(shown, taps, " ".join(legal), undo=undo), legal


def position_after(match: Match, turns: Sequence[PlayedTurn]) -> tuple[Position[Any], Any]:
    """The position after these first turns of a match, and the `last` of its scene."""
    if not turns:
        return match.start, None
    before = match.game.position(turns[-1].before)
    turn = before.read(turns[-1].text)
    return before.play(turn), (before, turn)


def record_lines(match: Match, turns: Sequence[PlayedTurn]) -> list[RecordLine]:
    # A label depends only on the number and on who is to move, so two positions give them all.
    by_side = {turn.side: match.game.position(turn.before) for turn in turns[:2]}
    return [RecordLine(it.number, by_side[it.side].label(it.number), it.text) for it in turns]
