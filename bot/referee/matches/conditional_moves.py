"""Conditional moves. A plan is a line of turns in full notation: theirs, ours, theirs, ours."""

from bot.referee.context import RefusalError
from bot.store.rows import Match
from engine import MoveError, Side

MOST_LINES = 30


def add(match: Match, side: Side, typed: list[str]) -> None:
    position = match.position
    line: list[str] = []
    for text in typed:
        if position.outcome():
            raise RefusalError(f"The game would be over before `{text}`.")
        try:
            turn = position.read(text)
        except MoveError as error:
            after = f" after `{' '.join(line)}`" if line else ""
            raise RefusalError(f"`{text}` cannot be played{after}. {error}") from None
        line.append(position.write(turn))
        position = position.play(turn)
    for other in match.conditional_moves[side]:
        fork = _fork(line, other)
        if fork is not None and fork % 2:  # lines may part at their turn, but not at ours
            raise RefusalError(
                f"You already answer `{' '.join(line[:fork])}` with `{other[fork]}`. "
                "`if none` clears your lines."
            )
    if len(match.conditional_moves[side]) >= MOST_LINES:
        raise RefusalError(f"A game can hold {MOST_LINES} lines. `if none` clears yours.")
    if line not in match.conditional_moves[side]:
        match.conditional_moves[side].append(line)


def _fork(line: list[str], other: list[str]) -> int | None:
    """The index of the first turn at which two lines differ."""
    for index, (turn, other_turn) in enumerate(zip(line, other, strict=False)):
        if turn != other_turn:
            return index
    return None


def follow(match: Match, played: str) -> None:
    """Keep the rest of each line that foresaw this turn, and drop the others."""
    for lines in match.conditional_moves:
        lines[:] = [rest for first, *rest in lines if first == played and rest]


def reply(match: Match) -> str | None:
    return next((line[0] for line in match.conditional_moves[match.position.side]), None)


def spell(line: list[str]) -> str:
    pairs = zip(line[::2], line[1::2], strict=True)
    return ", ".join(f"if {theirs} then {ours}" for theirs, ours in pairs)
