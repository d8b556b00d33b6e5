"""What a format is given, and what it must answer. A player is the id of an entry."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from engine.sentence import Item

MOST_PLAYERS = 500
NOBODY = 0
WIN, DRAW = 1.0, 0.5


class Player(NamedTuple):
    id: int
    team: int = 0
    active: bool = True
    annulled: bool = False  # left so early that their games against a group do not count
    rests: bool = False  # has asked to sit the next round out


class Pair(NamedTuple):
    """A game to be played or, against `NOBODY`, a bye."""

    round: int
    white: int
    black: int
    slot: int = 0  # the group, the board, or the place in a bracket
    rest: bool = False  # the bye was asked for


class PairedGame(NamedTuple):
    """A `Pair`, with what has come of it."""

    round: int
    white: int
    black: int
    slot: int = 0
    scores: tuple[float, float] | None = None  # as shares of a win; None if pending or void
    played: bool = False  # the scores are a game's result, and not for a bye or an absence
    pending: bool = False  # it is running, or has yet to start
    decided: float = 0  # when it first ended
    match: int = 0

    @property
    def players(self) -> tuple[int, int]:
        return self.white, self.black

    def opponent(self, player: int) -> int:
        return self.black if player == self.white else self.white

    def score(self, player: int) -> float:
        return self.scores[player != self.white] if self.scores else 0


class Field(NamedTuple):
    """A tournament as it stands. A setting of 0 is left to the format."""

    players: tuple[Player, ...]  # the top seed first
    games: tuple[PairedGame, ...] = ()  # in the order in which they were paired
    cycles: int = 1
    rounds: int = 0
    groups: int = 0
    qualifiers: int = 0

    @property
    def active(self) -> list[int]:
        return [player.id for player in self.players if player.active]

    @property
    def last_round(self) -> int:
        return max((game.round for game in self.games), default=0)

    @property
    def is_pending(self) -> bool:
        return any(game.pending for game in self.games)


class Layout(Enum):
    GRID = auto()  # a column for each opponent
    ROUNDS = auto()  # a column for each round
    LIST = auto()
    TEAMS = auto()  # its rows are teams, and not players


class Standing(NamedTuple):
    id: int
    merit: tuple[float, ...]  # the more the better: points, then the tie-breaks
    counts: bool = True


class Section(NamedTuple):
    """One table of the standings, the best first."""

    rows: list[Standing]
    layout: Layout
    columns: tuple[str, ...]  # the keys of the headings for the first parts of `merit`
    games: list[PairedGame]  # those that count in it
    title: Item = ""


class Format(ABC):
    name: str
    most_players = MOST_PLAYERS
    terms: frozenset[str] = frozenset()  # the settings that only some formats have
    seeding = "seeded"  # unless the organiser chooses
    takes_late_entries = False
    annuls = False  # whoever leaves with under half of their games played is left out
    is_slow = False  # to pair a large field
    eliminates = False  # whether results decide who is in a later round

    @abstractmethod
    def next_round(self, field: Field) -> list[Pair]:
        """All that can be paired, now that no game is pending. It may be several rounds."""

    @abstractmethod
    def standings(self, field: Field) -> list[Section]:
        """The first section decides the tournament."""

    def is_over(self, field: Field) -> bool:
        return not (field.is_pending or self.next_round(field))

    def can_begin(self, field: Field) -> bool:
        return len(field.players) >= 2

    def stage(self, field: Field) -> list[PairedGame]:
        """The games that were paired last. No later pairing depends on their results."""
        last = field.last_round
        return [game for game in field.games if game.round == last]


def by_player(games: Iterable[PairedGame]) -> dict[int, list[PairedGame]]:
    found = defaultdict(list)
    for game in games:
        for player in filter(None, game.players):
            found[player].append(game)
    return found


def ranked(rows: Iterable[Standing]) -> list[Standing]:
    """Those who are level keep their order."""
    return sorted(rows, key=lambda row: (row.counts, row.merit), reverse=True)
