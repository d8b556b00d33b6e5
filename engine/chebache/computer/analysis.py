"""Evaluates turns: by the network alone, or by the best reply to each of the 21 rolls."""

from collections.abc import Iterator, Sequence
from itertools import islice
from time import perf_counter
from typing import Final, NamedTuple

import numpy as np

from engine.chebache.computer.features import Floats
from engine.chebache.computer.network import BATCH, CERTAIN, chances, trained
from engine.chebache.position import ChebachePosition
from engine.chebache.rules.board import Board, flip, is_over
from engine.chebache.rules.generator import legal_turns
from engine.chebache.rules.turn import Turn
from engine.game import Roll

_ROLLS: Final = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]
_ODDS: Final = np.array([(1 if high == low else 2) / 36 for high, low in _ROLLS])


class Candidate(NamedTuple):
    turn: Turn
    score: float


class Analysis:
    """The analysis of one position, within a time limit."""

    def __init__(self, position: ChebachePosition, seconds: float) -> None:
        self._network = trained(position.game.name)
        self._deadline = perf_counter() + seconds
        self._board = position.board
        self._basic = position.basic

    def ranked_turns(self, roll: Roll) -> list[Candidate]:
        """The legal turns, best first. Where time runs out, those that were seen."""
        found: list[Candidate] = []
        for turns, scores in self._batches(self._board, roll):
            found += map(Candidate, turns, scores.tolist(), strict=True)
            if self._is_late():
                break
        return sorted(found, key=lambda candidate: candidate.score, reverse=True)

    def chance(self, result: Board) -> float:
        """The network's chance of winning for the side whose turn left this board."""
        return float(chances(self._network.scores([result]))[0])

    def look_ahead(self, turns: Sequence[Turn]) -> list[float]:
        """The chance of winning after each turn, for as many of them as there is time for."""
        found: list[float] = []
        for turn in turns:
            if is_over(turn.result):
                found.append(self.chance(turn.result))
            elif (theirs := self.before_roll(flip(turn.result))) is not None:
                found.append(1 - theirs)
            else:
                break
        return found

    def before_roll(self, board: Board) -> float | None:
        """The chance of the side to move, over all its rolls; None if time runs out."""
        if self._is_late():
            return None
        best = np.full(len(_ROLLS), -CERTAIN, np.float32)  # a roll with no legal turn loses
        for index, roll in enumerate(_ROLLS):
            for _, scores in self._batches(board, roll):
                best[index] = max(best[index], scores.max())
                if self._is_late():
                    return None
        return float(chances(best) @ _ODDS)

    def _batches(self, board: Board, roll: Roll) -> Iterator[tuple[list[Turn], Floats]]:
        """A roll can have thousands of turns, so callers look at the clock between batches."""
        turns = legal_turns(board, roll, self._basic)
        while batch := list(islice(turns, BATCH)):
            yield batch, self._network.scores([turn.result for turn in batch])

    def _is_late(self) -> bool:
        return perf_counter() > self._deadline
