"""Conditional moves. Each is a line of turns in full notation: theirs, ours, theirs, ours."""

from contextlib import suppress
from typing import Any

from bot.facts import as_code, typed, word
from bot.referee.context import RefusalError
from bot.store.rows import Match
from engine import MoveError, Position, Side
from engine.sentence import Sentence, joined

MOST_LINES = 30
ANY = "*"  # in place of one of their turns
MOST_POSITIONS = 300  # that are followed to check a line with `ANY`


def add(match: Match, side: Side, texts: list[str]) -> None:
    line = _checked(match.position, texts)
    for other in match.conditional_moves[side]:
        fork = _fork(line, other)
        if fork is not None and fork % 2:  # lines may part at their turn, but not at ours
            raise RefusalError("if-conflict", line=" ".join(line[:fork]), answer=other[fork])
    if len(match.conditional_moves[side]) >= MOST_LINES:
        raise RefusalError("if-limit", most=MOST_LINES)
    if line not in match.conditional_moves[side]:
        match.conditional_moves[side].append(line)


def _checked(start: Position[Any], texts: list[str]) -> list[str]:
    """The line in full notation. After `ANY`, a turn has to be legal after one of theirs."""
    positions, line = [start], list[str]()
    for text in texts:
        if not (positions := [each for each in positions if not each.outcome()][:MOST_POSITIONS]):
            raise RefusalError("if-game-over", move=typed(text))
        if text == ANY:
            positions = [each.play(turn) for each in positions for turn in each.turns()]
            line.append(ANY)
            continue
        errors, played = [], []
        for position in positions:
            try:
                played.append((position, position.read(text)))
            except MoveError as error:
                errors.append(error.sentence)
        if not played:
            facts = {"move": typed(text), "reason": errors[0]}
            raise RefusalError("if-illegal", None, turns=len(line), line=" ".join(line), **facts)
        line.append(played[0][0].write(played[0][1]))
        positions = [position.play(turn) for position, turn in played]
    return line


def _fork(line: list[str], other: list[str]) -> int | None:
    """The index of the first turn at which two lines differ."""
    for index, (turn, other_turn) in enumerate(zip(line, other, strict=False)):
        if turn != other_turn:
            return index
    return None


def follow(match: Match, played: str) -> None:
    """Keep the rest of each line that foresaw this turn. One that names it goes before `ANY`."""
    for lines in match.conditional_moves:
        foreseen = played if any(line[0] == played for line in lines) else ANY
        lines[:] = [rest for first, *rest in lines if first == foreseen and rest]


def reply(match: Match) -> Any:
    """The prepared turn, or None. After `ANY` it may prove illegal, and then its line lapses."""
    lines = match.conditional_moves[match.position.side]
    with suppress(MoveError):
        if lines:
            turn = match.position.read(lines[0][0])
            for line in lines:  # so that `follow` knows it, however this position writes it
                line[0] = match.position.write(turn)
            return turn
    lines.clear()
    return None


def spell(line: list[str]) -> Sentence:
    """As the reader would type it."""
    pairs = zip([word("any") if it == ANY else it for it in line[::2]], line[1::2], strict=True)
    parts = (joined([word("command-if"), theirs, word("then"), ours]) for theirs, ours in pairs)
    return as_code(joined(parts, ", "))
