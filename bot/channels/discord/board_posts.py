"""A board cut down to a phone's screen, and the views that show the rest of it in private."""

from enum import StrEnum

from msgspec.structs import replace

from bot.channels.discord import controls, phrasing
from bot.channels.discord.controls import CARD, VIEW
from bot.commands import COMMANDS
from bot.commands.declaration import Role
from bot.notice import POSITION, ROLL, Action, Call, Notice, button, call
from bot.referee.context import Context
from engine import Side, find_game
from engine.sentence import Sentence

FORM = f"{CARD}form"
MOST_IN_MENUS = 3 * controls.MOST_CHOICES  # the buttons need the other two rows
_STATUS = ("turn-yours", "turn-theirs", "offer-stands", "note-shown")  # under every board


class View(StrEnum):
    NONE = ""
    RECORD = "record"
    POSITION = "position"
    TEXT = "text"
    WHITE = "white"
    BLACK = "black"
    MORE = "more"

    @property
    def call(self) -> Call:
        """What it asks of the referee, who decides who may see it."""
        return Call("transcript" if self == View.RECORD else "board")


def shows_game(notice: Notice) -> bool:
    """Whether it has a match's board as it stood: no preview, and no look back."""
    labels = [label for label, _ in notice.facts]
    return bool(notice.board and notice.regarding.revision and POSITION in labels)


def adapt(context: Context, notice: Notice, view: View) -> Notice:
    if shows_game(notice):
        notice = _adapt_board(context, notice, View.NONE if notice.refusal else view)
    if notice.regarding.match and not notice.actions:  # a reply to it then says which board it saw
        return replace(notice, actions=(button("button-board", "board"),))
    return notice


def _adapt_board(context: Context, notice: Notice, view: View) -> Notice:
    assert notice.board
    bare = replace(notice, paragraphs=(), board=None, facts=(), actions=(), listing="")
    if notice.refusal and phrasing.key_of(notice.paragraphs[0]) != "board-out-of-date":
        said = (it for it in notice.paragraphs if phrasing.key_of(it) not in _STATUS)
        return replace(bare, paragraphs=tuple(said))
    if view == View.POSITION:
        return replace(bare, facts=tuple(it for it in notice.facts if it[0] in (POSITION, ROLL)))
    if view == View.TEXT:
        return replace(bare, board=notice.board, paragraphs=notice.paragraphs)
    if view == View.MORE:
        return replace(bare, paragraphs=notice.paragraphs, actions=_more(context, notice))
    if view in (View.WHITE, View.BLACK):
        viewer = Side.WHITE if view == View.WHITE else Side.BLACK
        notice = replace(notice, board=replace(notice.board, viewer=viewer))
    others = [each for each in notice.actions if not _is_replaced(each)]
    return replace(notice, actions=(*_moves(notice), *others, *_views(notice)))


def _is_replaced(action: Action) -> bool:
    return _is_move(action) or action.call.command in ("moves", "transcript")


def _is_move(action: Action) -> bool:
    return COMMANDS[action.call.command].role in (Role.MOVE, Role.PREVIEW)


def _moves(notice: Notice) -> list[Action]:
    """A choice shows its move, and never plays it: a thumb slips easily."""
    board = notice.board
    if not (board and any(map(_is_move, notice.actions))):
        return []
    whole = [each for each in notice.actions if each.listed and _is_move(each)]
    choices = [(each.label, each.call.arguments["move"]) for each in whole]
    if not 0 < len(choices) <= MOST_IN_MENUS:
        position = find_game(board.game, board.rules).position(board.position)
        choices = [(each.label, each.text) for each in position.draft("", board.dice).choices]
    menu = [Action(label, call("try", move=move), listed=True) for label, move in choices]
    return [*menu, controls.own("button-type-move", FORM)]


def _views(notice: Notice) -> list[Action]:
    assert notice.board
    other = View.BLACK if notice.board.viewer == Side.WHITE else View.WHITE
    views = {
        "button-record": View.RECORD,
        "button-position": View.POSITION,
        "button-as-text": View.TEXT,
        "button-flip": other,
    }
    views |= {} if notice.board.result else {"button-more": View.MORE}
    return [controls.own(key, VIEW + view) for key, view in views.items()]


def _more(context: Context, notice: Notice) -> tuple[Action, ...]:
    match = context.store.matches[notice.regarding.match]
    if notice.on_turn is None:  # the game is over, or the reader only watches
        return ()
    with_computer = any(person.level for person in context.players(match))
    offer = button("button-hint", "hint") if with_computer else button("button-draw", "draw")
    back = [Action(Sentence("button-takeback"), Call("takeback"))] * (not match.tournament)
    return button("button-moves", "moves"), offer, *back, button("button-resign", "resign")
