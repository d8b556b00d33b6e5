"""What a player chose in a position, and how it scored."""

from collections import defaultdict
from heapq import nlargest
from itertools import chain
from typing import Any, NamedTuple

from bot.archive.career import VERDICT, Career, Score, turn_text
from bot.referee.matches.position_index import MARK, mark
from engine import Position, Side

MOST_CHOICES = 12


class Choice(NamedTuple):
    turns: list[str]  # the player's, after the opponent's where that came first
    score: Score


class Choices(NamedTuple):
    """With one colour."""

    total: Score
    commonest: list[Choice]
    others: int


def games_played(career: Career) -> dict[str, bool]:
    """The most played first, each with whether any of its matches is private."""
    query = "select game, max(private) from games group by game order by count(*) desc"
    return dict(career.select(query))


def choices(career: Career, position: Position[Any]) -> dict[Side, Choices]:
    """By the player's colour."""
    wanted, mover = mark(position), position.side
    # A choice is known by the marks that follow: one if the player is to move, and otherwise two.
    verdicts: dict[int, dict[bytes, list[str]]] = {
        side: defaultdict(list) for side in (mover, mover.other)
    }
    examples = {}
    for id, side, verdict, position_index in career.select(
        f"select id, side, {VERDICT}, trail from games where game = :game",
        trails=True,
        game=position.game.name,
    ):
        at = position_index.find(wanted) + MARK if position_index else 0
        end = at + (MARK if side == mover else 2 * MARK)
        if at >= MARK and end <= len(position_index):
            verdicts[side][position_index[at:end]].append(verdict)
            examples[position_index[at:end]] = id, at // MARK - 1

    def spelt(marks: bytes) -> list[str]:
        id, first = examples[marks]
        return [turn_text(career.store, id, first + n) for n in range(len(marks) // MARK)]

    return {
        Side(side): Choices(
            Score.of(chain.from_iterable(chosen.values())),
            [
                Choice(spelt(marks), Score.of(each))
                for marks, each in nlargest(MOST_CHOICES, chosen.items(), key=lambda c: len(c[1]))
            ],
            others=max(len(chosen) - MOST_CHOICES, 0),
        )
        for side, chosen in verdicts.items()
        if chosen
    }
