"""Describes a turn in sentences."""

from collections.abc import Iterator

from engine.chebache.facts import journey, pieces, rolled
from engine.chebache.rules.board import Board, controlled, flip, is_home, threatened
from engine.chebache.rules.turn import Run, Turn, attacks, runs, trapped
from engine.sentence import Sentence, all_of, joined
from engine.side import Side


def description(board: Board, side: Side, turn: Turn) -> Sentence:
    if turn.loses_king:
        spaces = [space for space, _ in trapped(board, turn)]
        return Sentence(
            "chebache-turn-king-lost",
            side=side.key,
            spaces=all_of(spaces),
            kings=len(spaces),
            **rolled(turn.roll),
        )
    return joined(
        [_steps(board, side, turn), *_events(board, side, turn), *_result(board, side, turn)]
    )


def _steps(board: Board, side: Side, turn: Turn) -> Sentence:
    if not turn.path:
        return Sentence("chebache-turn-no-step", side=side.key, **rolled(turn.roll))
    steps, *later = map(_step, runs(board, turn.path))
    for step in later:
        steps = Sentence("chebache-turn-then", earlier=steps, next=step)
    return Sentence("chebache-turn-moved", side=side.key, steps=steps, **rolled(turn.roll))


def _step(run: Run) -> Sentence:
    return Sentence("chebache-turn-step", **journey(run.origin, run.target), **pieces(run.group))


def _events(board: Board, side: Side, turn: Turn) -> Iterator[Sentence]:
    """The attacks, the jump and the trapping, in the order in which they happen."""
    for space, defenders, sacrificed in attacks(board, turn.path):
        yield Sentence("chebache-turn-attack", side=side.key, space=space, **pieces(defenders))
        if sacrificed:
            yield Sentence("chebache-turn-sacrifice", side=side.key, men=sacrificed)
    if turn.leap:
        origin, target, group, _ = turn.leap
        yield Sentence(
            "chebache-turn-jump", side=side.key, **journey(origin, target), **pieces(group)
        )
    for space, stack in trapped(board, turn):
        yield Sentence("chebache-turn-trapped", side=side.key, space=space, **pieces(stack))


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
