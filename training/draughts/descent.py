"""Logistic regression by Adagrad, one example at a time.

A parameter is three numbers: its mean in logits, its trend from an empty board to a full one, and
the sum of its squared gradients. The weight of a window is the sum of several parameters, each for
some of its squares, so that a rare window is judged by its likeness to others.
"""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from engine.draughts.computer.evaluation import CELL, HALF, WINDOW, WINDOWS, Evaluation
from training.draughts.self_play import CERTAIN


@final
class Descent:
    """`offsets` has, by part and by cell of a window, what each way adds to the index."""

    def __init__(
        self,
        evaluation: Evaluation,
        parameters: vec[float],
        scales: vec[float],
        offsets: vec[i64],
        strides: vec[i64],
    ) -> None:
        self._evaluation: Final = evaluation
        evaluation.keeps_used = True
        self.parameters: Final = parameters
        self.scales: Final = scales
        self._offsets: Final = offsets
        self._strides: Final = strides  # for each part, from one window's parameters to the next's
        self._used: Final = vec[i64]([0] * 512)

    def learn(self, examples: vec[i64], rate: float) -> float:
        """Go through the examples in order, and give the mean squared error that was met."""
        evaluation, parameters = self._evaluation, self.parameters
        squares = 0.0
        for at in range(0, len(examples), 4):
            side, target = examples[at + 3] & 1, float(examples[at + 3] >> 1) / CERTAIN
            evaluation.worth(examples[at], examples[at + 1], examples[at + 2], side)
            theirs = self._expand(0, 0, evaluation.theirs)
            end = self._expand(theirs, evaluation.theirs, evaluation.end)
            stage = 2 * float(evaluation.fullness) / HALF - 1
            total = 0.0
            for index in range(end):
                first = self._used[index]
                term = parameters[first] + stage * parameters[first + 1]
                total += term if index < theirs else -term
            behind, ahead = evaluation.balances
            balance = 2 * (ahead if total > 0 else behind)
            scale = self.scales[balance]
            error = 1 / (1 + math.exp(-scale * total)) - target
            squares += error * error

            slope = error * total
            self.scales[balance + 1] += slope * slope
            self.scales[balance] = max(
                0.05, scale - rate * slope / math.sqrt(self.scales[balance + 1])
            )
            slope = error * scale
            for index in range(end):
                first = self._used[index]
                parameters[first + 2] = summed = parameters[first + 2] + slope * slope
                step = (rate * slope if index < theirs else -rate * slope) / math.sqrt(summed)
                parameters[first] -= step
                parameters[first + 1] -= step * stage
        return 4 * squares / float(len(examples))

    def _expand(self, top: i64, first: i64, end: i64) -> i64:
        """List the parameters of some of the weights that the evaluation has used."""
        for index in range(first, end):
            weight = self._evaluation.used[index]
            if weight < WINDOWS:
                self._used[top] = 3 * weight
                top += 1
                continue
            window, way = (weight - WINDOWS) // WINDOW, (weight - WINDOWS) % WINDOW
            upper, middle, lower = way % CELL, way // CELL % CELL, way // (CELL * CELL)
            for part in range(len(self._strides)):
                at = 3 * CELL * part
                place = self._offsets[at + upper] + self._offsets[at + CELL + middle]
                place += self._offsets[at + 2 * CELL + lower] + window * self._strides[part]
                self._used[top] = 3 * place
                top += 1
        return top
