"""A tournament's standings as tables: short ones for a notice, and whole ones for a file."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.facts import name
from bot.notice import Table
from bot.referee.context import Context
from bot.referee.people import ratings
from bot.referee.tournaments import fields
from bot.referee.tournaments.formats import FORMATS
from bot.referee.tournaments.formats.interface import (
    Field,
    Layout,
    PairedGame,
    Section,
    Standing,
    by_player,
)
from bot.store.rows import Person, Tournament
from engine import Side, find_game
from engine.sentence import Item, Sentence, joined

MOST_ROWS = 40  # in a notice


class Placed(NamedTuple):
    person: Person
    merit: tuple[float, ...]  # as the table shows it


class CrossTable:
    """One reading of a tournament's results."""

    def __init__(
        self, context: Context, tournament: Tournament, field: Field | None = None
    ) -> None:
        self.context, self.tournament = context, tournament
        self.field = field or fields.load(context.store, tournament)
        self.sections = FORMATS[tournament.format].standings(self.field)
        self.entries = {it.id: it for it in context.store.entries.in_tournament(tournament.id)}
        self._win = float(find_game(tournament.terms.game).points(Side.WHITE)[0])

    def short(self, reader: Person | None = None) -> list[Table]:
        """The top, and where the reader stands."""
        own = {id for id, entry in self.entries.items() if reader and entry.person == reader.id}
        if not self._has_begun():
            return self._entrants(MOST_ROWS)
        tables, room = [], MOST_ROWS
        for section in self.sections:
            places = [at for at, row in enumerate(section.rows) if at < room or row.id in own]
            if places and section.layout == Layout.GRID:
                places = list(range(len(section.rows)))
            room -= len(section.rows)
            if places:
                tables.append(self._table(section, places, whole=False))
        if tables and room < 0:
            rest = Sentence("table-cut", number=self.tournament.id)
            tables[-1] = Table(tables[-1].rows, tables[-1].align, tables[-1].title, rest)
        return tables

    def whole(self) -> list[Table]:
        """With the number of each game in its cell."""
        if not self._has_begun():
            return self._entrants(len(self.entries))
        return [self._table(each, range(len(each.rows)), whole=True) for each in self.sections]

    def holder(self, entry: int) -> Sentence:
        return name(self.entries[entry].person)

    def label(self, section: Section, row: Standing) -> Item:
        return (
            self.tournament.teams[row.id] if section.layout == Layout.TEAMS else self.holder(row.id)
        )

    def figures(self, section: Section, row: Standing) -> tuple[float, ...]:
        """The figures under the section's headings, with points in the game's own unit."""
        counts = ("table-rounds-won", "table-board-count")
        return tuple(
            abs(value) * (1 if column in counts else self._win)
            for column, value in zip(section.columns, row.merit, strict=False)
        )

    def points(self, share: float) -> str:
        return "½" if share * self._win == 0.5 else f"{share * self._win:g}"

    def _has_begun(self) -> bool:
        return bool(self.field.games) or any(entry.seed for entry in self.entries.values())

    def _entrants(self, most: int) -> list[Table]:
        rating, teams = ratings.of_entrants(self.context, self.tournament), self.tournament.teams
        rows = [
            (place, name(it.person), round(rating[it.person]), teams[it.team] if teams else "")
            for place, it in enumerate(self.entries.values(), 1)
        ]
        head = "", "", Sentence("table-rating"), ""
        rest = Sentence("table-cut", number=self.tournament.id) if len(rows) > most else ""
        return [Table((head, *rows[:most]), "><><", footer=rest)] if rows else []

    def _table(self, section: Section, shown: Iterable[int], whole: bool) -> Table:
        own = by_player(section.games)
        places = {row.id: place for place, row in enumerate(section.rows, 1)}
        columns = range(0)
        if section.layout == Layout.GRID:
            columns = range(1, len(places) + 1)
        elif section.layout == Layout.ROUNDS and whole:
            columns = range(1, self.field.last_round + 1)

        def cell(player: int, column: int) -> Item:
            if section.layout == Layout.ROUNDS:
                games = [game for game in own[player] if game.round == column]
                return self._round_cell(games[0], player, places) if games else ""
            games = [game for game in own[player] if places[game.opponent(player)] == column]
            return "x" if places[player] == column else self._grid_cell(games, player, whole)

        rows: list[tuple[Item, ...]] = [("", "", *columns, *map(Sentence, section.columns), "")]
        for row in (section.rows[at] for at in shown):
            left = section.layout != Layout.TEAMS and self.entries[row.id].withdrawn
            # Where cells refer to the rows by number, two rows cannot share one.
            shares = section.layout in (Layout.LIST, Layout.TEAMS)
            first = next(it for it in section.rows if it.merit == row.merit) if shares else row
            rows.append(
                (
                    places[first.id],
                    self.label(section, row),
                    *(cell(row.id, column) for column in columns),
                    *(f"{figure:g}" for figure in self.figures(section, row)),
                    Sentence("table-withdrew") if left else "",
                )
            )
        return Table(tuple(rows), f"><{'>' * (len(rows[0]) - 3)}<", section.title)

    def _grid_cell(self, games: list[PairedGame], player: int, whole: bool) -> str:
        if whole:
            return " ".join(self._numbered(game, player) for game in games) or "."
        return "".join(self.points(game.score(player)) for game in games if game.scores) or "."

    def _round_cell(self, game: PairedGame, player: int, places: dict[int, int]) -> Item:
        if not game.black:
            return joined([Sentence("table-bye"), self.points(game.score(player))])
        side = Side(game.players.index(player)).key
        met = Sentence("table-met", place=places[game.opponent(player)], side=side)
        return joined([met, self._numbered(game, player)])

    def _numbered(self, game: PairedGame, player: int) -> str:
        score = self.points(game.score(player)) if game.scores else "."
        return f"{score} #{game.match}" if game.match else score


def standings(context: Context, tournament: Tournament) -> list[Placed]:
    """The players of every table, in its order."""
    table = CrossTable(context, tournament)
    return [
        Placed(context.store.people[table.entries[row.id].person], table.figures(section, row))
        for section in table.sections
        for row in section.rows
        if section.layout != Layout.TEAMS
    ]


def winners(context: Context, tournament: Tournament, field: Field) -> list[Item]:
    table = CrossTable(context, tournament, field)
    return [
        table.label(section, row)
        for section in table.sections[:1]
        for row in sorted(section.rows)
        if row.counts and row.merit == section.rows[0].merit
    ]
