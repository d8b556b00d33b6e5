"""Conditional moves. Each is a line of turns in full notation: theirs, ours, theirs, ours."""

from bot.facts import typed, word
from bot.referee.context import RefusalError
from bot.store.rows import Match
from engine import MoveError, Side
from engine.sentence import Sentence, joined

MOST_LINES = 30


def add(match: Match, side: Side, texts: list[str]) -> None:
    position = match.position
    line: list[str] = []
    for text in texts:
        if position.outcome():
            raise RefusalError("if-game-over", move=typed(text))
        try:
            turn = position.read(text)
        except MoveError as error:
            raise RefusalError(
                "if-illegal",
                move=typed(text),
                turns=len(line),
                line=" ".join(line),
                reason=error.sentence,
            ) from None
        line.append(position.write(turn))
        position = position.play(turn)
    for other in match.conditional_moves[side]:
        fork = _fork(line, other)
        if fork is not None and fork % 2:  # lines may part at their turn, but not at ours
            raise RefusalError("if-conflict", line=" ".join(line[:fork]), answer=other[fork])
    if len(match.conditional_moves[side]) >= MOST_LINES:
        raise RefusalError("if-limit", most=MOST_LINES)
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


def spell(line: list[str]) -> Sentence:
    """As the reader would type it."""
    pairs = zip(line[::2], line[1::2], strict=True)
    parts = (joined([word("command-if"), theirs, word("then"), ours]) for theirs, ours in pairs)
    return joined(["`", joined(parts, ", "), "`"], "")
