"""Plays typed steps on the board, trying each die, without listing all the legal turns."""

from typing import NamedTuple

from engine.chebache.notation.parser import Route
from engine.chebache.rules.board import Board, is_over
from engine.chebache.rules.moves import steps
from engine.chebache.rules.path import FINISH
from engine.chebache.rules.roll import choices
from engine.chebache.rules.stacks import KING, MEN, Stack
from engine.chebache.rules.turn import Path
from engine.game import Roll


class Progress(NamedTuple):
    """How far the typed steps have been followed."""

    path: Path
    board: Board
    dice: Roll  # still to play
    routes: tuple[Route, ...]  # still to follow
    between: int = 0  # the steps that have ended on a space which the player did not name


class Leniency(NamedTuple):
    """How freely a text is read."""

    shortcuts: bool  # `2/9` may stand for two steps or more
    loose: bool  # the steps may come in any order, and a lone King need not be named


# The first of these that finds a legal turn decides, so a turn in full is never read another way.
LENIENCIES = (Leniency(False, False), Leniency(True, False), Leniency(True, True))


def follow(start: Progress, leniency: Leniency, basic: bool) -> list[Progress]:
    """Every state that the routes lead through, with the order in which they were typed first."""
    found: dict[tuple[Board, Roll, tuple[Route, ...]], Progress] = {}
    pending = [start]
    while pending:
        now = pending.pop()
        key = now.board, now.dice, now.routes
        if key not in found:
            found[key] = now
            if now.routes and not is_over(now.board):
                pending += reversed(_next_states(now, leniency, basic))
    return list(found.values())


def meant_pieces(route: Route, board: Board) -> Stack:
    """The pieces that the player means: a King that has no man with it need not be named."""
    stack = board[route.spaces[0]]
    return KING if stack and not stack & MEN and not route.marked else route.group


def _next_states(now: Progress, leniency: Leniency, basic: bool) -> list[Progress]:
    found: list[Progress] = []
    for index, route in enumerate(now.routes if leniency.loose else now.routes[:1]):
        origin, goal = route.spaces[:2]
        if origin == FINISH:
            continue
        piece = meant_pieces(route, now.board) if leniency.loose else route.group
        for die, rest in choices(now.dice):
            for step in steps(now.board, die, basic, [origin]):
                target = step[1]
                if step[2] != piece:
                    continue
                if target == goal:
                    spaces = route.spaces[1:]
                elif leniency.shortcuts and _is_on_the_way(origin, target, goal, now.dice):
                    spaces = (target, *route.spaces[1:])
                else:
                    continue
                ahead = (Route(spaces, piece, True),) if len(spaces) > 1 else ()
                routes = now.routes[:index] + ahead + now.routes[index + 1 :]
                between = now.between + (target != goal)
                found.append(Progress((*now.path, step), step[3], rest, routes, between))
    return found


def _is_on_the_way(origin: int, target: int, goal: int, dice: Roll) -> bool:
    if min(origin, goal) < target < max(origin, goal):
        return True
    # One die out and the other back, as in `8/11` with 5 and 2. A distance that one die covers is
    # never read so: that player has more likely forgotten the other die.
    return len(set(dice)) == 2 and origin != goal and abs(goal - origin) not in dice
