"""A player's history and openings, in tables that fit a phone."""

from bot.archive.career import Score
from bot.archive.history import History, Played
from bot.archive.openings import Choices
from engine import Side, find_game
from engine.words import counted


def summary(name: str, history: History, rival: str) -> tuple[str, ...]:
    total = history.total
    imported = f", {history.imported} of them imported" if history.imported else ""
    lines = [f"{name} has {counted(total.games, 'game')}{imported}: {_in_words(total)}."]
    if rival:
        met = history.head_to_head
        lines.append(f"{name} against {rival}: {_in_words(met) if met.games else 'no games'}.")
    return tuple(lines)


def results(history: History) -> str:
    tables = [
        _table(
            find_game(game).title, [(f"as {side.colour}", sides[side]) for side in sorted(sides)]
        )
        for game, sides in history.results.items()
    ]
    if history.rivals:
        tables.append(_table("Most met", history.rivals))
    several = len(history.results) > 1
    recent = ["Recent games", *(_recent(*each, several) for each in history.recent)]
    return "\n\n".join([*tables, "\n".join(recent)])


def choices(found: dict[Side, Choices]) -> str:
    tables = []
    for side, (total, commonest, others) in found.items():
        rows = [(" then ".join(turns), score) for turns, score in commonest]
        table = _table(f"As {side.colour}, {counted(total.games, 'game')}", rows)
        if others:
            table += f"\nand {counted(others, 'rarer choice')}"
        tables.append(table)
    return "\n\n".join(tables)


def _in_words(score: Score) -> str:
    unknown = score.games - score.won - score.drawn - score.lost
    rest = f", {unknown} with no result" if unknown else ""
    return f"{score.won} won, {score.drawn} drawn, {score.lost} lost{rest}"


def _table(title: str, rows: list[tuple[str, Score]]) -> str:
    cells: list[tuple[str, ...]] = [("Games", "Won", "Drew", "Lost", "Score")]
    cells += [
        (*map(str, score), "-" if score.share is None else f"{score.share:.0%}")
        for _, score in rows
    ]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    figures = [" ".join(map(str.rjust, row, widths)) for row in cells]
    labelled = (f"{line} {label}" for line, (label, _) in zip(figures[1:], rows, strict=True))
    return "\n".join([title, figures[0], *labelled])


def _recent(opponent: str, played: Played, several: bool) -> str:
    notes = [Side(played.side).colour]
    if several:
        notes.append(played.game)
    if played.id > 0:
        notes.append(f"game {played.id}")
    return f"{played.date or '?':10} {played.verdict:4} v {opponent} ({', '.join(notes)})"
