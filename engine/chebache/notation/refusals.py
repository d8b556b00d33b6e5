"""Explains why a typed turn cannot be played. Whether it can is decided in `rules`."""

from engine.chebache.notation.parser import Route
from engine.chebache.notation.typed_steps import Progress, meant_pieces
from engine.chebache.notation.writer import write_move, write_step
from engine.chebache.rules.board import (
    FACING,
    Board,
    controlled,
    is_over,
    is_rearmost,
    stack_at,
    threatened_kings,
)
from engine.chebache.rules.generator import usable
from engine.chebache.rules.moves import JUMP_ORIGINS, jumps, may_retreat, steps
from engine.chebache.rules.path import CROSSINGS, FINISH, START, TIVITS
from engine.chebache.rules.roll import choices, to_play
from engine.chebache.rules.stacks import (
    GROUPS,
    HEAVIEST,
    JOINED,
    KING,
    KINGS,
    MAN,
    MEN,
    START_GROUPS,
    Stack,
    spell,
    unpack,
    weigh,
)
from engine.chebache.words import NUMBERS, pieces, place, quoted, your
from engine.game import Roll, Side
from engine.words import listed

_OVER = (
    "The game ends as soon as a side has nothing outside Finish, so leave out what follows that."
)
_NO_RETURN = "Nothing goes back into Start."
_NO_LEAVING = "Nothing leaves Finish."


def too_many(asked: int, roll: Roll, basic: bool) -> str:
    hint = "" if basic else " A jump is written with `^`, like `4^6`."
    given = NUMBERS[len(to_play(roll))]
    return f"That is {asked} steps, but a roll of {listed(roll)} gives {given}.{hint}"


def dice_unused(used: int, owed: int, roll: Roll) -> str:
    count = f"{NUMBERS[owed]} step{'s' * (owed > 1)}"
    doubles = "Doubles give four steps. " if roll[0] == roll[1] else ""
    return (
        f"{doubles}You must use as many dice as you can: with {listed(roll)} you can make "
        f"{count}, and you gave {NUMBERS[used] if used else 'none'}."
    )


def short_attack(board: Board, side: Side) -> str:
    space = next(at for at in CROSSINGS if stack_at(board, at) and stack_at(board, FACING[at]))
    defenders = stack_at(board, FACING[space])
    return (
        f"{side.other.colour} has {pieces(defenders)} on {your(space)}, so "
        f"{pieces(stack_at(board, space), 'one')} cannot land there. It takes attackers who weigh "
        f"at least {weigh(unpack(defenders))} together (a man weighs 1, a King 2)."
    )


def king_trapped(board: Board, side: Side) -> str:
    return (
        f"That leaves your King trapped on {your(threatened_kings(board)[0])}, which "
        f"{side.other.colour}'s chebache controls. Move it, or break the chebache by an attack."
    )


def dead_end(begun: Progress, owed: int, side: Side, basic: bool) -> str:
    """Why no legal turn begins with these steps, though each of them can be made."""
    if len(begun.path) + usable(begun.board, begun.dice, basic) < owed:
        return (
            f"You must use as many dice as you can, here {NUMBERS[owed]}, and after that "
            "beginning you could not."
        )
    return king_trapped(begun.board, side)


def lost(board: Board, roll: Roll) -> str:
    kings = listed(threatened_kings(board))
    return f"No turn with {listed(roll)} frees your King on {kings}, so the game is lost."


def route(stuck: Progress, side: Side, basic: bool) -> str:
    """Why the first of the routes that remain cannot be followed."""
    origin, target, *_ = stuck.routes[0].spaces
    piece = meant_pieces(stuck.routes[0], stuck.board)
    return _stepping(stuck.board, stuck.dice, origin, target, piece, side, basic)


def _stepping(
    board: Board, dice: Roll, origin: int, target: int, piece: Stack, side: Side, basic: bool
) -> str:
    step = write_step(origin, target, piece)
    if is_over(board):
        return _OVER
    if reason := _leaving(board, origin, target, piece, side, basic):
        return reason
    if not dice:
        return f"Your other steps use up the dice, so none is left for `{step}`."
    distance = abs(target - origin)
    if distance in dice:
        return _landing(board, target, piece, side)
    if target == FINISH and max(dice) > distance and not is_rearmost(board, origin):
        return (
            f"Finish is {distance} from {your(origin)}. It needs the exact count while you have "
            "a piece further back."
        )
    totals = [sum(dice[:count]) for count in range(2, len(dice) + 1)]
    if distance in totals or (target == FINISH and sum(dice) > distance):
        reasons = [
            _by_way_of(board, die, rest, origin, target, piece, side, basic)
            for die, rest in choices(dice)
        ]
        if len(set(reasons)) == 1:
            return reasons[0]
        return " ".join(
            f"With the {die} first: {reason}" for die, reason in zip(dice, reasons, strict=True)
        )
    left = listed(f"a {die}" for die in dice)
    return f"`{step}` is a distance of {distance}, but what you have left for it is {left}."


