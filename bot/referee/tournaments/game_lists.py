"""The games of a tournament, each with its number."""

from collections.abc import Sequence

from bot.facts import lines, moment, name
from bot.notice import Table
from bot.referee.matches import clocks
from bot.referee.tournaments.cross_table import CrossTable
from bot.referee.tournaments.formats.interface import PairedGame
from bot.store.rows import Match
from engine.sentence import Item, Sentence


def running(table: CrossTable, games: Sequence[PairedGame]) -> Sentence:
    """A line for each, with whose turn it is and the deadline."""
    matches = (table.context.store.matches[game.match] for game in games)
    return lines(_line(table, match) for match in matches)


def _line(table: CrossTable, match: Match) -> Sentence:
    due = clocks.deadline(table.context, match)
    return Sentence(
        "tournament-game",
        number=match.id,
        round=match.round,
        white=name(match.white),
        black=name(match.black),
        mover=name(match.players[match.position.side]),
        clock="runs" if due else "waits" if match.terms.time_control else "none",
        deadline=moment(due) if due else "",
    )


def results(table: CrossTable, games: Sequence[PairedGame]) -> Table:
    """Under the names of those who played, who may since have been substituted."""
    boards = bool(table.tournament.teams)
    players = table.context.store.pairings.players_by_match(table.tournament.id)
    head: tuple[Item, ...] = (
        Sentence("table-game"),
        Sentence("table-board" if boards else "table-round"),
        *(Sentence("board-colour", side=side) for side in ("white", "black")),
        "",
    )

    def row(game: PairedGame) -> tuple[Item, ...]:
        names = [table.holder(id) if id else Sentence("table-bye") for id in game.players]
        if game.match in players:
            names = list(map(name, players[game.match]))
        score: Item = "*" if game.pending else Sentence("table-void")
        if game.scores:
            # A spreadsheet would take 1-1, with a hyphen, for a date.
            score = "–".join(map(table.points, game.scores))
            if game.black and not game.played:
                score = Sentence("table-unplayed", score=score)
        return game.match or "", game.slot if boards else game.round, *names, score

    return Table((head, *map(row, games)), ">><<<", Sentence("table-results"))
