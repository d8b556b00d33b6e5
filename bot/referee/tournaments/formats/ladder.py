"""A standing ladder. Players choose their games, and a winner from below takes the loser's rung."""

from bot.clock import DAY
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
)

REACH = 3  # rungs
PAUSE = 7 * DAY  # before the same two meet again


class Ladder(Format):
    name = "ladder"
    takes_late_entries = True

    def next_round(self, field: Field) -> list[Pair]:
        return []

    def is_over(self, field: Field) -> bool:
        return False

    def standings(self, field: Field) -> list[Section]:
        rows = [Standing(player, (-rung,)) for rung, player in enumerate(rungs(field))]
        return [Section(rows, Layout.LIST, (), list(field.games))]

    def stage(self, field: Field) -> list[PairedGame]:
        return [game for game in field.games if game.pending]


def rungs(field: Field) -> list[int]:
    """From the top. They follow from the results, so a changed one puts the ladder right."""
    order = [player.id for player in field.players]
    for game in sorted(field.games, key=lambda game: game.decided):
        if game.scores and WIN in game.scores:
            winner = game.players[game.scores.index(WIN)]
            own, other = order.index(winner), order.index(game.opponent(winner))
            if own > other:
                order.insert(other, order.pop(own))
    active = set(field.active)
    return [player for player in order if player in active]


def within_reach(field: Field, player: int, now: float) -> list[int]:
    """Those whom the player may challenge, the nearest first."""
    order = rungs(field)
    barred = {each for game in field.games if game.pending for each in game.players}
    if player in barred:
        return []
    recent = (game for game in by_player(field.games)[player] if game.decided > now - PAUSE)
    barred |= {game.opponent(player) for game in recent}
    return [each for each in order[: order.index(player)][::-1][:REACH] if each not in barred]


def challenge(field: Field, challenger: int, defender: int) -> Pair:
    """White goes to whoever has had it less, or else to the challenger."""
    own = by_player(field.games)
    white, black = sorted(
        (challenger, defender),
        key=lambda player: sum(1 if game.white == player else -1 for game in own[player]),
    )
    return Pair(field.last_round + 1, white, black)