def _by_way_of(
    board: Board,
    die: int,
    rest: Roll,
    origin: int,
    target: int,
    piece: Stack,
    side: Side,
    basic: bool,
) -> str:
    """Why a piece that needs several dice does not get there when it starts with this one."""
    stop = origin + (die if target > origin else -die)
    for _, reached, moved, after in steps(board, die, basic, (origin,)):
        if (reached, moved) == (stop, piece):
            return _stepping(after, rest, stop, target, piece, side, basic)
    return _landing(board, stop, piece, side)


def _leaving(board: Board, origin: int, target: int, piece: Stack, side: Side, basic: bool) -> str:
    """Why the piece cannot set off that way; empty if it can."""
    stack = stack_at(board, origin)
    if origin == target:
        return "A step must end on another space. For a step out and back, name the space between."
    if origin == FINISH:
        return _NO_LEAVING
    if not stack:
        return f"You have no piece {_on(origin)} to move. Use the numbers of your own path."
    if stack_at(board, FACING[origin]):
        return short_attack(board, side)
    if piece == KING and not stack & KINGS:
        return f"You have no King {_on(origin)}."
    if origin != START and unpack(stack)[-1] != unpack(piece):
        if piece == KING:
            return f"Only the top piece of a stack steps, and your King on {origin} is under a man."
        return (
            f"Only the top piece of a stack steps, and on {your(origin)} that is a King. "
            f"Its step is written `{write_step(origin, target, KING)}`."
        )
    if piece == MAN and not stack & MEN:
        return f"You have no man {_on(origin)}."
    if target > origin:
        return ""
    if basic:
        return "The basic game has no backward steps."
    if target == START:
        return _NO_RETURN
    return "" if may_retreat(origin, piece) else _retreat(origin)


def _retreat(origin: int) -> str:
    return f"A man goes backward only from a Tivit ({listed(TIVITS, 'or')}), not from {origin}."


def _landing(board: Board, target: int, group: Stack, side: Side) -> str:
    if target in controlled(board):
        return f"{side.other.colour}'s chebache controls {your(target)}, so nothing can land there."
    return (
        f"You have {pieces(stack_at(board, target))} on {your(target)}, so there is no room for "
        f"{pieces(group)}: a stack weighs {HEAVIEST} at most (a man weighs 1, a King 2)."
    )


def _on(space: int) -> str:
    return f"{'in' if space == START else 'on'} {your(space)}"


def jump(board: Board, typed: Route, side: Side, basic: bool) -> str:
    """Why the jump cannot be made on the board that the steps leave."""
    if basic:
        return "The basic game has no jumps."
    if is_over(board):
        return _OVER
    origin, target = typed.spaces
    reason = _jumping(board, origin, target, typed, side)
    found = jumps(board, (origin,)) if origin in JUMP_ORIGINS else []
    others = [write_move(origin, "^", end, group) for _, end, group, _ in found[:4]]
    return f"{reason} From {place(origin)} you could jump {quoted(others)}." if others else reason


def _jumping(board: Board, origin: int, target: int, typed: Route, side: Side) -> str:
    stack = stack_at(board, origin)
    if origin % 2 or target % 2 or origin == target:
        return "A jump goes from one even space to another, over intersections that you hold."
    if origin == FINISH:
        return _NO_LEAVING
    if target == START:
        return _NO_RETURN
    if not stack:
        return f"The jump comes after the steps, and by then you have no piece {_on(origin)}."
    group = meant_pieces(typed, board)
    if group not in dict((START_GROUPS if origin == START else GROUPS)[stack]):
        return (
            f"After the steps you have `{spell(stack)}` {_on(origin)}, written from bottom to top, "
            f"so `{spell(group)}` cannot jump from there."
        )
    way = 1 if target > origin else -1
    for space in range(origin, target, 2 * way):
        end = space + 2 * way
        if not stack_at(board, space + way):
            return (
                f"You jump only over your own pieces, and after the steps none is on {space + way}."
            )
        if way < 0 and not may_retreat(space, group):
            return _retreat(space)
        if end != FINISH and (
            end in controlled(board) or group not in JOINED[stack_at(board, end)]
        ):
            break
    return _landing(board, end, group, side)
