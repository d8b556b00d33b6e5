"""Evaluates turns: by the networks alone, or by the best reply to each of the 21 rolls."""

from collections.abc import Iterable, Sequence
from itertools import batched, chain, pairwise
from operator import attrgetter
from time import perf_counter
from typing import NamedTuple

import numpy as np

from engine.chebache.computer.features import cells_of
from engine.chebache.computer.network import BATCH, CERTAIN, SHORTLIST, chances, trained
from engine.chebache.computer.rolls import ODDS, ROLLS
from engine.chebache.position import ChebachePosition
from engine.chebache.rules.board import Board, flip, is_over
from engine.chebache.rules.generator import legal_turns, results
from engine.chebache.rules.turn import Turn
from engine.game import Roll


class Candidate(NamedTuple):
    turn: Turn
    score: float


class Analysis:
    """The analysis of one position, within a time limit."""

    def __init__(self, position: ChebachePosition, seconds: float) -> None:
        self._networks = trained(position.game.name)
        self._deadline = perf_counter() + seconds
        self._board = position.board
        self._basic = position.basic

    def ranked_turns(self, roll: Roll) -> list[Candidate]:
        """The legal turns, best first. Where time runs out, those that were seen.

        Both networks score the shortlist, which comes first. The small one alone scores the rest.
        """
        found: list[Candidate] = []
        for batch in batched(legal_turns(self._board, roll, self._basic), BATCH, strict=False):
            scores = self._networks.small.scores(cells_of([turn.result for turn in batch]))
            found += map(Candidate, batch, scores.tolist(), strict=True)
            if self._is_late():
                break
        if not found:
            return []
        found = _best_first(found)
        shortlist = [turn for turn, _ in found[:SHORTLIST]]
        _, joint = self._networks.scores([turn.result for turn in shortlist])
        found[:SHORTLIST] = _best_first(map(Candidate, shortlist, joint.tolist(), strict=True))
        return found

    def chance(self, result: Board) -> float:
        """The large network's chance of winning for the side whose turn left this board."""
        return float(chances(self._networks.large.scores(cells_of([result])))[0])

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
        choices = []
        for roll in ROLLS:
            if self._is_late():
                return None
            choices.append(results(board, roll, self._basic))
        shortlists = self._networks.shortlists(choices)
        if not any(shortlists):
            return 0.0
        large, joint = self._networks.scores(list(chain.from_iterable(shortlists)))
        ends = np.cumsum([len(boards) for boards in shortlists]).tolist()
        best = [
            large[first + joint[first:end].argmax()] if first < end else -CERTAIN  # no turn: a loss
            for first, end in pairwise([0, *ends])
        ]
        return float(np.average(chances(np.array(best)), weights=ODDS.astype(float)))

    def _is_late(self) -> bool:
        return perf_counter() > self._deadline


def _best_first(candidates: Iterable[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=attrgetter("score"), reverse=True)
