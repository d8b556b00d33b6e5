"""Queries on a player's games, in the archive and the club together.

The club's games are read where they lie, so names and results are always today's. A game or a
player is a positive id in the club and a negative one in the archive.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from bot.store.queries.archive import Archive
from bot.store.queries.archive_positions import HASH_SIZE
from bot.store.queries.archive_search import COLUMNS, Conditions, Listed, latest
from bot.store.queries.visibility import MAY_SEE, OPEN_HERE, Viewer
from engine import Side

# `rival` is the opponent without the sign, so that an index can give the games in its order.
_CLUB = f"""
    select id, json_extract(terms, '$.game') as game, {{side}} as side, white, black,
        {{other}} as rival, 1 as sign, null as event, true as decided, winner,
        strftime('%Y.%m.%d', ended, 'unixepoch') as date, not {OPEN_HERE} as private,
        (select trail from position_index where match = id) as trail
    from matches where {{seat}} = :member and state = 'finished' and {MAY_SEE}"""
# Reading a game's row is most of the cost. So the index has its first seven hashes, which are all
# that is needed of a position among the first five, and `among` leaves out games without it.
_FIRST = "substr(trail, 1, 42)"
_ARCHIVE = f"""
    select -id as id, game, {{side}} as side, -white as white, -black as black,
        {{other}} as rival, -1 as sign, event, decided, winner, date, false as private,
        iif(instr({_FIRST}, :position) between 1 and 25, {_FIRST}, trail) as trail
    from archive indexed by archive_of_{{seat}} where archive.{{seat}} = :name
        and (:among is null or +archive.id in (select value from json_each(:among)))"""
_SOURCES = [
    source.format(side=side.value, seat=side.key, other=side.other.key)
    for source in (_CLUB, _ARCHIVE)
    for side in Side
]
_SCORE = """count(*), sum(winner is side), sum(decided and winner is null),
    sum(winner is 1 - side)"""


class Score(NamedTuple):
    games: int = 0  # with those that have no result
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @classmethod
    def total(cls, scores: Iterable[Sequence[int]]) -> Score:
        return cls(*map(sum, zip(*scores, strict=True)))

    @property
    def decided(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def share(self) -> float | None:
        """Of the points at stake."""
        return (self.won + self.drawn / 2) / self.decided if self.decided else None


class Results(NamedTuple):
    """In one game with one colour, in the club or in the archive."""

    game: str
    side: int
    imported: bool
    private: bool  # whether any of them is
    score: Score


class Choice(NamedTuple):
    side: int  # the player's
    following: bytes  # the hashes of the positions up to the player's next turn
    example: int
    score: Score


class PlayerGames:
    """The games of a member and of a name in the archive, as far as a viewer may see them."""

    def __init__(
        self, archive: Archive, viewer: Viewer, member: int | None, name: int | None
    ) -> None:
        self._archive, self._db, self._name = archive, archive._db, name
        self._values = viewer._asdict() | {"member": member, "name": name}
        self._values |= {"position": None, "among": None}

    def __bool__(self) -> bool:
        return bool(list(self._select("select 1 from games limit 1")))

    def results(self) -> list[Results]:
        query = f"select game, side, sign < 0, max(private), {_SCORE} from games group by game"
        return [Results._make([*row[:4], Score(*row[4:])]) for row in self._select(query)]

    def kinds(self) -> list[str]:
        """The most played game first."""
        counts = Counter[str]()
        for game, count in self._select("select game, count(*) from games group by game"):
            counts[game] += count
        return [game for game, _ in counts.most_common()]

    def has_private(self) -> bool:
        return bool(list(self._select("select 1 from games where private limit 1")))

    def most_met(self, most: int) -> list[int]:
        counts = Counter[int]()
        query = "select sign * rival, count(*) from games where rival group by game, rival"
        for opponent, count in self._select(query):
            counts[opponent] += count
        return [opponent for opponent, _ in counts.most_common(most)]

    def scores_against(self, opponents: Sequence[int]) -> dict[int, Score]:
        scores = defaultdict(list)
        query = f"select sign * rival, {_SCORE} from games where {_against(opponents)} group by 1"
        for opponent, *score in self._select(query):
            scores[opponent].append(score)
        return {opponent: Score.total(scores[opponent]) for opponent in opponents}

    def listed(
        self, conditions: Conditions, most: int, opponents: Sequence[int] | None = None
    ) -> list[Listed]:
        """The latest first."""
        clause, values = conditions.clause()
        values |= self._at(conditions.position)
        query = (
            f"select id from games where {clause} and {_against(opponents)} "
            f"order by date desc, abs(id) desc limit {most:d}"
        )
        # The index has all that most conditions need, so only the chosen rows are read whole.
        ids = json.dumps([id for (id,) in self._select(query, **values)])
        query = f"select {COLUMNS} from games where id in (select value from json_each(:ids))"
        return latest(set(map(Listed._make, self._select(query, ids=ids))), most)

    def choices(self, game: str, position: bytes, mover: Side) -> list[Choice]:
        size = f"iif(side = {mover:d}, 1, 2) * {HASH_SIZE}"
        # In two steps, since SQLite reads each game's row if it groups by an indexed expression.
        query = f""", chosen as materialized (
                select id, side, decided, winner,
                    substr(trail, instr(trail, :position) + {HASH_SIZE}, {size}) as following
                from games where game = :game and instr(trail, :position))
            select side, following, max(id), {_SCORE} from chosen
            group by following having length(following) = {size}"""
        rows = self._select(query, game=game, **self._at(position))
        return [Choice._make([*row[:3], Score(*row[3:])]) for row in rows]

    def beginnings(self, game: str, turns: int) -> Iterator[tuple[int, int, Score, bytes]]:
        """Each game's id, side and result, and its position index for so many turns."""
        query = f"""
            select id, side, winner is side, decided and winner is null, winner is 1 - side,
                substr(trail, 1, {(turns + 1) * HASH_SIZE:d})
            from games where game = :game"""
        for id, side, won, drawn, lost, index in self._select(query, game=game):
            yield id, side, Score(1, won, drawn, lost), index or b""

    def _at(self, position: bytes) -> dict[str, object]:
        """The parameters for a query on the games that have a position."""
        archive, among = self._archive, None
        half = sum(archive.kinds().values()) / 2
        if position and self._name and archive.positions.count_common(position) < half:
            own = archive.players.games_of(self._name)
            among = json.dumps(archive.positions.candidates(position, among=own))
        return {"position": position or None, "among": among}

    def _select(self, query: str, **values: object) -> Iterator[Any]:
        """The rows for each colour, of the club and then of the archive."""
        for source in _SOURCES:
            whole = f"with games as not materialized ({source}) {query}"
            yield from self._db.execute(whole, self._values | values)


def _against(opponents: Sequence[int] | None) -> str:
    listed = ", ".join(f"{id:d}" for id in opponents or ())
    return "true" if opponents is None else f"sign * rival in ({listed})"
