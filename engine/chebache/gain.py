"""Says what a turn gains, from what can be seen on the board."""

from collections.abc import Iterator
from typing import Final

from engine.chebache.rules.board import (
    Board,
    controlled,
    flip,
    is_home,
    lead,
    lone_men,
    threatened,
    threatened_kings,
)
from engine.chebache.rules.path import FINISH
from engine.chebache.rules.stacks import KINGS, MEN, count
from engine.chebache.rules.turn import Turn, attacks, trapped
from engine.sentence import Sentence, all_of
from engine.side import Side

_MOST_GAINS: Final = 2  # beside the race


def gain(board: Board, side: Side, turn: Turn, rival: Turn | None) -> Sentence:
    if is_home(turn.result):
        return Sentence("chebache-gain", gains=Sentence("chebache-gain-win"))
    gains = list(_gains(board, side, turn))
    if rival:
        shared = list(_gains(board, side, rival))
        gains = [each for each in gains if each not in shared]
    otherwise = rival.result if rival else board
    if lone_men(turn.result) < lone_men(otherwise):
        gains.append(Sentence("chebache-gain-safety"))
    gains = gains[:_MOST_GAINS]
    if (spaces := lead(turn.result) - lead(otherwise)) > 0:
        key = "chebache-gain-over-rival" if rival else "chebache-gain-race"
        gains.append(Sentence(key, spaces=spaces))
    return Sentence("chebache-gain", gains=all_of(gains or [Sentence("chebache-gain-placing")]))


def _gains(board: Board, side: Side, turn: Turn) -> Iterator[Sentence]:
    """The weightiest first."""
    after, theirs = turn.result, flip(turn.result)
    defenders = [attack.defenders for attack in attacks(board, turn.path)]
    if any(stack & KINGS for stack in defenders):
        yield Sentence("chebache-gain-king")
    if threatened_kings(theirs):
        yield Sentence("chebache-gain-king-threat", side=side.key)
    if threatened(board) and not trapped(board, turn):
        yield Sentence("chebache-gain-escape")
    if men := sum(stack & MEN for stack in defenders):
        yield Sentence("chebache-gain-attack", side=side.key, count=men)
    if threatened(theirs) and not threatened_kings(theirs):
        yield Sentence("chebache-gain-threat", side=side.key)
    if set(controlled(theirs)) - set(controlled(flip(board))):
        yield Sentence("chebache-gain-chebache")
    if set(controlled(board)) - set(controlled(after)):
        yield Sentence("chebache-gain-break", side=side.key)
    if home := count(after[FINISH]) - count(board[FINISH]):
        yield Sentence("chebache-gain-finish", count=home)
