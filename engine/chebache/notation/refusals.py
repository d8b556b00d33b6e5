"""Explains why a typed turn cannot be played. Whether it can is decided in `rules`."""

from engine.chebache.facts import alternatives, pieces, rolled
from engine.chebache.notation.parser import Route
from engine.chebache.notation.typed_steps import Progress, meant_pieces
from engine.chebache.notation.writer import write_move, write_step
from engine.chebache.rules.board import (
    FACING,
    Board,
    controlled,
    is_over,
    is_rearmost,
    threatened_kings,
)
from engine.chebache.rules.generator import usable
from engine.chebache.rules.moves import JUMP_ORIGINS, jumps, may_retreat, steps
from engine.chebache.rules.path import CROSSINGS, FINISH, START
from engine.chebache.rules.roll import choices, to_play
from engine.chebache.rules.stacks import (
    GROUPS,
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
from engine.game import Roll
from engine.sentence import Sentence, all_of, code, joined
from engine.side import Side


def too_many(typed: int, roll: Roll, basic: bool) -> Sentence:
    refusal = Sentence(
        "chebache-too-many-steps", typed=typed, steps=len(to_play(roll)), **rolled(roll)
    )
    return refusal if basic else joined([refusal, Sentence("chebache-jump-hint")])


def dice_unused(used: int, owed: int, roll: Roll) -> Sentence:
    refusal = Sentence("chebache-dice-unused", used=used, owed=owed, **rolled(roll))
    return joined([Sentence("chebache-doubles-hint"), refusal]) if roll[0] == roll[1] else refusal


def short_attack(board: Board, side: Side) -> Sentence:
    space = next(at for at in CROSSINGS if board[at] and board[FACING[at]])
    defenders = board[FACING[space]]
    return Sentence(
        "chebache-light-attack",
        side=side.key,
        space=space,
        weight=weigh(unpack(defenders)),
        **pieces(defenders),
        **pieces(board[space], "moving_"),
    )


def king_trapped(board: Board, side: Side) -> Sentence:
    return Sentence("chebache-king-trapped", side=side.key, space=threatened_kings(board)[0])


def dead_end(begun: Progress, owed: int, side: Side, basic: bool) -> Sentence:
    """Why no legal turn begins with these steps, though each of them can be made."""
    if len(begun.path) + usable(begun.board, begun.dice, basic) < owed:
        return Sentence("chebache-dead-end", owed=owed)
    return king_trapped(begun.board, side)


def lost(board: Board, roll: Roll) -> Sentence:
    spaces = threatened_kings(board)
    return Sentence("chebache-lost", spaces=all_of(spaces), kings=len(spaces), **rolled(roll))


def route(stuck: Progress, side: Side, basic: bool) -> Sentence:
    """Why the first of the routes that remain cannot be followed."""
    origin, target, *_ = stuck.routes[0].spaces
    piece = meant_pieces(stuck.routes[0], stuck.board)
    return _stepping(stuck.board, stuck.dice, origin, target, piece, side, basic)


def _stepping(
    board: Board, dice: Roll, origin: int, target: int, piece: Stack, side: Side, basic: bool
) -> Sentence:
    step = code(write_step(origin, target, piece))
    if is_over(board):
        return Sentence("chebache-already-over")
    if reason := _leaving(board, origin, target, piece, side, basic):
        return reason
    if not dice:
        return Sentence("chebache-no-die-left", step=step)
    distance = abs(target - origin)
    if distance in dice:
        return _landing(board, target, piece, side)
    if target == FINISH and max(dice) > distance and not is_rearmost(board, origin):
        return Sentence("chebache-exact-count", distance=distance, space=origin)
    totals = [sum(dice[:count]) for count in range(2, len(dice) + 1)]
    if distance in totals or (target == FINISH and sum(dice) > distance):
        reasons = [
            _by_way_of(board, die, rest, origin, target, piece, side, basic)
            for die, rest in choices(dice)
        ]
        if len(set(reasons)) == 1:
            return reasons[0]
        return joined(
            Sentence("chebache-with-die-first", die=die, refusal=reason)
            for die, reason in zip(dice, reasons, strict=True)
        )
    left = all_of(Sentence("chebache-wrong-distance-die", die=die) for die in dice)
    return Sentence(
        "chebache-wrong-distance", step=step, distance=distance, dice=left, count=len(dice)
    )


def _by_way_of(
    board: Board,
    die: int,
    rest: Roll,
    origin: int,
    target: int,
    piece: Stack,
    side: Side,
    basic: bool,
) -> Sentence:
    """Why a piece that needs several dice does not get there when it starts with this one."""
    stop = origin + (die if target > origin else -die)
    for _, reached, moved, after in steps(board, die, basic, [origin]):
        if (reached, moved) == (stop, piece):
            return _stepping(after, rest, stop, target, piece, side, basic)
    return _landing(board, stop, piece, side)


def _leaving(
    board: Board, origin: int, target: int, piece: Stack, side: Side, basic: bool
) -> Sentence | None:
    """Why the piece cannot set off that way; None if it can."""
    stack = board[origin]
    if origin == target:
        return Sentence("chebache-same-space")
    if origin == FINISH:
        return Sentence("chebache-out-of-finish")
    if not stack:
        return Sentence("chebache-no-piece", space=origin)
    if board[FACING[origin]]:
        return short_attack(board, side)
    if piece == KING and not stack & KINGS:
        return Sentence("chebache-no-king", space=origin)
    if origin != START and unpack(stack)[-1] != unpack(piece):
        if piece == KING:
            return Sentence("chebache-king-covered", space=origin)
        return Sentence(
            "chebache-king-on-top", space=origin, step=code(write_step(origin, target, KING))
        )
    if piece == MAN and not stack & MEN:
        return Sentence("chebache-no-man", space=origin)
    if target > origin:
        return None
    if basic:
        return Sentence("chebache-basic-no-backward")
    if target == START:
        return Sentence("chebache-into-start")
    return None if may_retreat(origin, piece) else Sentence("chebache-not-from-tivit", space=origin)


def _landing(board: Board, target: int, group: Stack, side: Side) -> Sentence:
    if target in controlled(board):
        return Sentence("chebache-controlled", side=side.key, space=target)
    there = board[target]
    return Sentence("chebache-no-room", space=target, **pieces(there), **pieces(group, "moving_"))


def jump(board: Board, typed: Route, side: Side, basic: bool) -> Sentence:
    """Why the jump cannot be made on the board that the steps leave."""
    if basic:
        return Sentence("chebache-basic-no-jumps")
    if is_over(board):
        return Sentence("chebache-already-over")
    origin, target = typed.spaces
    reason = _jumping(board, origin, target, typed, side)
    found = jumps(board, [origin]) if origin in JUMP_ORIGINS else []
    others = [write_move(origin, "^", end, group) for _, end, group, _ in found[:4]]
    instead = Sentence("chebache-jump-instead", origin=origin, moves=alternatives(others))
    return joined([reason, instead]) if others else reason


def _jumping(board: Board, origin: int, target: int, typed: Route, side: Side) -> Sentence:
    stack = board[origin]
    if origin % 2 or target % 2 or origin == target:
        return Sentence("chebache-jump-odd-space")
    if origin == FINISH:
        return Sentence("chebache-out-of-finish")
    if target == START:
        return Sentence("chebache-into-start")
    if not stack:
        return Sentence("chebache-jump-no-piece", space=origin)
    group = meant_pieces(typed, board)
    if group not in dict((START_GROUPS if origin == START else GROUPS)[stack]):
        return Sentence(
            "chebache-jump-wrong-group",
            space=origin,
            stack=code(spell(stack)),
            group=code(spell(group)),
        )
    way = 1 if target > origin else -1
    for space in range(origin, target, 2 * way):
        end = space + 2 * way
        if not board[space + way]:
            return Sentence("chebache-jump-nothing-between", space=space + way)
        if way < 0 and not may_retreat(space, group):
            return Sentence("chebache-not-from-tivit", space=space)
        if end != FINISH and (end in controlled(board) or not JOINED[board[end]][group]):
            break
    return _landing(board, end, group, side)
