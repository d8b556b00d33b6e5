"""Histories, openings and lists of games, as sentences and as tables that fit a phone."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import batched

from bot.archive import numbers
from bot.archive.briefing import Briefing
from bot.archive.career import Career, player_name
from bot.archive.game_lists import GameLine
from bot.archive.history import History, Summary
from bot.archive.openings import Continuations
from bot.archive.repertoire import Departure, Line
from bot.facts import word
from bot.notice import Table
from bot.store.queries.archive_search import Listed
from bot.store.queries.player_games import Score
from engine import Game, Side, find_game
from engine.records import write_turns
from engine.sentence import Item, Sentence, joined

_HEAD = ("table-games", "table-won", "table-drawn", "table-lost", "table-score")
_SHORT_HEAD = Sentence("table-games"), Sentence("table-score")


def summary(player: Item, found: Summary) -> Sentence:
    return Sentence(
        "history-summary",
        player=player,
        games=found.total.games,
        imported=found.imported,
        score=score_sentence(found.total),
    )


def score_sentence(score: Score) -> Sentence:
    return Sentence("history-score", unknown=score.games - score.decided, **score._asdict())


def percentage(score: Score) -> str:
    return "-" if score.share is None else f"{score.share:.0%}"


def head_to_head(player: Item, met: Score, rival: Item = "") -> Sentence:
    """With no rival, against the reader."""
    return Sentence(
        "history-against" if rival else "history-against-you",
        player=player,
        rival=rival,
        score=score_sentence(met) if met.games else Sentence("history-no-games"),
    )


def results(career: Career, history: History) -> tuple[Table, ...]:
    tables = [
        _table(
            find_game(game).title_sentence,
            [(Sentence("table-as", side=side.key), sides[side]) for side in sorted(sides)],
        )
        for game, sides in history.summary.results.items()
    ]
    several = len(tables) > 1
    if history.rivals:
        tables.append(_table(Sentence("table-most-met"), history.rivals))
    recent = tuple(_recent(career, each, several) for each in history.recent)
    return (*tables, Table(recent, "<<<", Sentence("table-recent")))


def choices(found: dict[Side, Continuations]) -> tuple[Table, ...]:
    return tuple(
        _table(
            Sentence("table-openings", side=side.key, games=total.games),
            [(_choice(each.turns), each.score) for each in commonest],
            _rarer(others),
        )
        for side, (total, commonest, others) in found.items()
    )


def explored(mover: Side, found: Continuations) -> Table:
    rows = (
        (score.games, percentage(score), turn, " ".join(numbers.written(-it) for it in examples))
        for (turn,), score, examples in found.commonest
    )
    title = Sentence("explorer-to-move", side=mover.key)
    return Table(((*_SHORT_HEAD, "", ""), *rows), ">><<", title, _rarer(found.others))


def games(lines: Sequence[GameLine], title: Item = "") -> Table:
    """Two rows for each: who played, and below that where and when."""
    several, rows = len({line.game.name for line in lines}) > 1, list[tuple[Item, ...]]()
    for line in lines:
        rows.append((line.label, line.result, joined(line.players, " – ")))
        notes: list[Item] = [line.occasion] if line.occasion else []
        if notes := notes + [word(line.game.name)] * several:
            rows.append(("", "", joined(notes, ", ")))
    return Table(tuple(rows), "<<<", title)


def briefing_sentences(found: Briefing) -> tuple[Sentence, ...]:
    player, met = found.career.title, found.against_asker
    key = "prepare-openings" if found.repertoires else "prepare-set-up-only"
    return (
        summary(player, found.summary),
        *([] if met is None else [head_to_head(player, met)]),
        Sentence(key, player=player, title=found.game.title_sentence),
    )


def briefing(found: Briefing) -> tuple[Table, ...]:
    meetings = [games(found.meetings, Sentence("prepare-meetings"))] if found.meetings else []
    return (*_repertoires(found), *meetings)


def briefing_parts(found: Briefing) -> Iterator[tuple[Sentence, Sequence[Line | Departure]]]:
    """The lists of lines, each under its title."""
    for side, (total, main, worst, departures) in found.repertoires.items():
        score = percentage(total)
        yield Sentence("prepare-main", side=side.key, games=total.games, score=score), main
        if worst:
            yield Sentence("prepare-worst", side=side.key), worst
        if departures:
            yield Sentence("prepare-departures", side=side.key), departures


def moves(game: Game, line: Line | Departure) -> list[str]:
    """Numbered, with one move to an item."""
    return write_turns(game.position(), line.turns).splitlines()


def usual_turn(line: Line | Departure) -> Item:
    if isinstance(line, Line):
        return ""
    return Sentence("prepare-usual", move=line.usual, share=f"{line.share:.0%}")


def _repertoires(found: Briefing) -> Iterator[Table]:
    """A long line goes on in the rows below."""
    at_once = 1 if found.game.dice else 2
    for title, lines in briefing_parts(found):
        rows: list[tuple[Item, ...]] = [(*_SHORT_HEAD, "")]
        for line in lines:
            parts = batched(moves(found.game, line), at_once, strict=False)
            first, *rest = map(" ".join, parts)
            rows += [(line.score.games, percentage(line.score), first)]
            rows += [("", "", each) for each in (*rest, usual_turn(line)) if each]
        yield Table(tuple(rows), ">><", title)


def _choice(turns: list[str]) -> Item:
    return joined([turns[0], word("then"), turns[1]]) if turns[1:] else turns[0]


def _rarer(count: int) -> Item:
    return Sentence("table-rarer", count=count) if count else ""


def _table(title: Item, scores: Iterable[tuple[Item, Score]], footer: Item = "") -> Table:
    rows = ((*score, percentage(score), label) for label, score in scores)
    return Table(((*map(Sentence, _HEAD), ""), *rows), ">>>>><", title, footer)


def _recent(career: Career, row: Listed, several: bool) -> tuple[Item, ...]:
    side = Side.WHITE if row.white in career.ids else Side.BLACK
    notes: list[Item] = [Sentence("board-colour", side=side.key)]
    notes += [word(row.game)] * several
    notes.append(joined([word("game"), row.id]) if row.id > 0 else numbers.written(row.id))
    opponent = player_name(career.store, (row.white, row.black)[side.other])
    against = Sentence("table-against", opponent=opponent, notes=joined(notes, ", "))
    results = {side.value: "won", None: "drew", side.other.value: "lost"}
    result = results[row.winner] if row.decided else "unknown"
    return row.date or "?", Sentence("table-result", result=result), against
