"""The Swiss system. A round is the cheapest perfect matching in which no two players meet again.

Ties go by Buchholz, then Sonneborn-Berger, then wins. For both, a round without a played game
counts as one against an opponent with the player's own score.
"""

from collections.abc import Iterator
from itertools import combinations, groupby
from typing import NamedTuple

lazy import rustworkx  # it brings numpy, which a club with no Swiss need not load

from bot.referee.tournaments.formats.interface import (
    NOBODY,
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

MOST_ROUNDS = 30

# The costs of a pair. Each outweighs all that those below it can add up to in a round.
_CEILING = 10**28
_SECOND_BYE = 10**26
_COLOUR_RULE = 10**23  # a third game running with one colour, or three more than with the other
_BYE_POINTS = 10**20
_POINTS_APART = 10**13
_COLOUR_WISH = 10**9
_MUST = 3  # the strength of a wish for a colour that the colour rule demands


class _Entrant(NamedTuple):
    id: int
    half_points: int
    met: set[int]
    byes: int
    wish: int  # for White if positive and for Black if negative, up to `_MUST`


class Swiss(Format):
    name = "swiss"
    terms = frozenset({"rounds", "one-by-one", "bye"})
    takes_late_entries = True
    is_slow = True

    def next_round(self, field: Field) -> list[Pair]:
        round = field.last_round + 1
        if round > (field.rounds or usual_rounds(len(field.players))) or len(field.active) < 2:
            return []
        own = by_player(field.games)
        resting = [player.id for player in field.players if player.active and player.rests]
        entrants = [_entrant(id, own[id]) for id in field.active if id not in resting]
        entrants.sort(key=lambda each: -each.half_points)
        matched = _match(entrants)
        if 2 * len(matched) < len(entrants):
            return []
        pairs = [
            Pair(round, *_colours(entrants[high], entrants[low], board))
            if low < len(entrants)
            else Pair(round, entrants[high].id, NOBODY)
            for board, (high, low) in enumerate(matched)
        ]
        return pairs + [Pair(round, player, NOBODY, rest=True) for player in resting]

    def standings(self, field: Field) -> list[Section]:
        own = by_player(field.games)
        points = {it.id: sum(game.score(it.id) for game in own[it.id]) for it in field.players}

        def standing(player: int) -> Standing:
            buchholz = berger = wins = 0.0
            for game in own[player]:
                if not game.pending:
                    strength = points[game.opponent(player) if game.played else player]
                    buchholz += strength
                    berger += strength * game.score(player)
                    wins += game.played and game.score(player) == WIN
            return Standing(player, (points[player], buchholz, berger, wins))

        columns = "table-points", "table-buchholz", "table-tie-break"
        return [Section(ranked(map(standing, points)), Layout.ROUNDS, columns, list(field.games))]


def usual_rounds(players: int) -> int:
    """As many as it takes to leave one player who has won every game."""
    return (players - 1).bit_length()


def _entrant(player: int, games: list[PairedGame]) -> _Entrant:
    colours = [1 if game.white == player else -1 for game in games if game.black]
    lead = sum(colours)
    if abs(lead) > 1:
        wish = -_MUST if lead > 0 else _MUST
    elif len(colours) > 1 and colours[-1] == colours[-2]:
        wish = -_MUST * colours[-1]
    else:
        wish = -2 * lead or -sum(colours[-1:])
    half_points = round(2 * sum(game.score(player) for game in games))
    byes = sum(not game.played and game.score(player) > 0 for game in games)
    byes += sum(not game.black and game.score(player) == WIN for game in games)
    return _Entrant(player, half_points, {game.opponent(player) for game in games}, byes, wish)


def _match(entrants: list[_Entrant]) -> list[tuple[int, int]]:
    """Pairs of places in the list, the top board first. The place past its end is the bye."""
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(len(entrants) + 1))
    graph.add_edges_from([(one, other, _CEILING - cost) for one, other, cost in _costs(entrants)])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in matched)


def _costs(entrants: list[_Entrant]) -> Iterator[tuple[int, int, int]]:
    sizes = {key: len(list(same)) for key, same in groupby(it.half_points for it in entrants)}
    for (high, one), (low, other) in combinations(enumerate(entrants), 2):
        if other.id in one.met:
            continue
        apart = one.half_points - other.half_points
        # The top half of a score group meets its bottom half; between groups, neighbours meet.
        ideal = 1 if apart else sizes[one.half_points] // 2
        cost = _POINTS_APART * apart**2 + (low - high - ideal) ** 2
        if one.wish * other.wish > 0:
            denied = min(abs(one.wish), abs(other.wish))
            cost += _COLOUR_RULE if denied == _MUST else _COLOUR_WISH * denied
        yield high, low, cost
    if len(entrants) % 2:
        for place, each in enumerate(entrants):
            cost = _SECOND_BYE * each.byes + _BYE_POINTS * each.half_points
            yield place, len(entrants), cost + (len(entrants) - place) * len(entrants)


def _colours(high: _Entrant, low: _Entrant, board: int) -> tuple[int, int]:
    """White and Black. The stronger wish is granted, or else that of the better placed player."""
    for_high = high.wish - low.wish or high.wish or (-1 if board % 2 else 1)
    return (high.id, low.id) if for_high > 0 else (low.id, high.id)
