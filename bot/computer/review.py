"""Reviewing a record within a fixed time: a glance at every turn, then a good look at the worst."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from bot.computer import worker
from bot.computer.worker import Verdict
from engine import Position, Side
from engine.records import Record

# With the start of a process and the pictures, the two together have to stay under two seconds.
SECONDS_FOR_ALL = 0.45
SECONDS_FOR_THE_WORST = 0.35
LEAST_SECONDS, MOST_SECONDS = 0.003, 0.15  # for one turn
SECONDS_AT_A_TIME = 0.4  # after which moves in other games get their place in the queue
SUSPECTS = 4  # for each side
SURPRISE = 0.15  # a fall in a side's chances from one turn to the next
# A mistake counts for less where one side has such a chance both before and after it.
DECIDED, WEIGHT_WHEN_DECIDED = 0.9, 0.1

Think = Callable[[Callable[[], list[Verdict]]], Awaitable[list[Verdict]]]


class ReviewedTurn(NamedTuple):
    number: int  # from 1
    before: Position[Any]
    text: str
    verdict: Verdict | None = None  # None where there was no choice

    @property
    def label(self) -> str:
        return self.before.label(self.number)

    @property
    def after(self) -> Position[Any]:
        return self.before.play(self.before.read(self.text))

    @property
    def lapse(self) -> str:
        return self.verdict.lapse if self.verdict else ""

    @property
    def cost(self) -> float:
        return self.verdict.cost if self.verdict else 0


async def review(record: Record, think: Think) -> list[ReviewedTurn]:
    """`think` runs a function in a thinking process."""
    played = enumerate(zip(record.positions(), record.turns, strict=False), 1)
    turns = {number: ReviewedTurn(number, before, text) for number, (before, text) in played}
    chosen = [it for it in turns.values() if it.before.game.dice or len(it.before.turns()) > 1]
    turns |= await _judge(chosen, SECONDS_FOR_ALL, think, closely=False)
    glanced = list(turns.values())
    faulted = [each for side in Side for each in worst(glanced, side, SUSPECTS)]
    suspects = [turns[at] for at in sorted({it.number for it in faulted + _overrated(glanced)})]
    turns |= await _judge(suspects, SECONDS_FOR_THE_WORST, think, closely=True)
    return list(turns.values())


def worst(turns: Sequence[ReviewedTurn], side: Side, most: int) -> list[ReviewedTurn]:
    """One side's mistakes, the gravest first. One that the tables prove outranks any other."""
    judged = [(turn, turn.verdict.chance) for turn in turns if turn.verdict]
    gravity: dict[int, float] = {}
    for (earlier, left), (turn, after) in zip([*judged[:1], *judged], judged, strict=False):
        before = left if earlier.before.side == side else 1 - left
        was_decided = min(before, after) > DECIDED or max(before, after) < 1 - DECIDED
        gravity[turn.number] = turn.cost * (WEIGHT_WHEN_DECIDED if was_decided else 1)
    mistakes = (each for each in turns if each.before.side == side and each.cost)
    return sorted(mistakes, key=lambda each: (not each.lapse, -gravity[each.number]))[:most]


def _overrated(turns: Sequence[ReviewedTurn]) -> list[ReviewedTurn]:
    """Those after which the mover's chances fell, though no dice explain it: a missed shot."""
    judged = [(it, it.verdict.chance) for it in turns if it.verdict and not it.before.game.dice]
    falls = [
        (chance - (later if following.before.side == turn.before.side else 1 - later), turn)
        for (turn, chance), (following, later) in pairwise(judged)
    ]
    return [turn for fall, turn in sorted(falls)[-SUSPECTS:] if fall > SURPRISE]


async def _judge(
    turns: list[ReviewedTurn], seconds: float, think: Think, closely: bool
) -> dict[int, ReviewedTurn]:
    if not turns:
        return {}
    # From the last, since what a search has learnt of later positions helps with earlier ones.
    game, turns = turns[0].before.game, turns[::-1]
    each = min(max(seconds / len(turns), LEAST_SECONDS), MOST_SECONDS)
    at_a_time, verdicts = int(SECONDS_AT_A_TIME / each), list[Verdict]()
    for first in range(0, len(turns), at_a_time):
        asked = [(it.before.snapshot(), it.text) for it in turns[first : first + at_a_time]]
        verdicts += await think(partial(worker.judge, game.name, game.rules, asked, each, closely))
    return {it.number: it._replace(verdict=said) for it, said in zip(turns, verdicts, strict=True)}
