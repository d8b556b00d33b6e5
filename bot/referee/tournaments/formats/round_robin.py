"""All play all. Ties go by Sonneborn-Berger, then the games between, then wins."""

from collections.abc import Iterable, Iterator, Sequence

from bot.referee.tournaments.formats.interface import (
    WIN,
    Field,
    Format,
    Layout,
    Pair,
    PairedGame,
    Section,
    Standing,
    by_player,
    ranked,
)

MOST_PLAYERS = 30


class RoundRobin(Format):
    name = "round-robin"
    most_players = MOST_PLAYERS
    terms = frozenset({"double", "together", "one-by-one"})
    seeding = "by-lot"
    annuls = True

    def next_round(self, field: Field) -> list[Pair]:
        return [] if field.games else all_play_all(field.active, field.cycles)

    def standings(self, field: Field) -> list[Section]:
        annulled = {player.id for player in field.players if player.annulled}
        return [section(sorted(player.id for player in field.players), field.games, annulled)]

    def stage(self, field: Field) -> list[PairedGame]:
        return list(field.games)


def pairings(players: int, cycles: int) -> Iterator[tuple[int, int, int]]:
    """Round, White's index and Black's, by Berger's tables: colours differ by one at most."""
    rounds = players - 1 + players % 2
    for cycle in range(cycles):
        for number in range(rounds):
            pivot = number * (rounds + 1) // 2
            pairs = [
                ((pivot + n) % rounds, (pivot - n) % rounds) for n in range(1, (rounds + 1) // 2)
            ]
            if players > rounds:
                pairs.append((rounds, pivot % rounds) if number % 2 else (pivot % rounds, rounds))
            for pair in pairs:
                yield (cycle * rounds + number + 1, *(pair[::-1] if cycle % 2 else pair))


def all_play_all(players: Sequence[int], cycles: int, slot: int = 0, after: int = 0) -> list[Pair]:
    """Its rounds are numbered on from `after`."""
    return [
        Pair(after + round, players[white], players[black], slot)
        for round, white, black in pairings(len(players), cycles)
    ]


def section(players: Sequence[int], games: Iterable[PairedGame], annulled: set[int]) -> Section:
    counted = [game for game in games if game.black and annulled.isdisjoint(game.players)]
    own = by_player(counted)
    points = {player: sum(game.score(player) for game in own[player]) for player in players}
    level = {
        player: (
            points[player],
            sum(game.score(player) * points[game.opponent(player)] for game in own[player]),
        )
        for player in players
    }

    def standing(player: int) -> Standing:
        rivals = (game for game in own[player] if level[game.opponent(player)] == level[player])
        between = sum(game.score(player) for game in rivals)
        wins = sum(game.score(player) == WIN for game in own[player])
        return Standing(player, (*level[player], between, wins), player not in annulled)

    columns = "table-points", "table-tie-break"
    return Section(ranked(map(standing, players)), Layout.GRID, columns, counted)
