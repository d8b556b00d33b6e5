"""One player's games as one asker may see them: those imported, and the club's finished ones.

The club's games are read where they lie, so names and results are always today's. In the rows
of a career, a game or an opponent is a positive id in the club and a negative one in the archive.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from bot.archive import names
from bot.referee.context import Context
from bot.referee.matches import visibility
from bot.store import Store
from bot.store.rows import Person
from engine import Side

_CLUB = f"""
    select id, json_extract(terms, '$.game') as game, {{side}} as side,
        {{other}} as opponent, true as decided,
        winner, strftime('%Y.%m.%d', ended, 'unixepoch') as date,
        not {visibility.OPEN_HERE} as private,
        iif(:trails, (select trail from position_index where match = id), null) as trail
    from matches where {{seat}} = :member and state = 'finished' and {visibility.MAY_SEE}"""
_ARCHIVE = """
    select -id, game, {side}, -{other}, decided, winner, date, false, iif(:trails, trail, null)
    from archive where {seat} = :name"""
_GAMES = " union all ".join(
    source.format(side=side.value, seat=side.name, other=side.other.name)
    for source in (_CLUB, _ARCHIVE)
    for side in Side
)
VERDICT = """case when not decided then '?' when winner is null then 'drew'
    when winner = side then 'won' else 'lost' end"""


class Score(NamedTuple):
    games: int  # with those that have no result
    won: int
    drawn: int
    lost: int

    @classmethod
    def of(cls, verdicts: Iterable[str]) -> "Score":
        counts = Counter(verdicts)
        return cls(counts.total(), counts["won"], counts["drew"], counts["lost"])

    @property
    def share(self) -> float | None:
        """Of the points at stake."""
        decided = self.won + self.drawn + self.lost
        return (self.won + self.drawn / 2) / decided if decided else None


class Career:
    def __init__(
        self, context: Context, asker: Person, member: Person | None, name: names.Name | None
    ) -> None:
        self.store = context.store
        self.title = name.text if name else ""
        self.ids = [-name.id] if name else []
        if member:
            self.title = member.name
            self.ids.insert(0, member.id)
        self._values = visibility.values(context, asker) | {
            "member": member and member.id,
            "name": name and name.id,
        }

    def select(self, query: str, trails: bool = False, **values: object) -> Iterator[Any]:
        """Run a query on the table `games`. ParsedText their trails is most of the work."""
        whole = f"with games as not materialized ({_GAMES}) {query}"
        return self.store.db.execute(whole, self._values | values | {"trails": trails})

    def is_empty(self) -> bool:
        return not list(self.select("select 1 from games limit 1"))


def opponent_name(store: Store, opponent: int | None) -> str:
    if not opponent:
        return "?"
    if opponent > 0:
        return store.people[opponent].name
    return str(store.db.table("archive_names").get(-opponent)["name"])


def turn_text(store: Store, game: int, index: int) -> str:
    query = (
        "select text from turns where match = ?1 and number = ?2 + 1"
        if game > 0
        else "select json_extract(turns, '$[' || ?2 || ']') from archive_records where id = -?1"
    )
    return str(store.db.execute(query, (game, index)).fetchone()[0])
