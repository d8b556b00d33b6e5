"""Describes a turn in sentences, in the numbers of either side."""

from collections.abc import Callable, Iterator

from engine.chebache.facts import Facts, journey, pieces, rolled, seen_by_opponent
from engine.chebache.rules.board import Board, controlled, flip, is_home, threatened
from engine.chebache.rules.turn import Run, Turn, attacks, runs, trapped
from engine.sentence import Item, Sentence, all_of, joined
from engine.side import Side

Naming = Callable[[int], Item]  # what the reader calls one of the mover's spaces


def description(board: Board, side: Side, turn: Turn, viewer: Side) -> Sentence:
    def named(space: int) -> Item:
        return space if viewer is side else seen_by_opponent(side, space)

    if turn.loses_king:
        spaces = [space for space, _ in trapped(board, turn)]
        return Sentence(
            "chebache-turn-king-lost",
            side=side.key,
            spaces=all_of(map(named, spaces)),
            kings=len(spaces),
            **rolled(turn.roll),
        )
    steps = _steps(board, side, turn, named)
    return joined([steps, *_events(board, side, turn, named), *_result(board, side, turn)])


def _steps(board: Board, side: Side, turn: Turn, named: Naming) -> Sentence:
    if not turn.path:
        return Sentence("chebache-turn-no-step", side=side.key, **rolled(turn.roll))
    steps, *later = (_step(run, named) for run in runs(board, turn.path))
    for step in later:
        steps = Sentence("chebache-turn-then", earlier=steps, next=step)
    return Sentence("chebache-turn-moved", side=side.key, steps=steps, **rolled(turn.roll))


def _step(run: Run, named: Naming) -> Sentence:
    way = _way(run.origin, run.target, named)
    return Sentence("chebache-turn-step", **way, **pieces(run.group))


def _way(origin: int, target: int, named: Naming) -> Facts:
    return journey(origin, target) | {"origin": named(origin), "target": named(target)}


def _events(board: Board, side: Side, turn: Turn, named: Naming) -> Iterator[Sentence]:
    """The attacks, the jump and the trapping, in the order in which they happen."""
    for space, defenders, sacrificed in attacks(board, turn.path):
        yield Sentence(
            "chebache-turn-attack", side=side.key, space=named(space), **pieces(defenders)
        )
        if sacrificed:
            yield Sentence("chebache-turn-sacrifice", side=side.key, men=sacrificed)
    if turn.leap:
        origin, target, group, _ = turn.leap
        yield Sentence(
            "chebache-turn-jump", side=side.key, **_way(origin, target, named), **pieces(group)
        )
    for space, stack in trapped(board, turn):
        yield Sentence("chebache-turn-trapped", side=side.key, space=named(space), **pieces(stack))


def _result(board: Board, side: Side, turn: Turn) -> Iterator[Sentence]:
    """The threats and the new chebaches that the turn leaves, and the end of the game."""
    theirs = flip(turn.result)
    for space in controlled(theirs):
        if space in threatened(theirs):
            yield Sentence("chebache-turn-threat", side=side.key, space=space)
        elif space not in controlled(flip(board)):
            yield Sentence("chebache-turn-chebache", side=side.key, space=space)
    for whose, view in ((side, turn.result), (side.other, theirs)):
        if is_home(view):
            yield Sentence("chebache-turn-home", side=whose.key)
