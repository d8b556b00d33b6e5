"""A player's history and openings, as sentences and as tables that fit a phone."""

from bot.archive.career import Score
from bot.archive.history import History
from bot.archive.openings import Continuations
from bot.facts import word
from bot.notice import Table
from bot.store.queries.archive import Played
from engine import Side, find_game
from engine.sentence import Item, Sentence, joined

_HEAD = ("table-games", "table-won", "table-drawn", "table-lost", "table-score")


def summary(player: Item, history: History) -> Sentence:
    total = history.total
    return Sentence(
        "history-summary",
        player=player,
        games=total.games,
        imported=history.imported,
        score=score_sentence(total),
    )


def score_sentence(score: Score) -> Sentence:
    unknown = score.games - score.won - score.drawn - score.lost
    return Sentence("history-score", unknown=unknown, **score._asdict())


def results(history: History) -> tuple[Table, ...]:
    tables = [
        _table(
            find_game(game).title_sentence,
            [(Sentence("table-as", side=side.key), sides[side]) for side in sorted(sides)],
        )
        for game, sides in history.results.items()
    ]
    if history.rivals:
        tables.append(_table(Sentence("table-most-met"), history.rivals))
    several = len(history.results) > 1
    recent = tuple(_recent(*each, several) for each in history.recent)
    return (*tables, Table(recent, "<<<", Sentence("table-recent")))


def choices(found: dict[Side, Continuations]) -> tuple[Table, ...]:
    return tuple(
        _table(
            Sentence("table-openings", side=side.key, games=total.games),
            [(_line(turns), score) for turns, score in commonest],
            Sentence("table-rarer", count=others) if others else "",
        )
        for side, (total, commonest, others) in found.items()
    )


def _line(turns: list[str]) -> Item:
    return joined([turns[0], word("then"), turns[1]]) if turns[1:] else turns[0]


def _table(title: Item, scores: list[tuple[Item, Score]], footer: Item = "") -> Table:
    rows = (
        (*score, "-" if score.share is None else f"{score.share:.0%}", label)
        for label, score in scores
    )
    return Table(((*map(Sentence, _HEAD), ""), *rows), ">>>>><", title, footer)


def _recent(opponent: Item, played: Played, several: bool) -> tuple[Item, ...]:
    notes: list[Item] = [Sentence("board-colour", side=Side(played.side).key)]
    if several:
        notes.append(word(played.game))
    if played.id > 0:
        notes.append(joined([word("game"), played.id]))
    against = Sentence("table-against", opponent=opponent, notes=joined(notes, ", "))
    return played.date or "?", Sentence("table-result", result=played.result), against
