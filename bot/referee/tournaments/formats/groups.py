"""Round robins in groups, whose best players meet in a final round robin and start it level."""

from collections import defaultdict

from bot.referee.tournaments.formats import round_robin
from bot.referee.tournaments.formats.interface import (
    NOBODY,
    Field,
    Format,
    Pair,
    PairedGame,
    Section,
    by_player,
)
from engine.sentence import Sentence

FINAL = 0  # its slot; the groups have their numbers
USUAL_SIZE = 6
USUAL_QUALIFIERS = 2


class Groups(Format):
    name = "groups"
    terms = frozenset({"double", "together", "one-by-one", "groups", "qualify"})
    annuls = True
    eliminates = True

    def can_begin(self, field: Field) -> bool:
        return len(field.players) >= 2 * (field.groups or 2)

    def next_round(self, field: Field) -> list[Pair]:
        if not field.games:
            return [
                pair
                for number, group in enumerate(_draw(field), 1)
                for pair in round_robin.all_play_all(group, field.cycles, number)
            ]
        if _final(field):
            return []
        groups, active = self.standings(field), set(field.active)
        most = field.qualifiers or min(USUAL_QUALIFIERS, round_robin.MOST_PLAYERS // len(groups))
        best = {
            player
            for group in groups
            for player in [row.id for row in group.rows if row.id in active][:most]
        }
        finalists = [player for player in field.active if player in best]
        if len(finalists) == 1:
            return [Pair(field.last_round + 1, finalists[0], NOBODY, FINAL)]
        return round_robin.all_play_all(finalists, field.cycles, FINAL, field.last_round)

    def standings(self, field: Field) -> list[Section]:
        annulled = {player.id for player in field.players if player.annulled}
        finalists, sections = by_player(_final(field)).keys(), []
        by_slot = defaultdict(list)
        for game in field.games or [PairedGame(*pair[:4]) for pair in self.next_round(field)]:
            by_slot[game.slot].append(game)
        for slot, games in sorted(by_slot.items()):
            members = by_player(games)
            players = [player.id for player in field.players if player.id in members]
            # Leaving the final early does not undo a group.
            left_out = annulled if slot == FINAL else annulled - finalists
            title = Sentence("table-group", number=slot) if slot else Sentence("table-final")
            sections.append(round_robin.section(players, games, left_out)._replace(title=title))
        return sections

    def stage(self, field: Field) -> list[PairedGame]:
        return _final(field) or list(field.games)


def _final(field: Field) -> list[PairedGame]:
    return [game for game in field.games if game.slot == FINAL]


def _draw(field: Field) -> list[list[int]]:
    """The seeds are dealt to and fro, so that the groups are of like strength."""
    players = field.active
    room = round_robin.MOST_PLAYERS // (field.qualifiers or 1)
    wanted = field.groups or min(max(2, round(len(players) / USUAL_SIZE)), room)
    count = max(1, min(wanted, len(players) // 2))
    groups: list[list[int]] = [[] for _ in range(count)]
    for index, player in enumerate(players):
        lap, place = divmod(index, count)
        groups[-1 - place if lap % 2 else place].append(player)
    return groups
