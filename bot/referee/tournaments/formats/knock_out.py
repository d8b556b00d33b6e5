"""A knock-out of two-game matches. A level one gets two more games; then the seeding decides."""

from collections import Counter, defaultdict

from bot.referee.tournaments.formats.interface import (
    NOBODY,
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

GAMES = 2


class KnockOut(Format):
    name = "knock-out"
    terms = frozenset({"one-by-one"})
    eliminates = True

    def next_round(self, field: Field) -> list[Pair]:
        if not field.games:
            return _pairs(1, _bracket(field.active)) if len(field.active) > 1 else []
        round, ties = field.last_round, _ties(self.stage(field))
        winners = {slot: _winner(field, games) for slot, games in ties.items()}
        if level := [slot for slot, winner in winners.items() if winner is None]:
            return [Pair(round, *game.players, slot) for slot in level for game in ties[slot]]
        places = len(_ties([game for game in field.games if game.round == 1])) >> (round - 1)
        through = [winners.get(slot) or NOBODY for slot in range(places)]
        return _pairs(round + 1, through) if places > 1 else []

    def standings(self, field: Field) -> list[Section]:
        # Whoever has been paired in a round has passed those before, whatever is changed later.
        passed = {id: games[-1].round - 1 for id, games in by_player(field.games).items()}
        for games in _ties(self.stage(field)).values():
            if not any(game.pending for game in games) and (winner := _winner(field, games)):
                passed[winner] += 1
        rows = ranked(Standing(it.id, (passed.get(it.id, 0),)) for it in field.players)
        return [Section(rows, Layout.LIST, ("table-rounds-won",), list(field.games))]


def _bracket(players: list[int]) -> list[int]:
    """The top seeds meet last, and have the byes."""
    order = [0]
    while len(order) < len(players):
        order = [seed for each in order for seed in (each, 2 * len(order) - 1 - each)]
    return [players[seed] if seed < len(players) else NOBODY for seed in order]


def _pairs(round: int, bracket: list[int]) -> list[Pair]:
    pairs = []
    for slot, (one, other) in enumerate(zip(bracket[::2], bracket[1::2], strict=True)):
        if one and other:
            pairs += [Pair(round, one, other, slot), Pair(round, other, one, slot)]
        elif one or other:
            pairs.append(Pair(round, one or other, NOBODY, slot))
    return pairs


def _ties(games: list[PairedGame]) -> dict[int, list[PairedGame]]:
    ties = defaultdict(list)
    for game in games:
        ties[game.slot].append(game)
    return ties


def _winner(field: Field, games: list[PairedGame]) -> int | None:
    """`NOBODY` if both have left, and None if there has to be a play-off."""
    present = [it.id for it in field.players if it.id in games[0].players and it.active]
    if len(present) < 2:
        return present[0] if present else NOBODY
    points: Counter[int] = Counter()
    for first in range(0, len(games), GAMES):
        for player in present:
            points[player] += round(2 * sum(it.score(player) for it in games[first:][:GAMES]))
        if points[present[0]] != points[present[1]]:
            return max(present, key=points.__getitem__)
    return present[0] if len(games) > GAMES else None
