"""A match between two teams, board by board.

A level match goes to the lower board count: the sum of the numbers of the boards that were won.
"""

from bot.referee.tournaments.formats.interface import (
    WIN,
    Field,
    Format,
    Layout,
    Pair,
    PairedGame,
    Section,
    Standing,
    ranked,
)

TEAMS = (0, 1)


class Teams(Format):
    name = "teams"
    terms = frozenset({"double", "together", "one-by-one", "boards"})
    seeding = "as-entered"

    def can_begin(self, field: Field) -> bool:
        return all(_line_ups(field))

    def next_round(self, field: Field) -> list[Pair]:
        """The first team has White on the odd boards. Players with no opponent are reserves."""
        boards = [] if field.games else list(zip(*_line_ups(field), strict=False))
        return [
            Pair(cycle + 1, *((home, away) if (board + cycle) % 2 else (away, home)), board)
            for cycle in range(field.cycles)
            for board, (home, away) in enumerate(boards, 1)
        ]

    def standings(self, field: Field) -> list[Section]:
        team_of = {player.id: player.team for player in field.players}
        points, count = [0.0, 0.0], [0, 0]
        for game in field.games:
            for player in game.players:
                points[team_of[player]] += game.score(player)
                count[team_of[player]] += game.slot * (game.score(player) == WIN)
        rows = ranked(Standing(team, (points[team], -count[team])) for team in TEAMS)
        columns = "table-points", "table-board-count"
        return [Section(rows, Layout.TEAMS, columns, list(field.games))]

    def stage(self, field: Field) -> list[PairedGame]:
        return list(field.games)


def _line_ups(field: Field) -> list[list[int]]:
    return [[it.id for it in field.players if it.active and it.team == team] for team in TEAMS]
