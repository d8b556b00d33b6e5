"""The index from a position to the archived games in which it arose.

A row for each position of each game would cost more than all the rest of an import. So the games
are indexed in blocks, by their numbers, and a block is written whole:

- A bucket holds four bytes for each position whose hash picks it: more bits of the hash, and the
  game's place in the block. Such a hit is then checked against the game's own position index.
- A position that is common in the block also has its totals, by the position that followed.

A block whose games have changed since is read game by game, so an answer is never out of date.
"""

import json
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlite_utils import Database
lazy import numpy as np

HASH_SIZE = 6  # bytes: a search of 10,000 games meets a false hit once in some 40 million times
BLOCK_BITS = 12  # as in the triggers
BLOCK = 1 << BLOCK_BITS
BUCKET_BITS = 10
CHECK_BITS = 32 - BLOCK_BITS
COMMON = 4  # games of a block
EXAMPLES = 3

_FOLLOWING = f"substr(trail, instr(trail, :position) + {HASH_SIZE}, {HASH_SIZE})"


@dataclass
class Total:
    games: int = 0
    white_won: int = 0
    drawn: int = 0
    black_won: int = 0
    examples: list[int] = field(default_factory=list)  # the highest numbers

    def count(self, game: int, decided: bool, winner: int | None) -> None:
        self.games += 1
        self.white_won += winner == 0
        self.drawn += decided and winner is None
        self.black_won += winner == 1
        self.examples = sorted([*self.examples, game])[-EXAMPLES:]


class BlockIndex(NamedTuple):
    buckets: list[tuple[int, bytes]]
    common: list[tuple[bytes, bytes, int, int, int, int, str]]


class Positions:
    def __init__(self, db: Database) -> None:
        self._db = db

    def totals(self, position: bytes) -> dict[bytes, Total]:
        """By the hash of the next position, which is empty for the games that ended there."""
        totals = defaultdict[bytes, Total](Total)
        rows = self._db.execute(
            """select following, sum(games), sum(white_won), sum(drawn), sum(black_won),
                '[' || group_concat(examples) || ']', '[' || group_concat(block) || ']'
            from archive_blocks cross join archive_common_positions on block = id and position = ?
            where not changes group by following""",
            [position],
        )
        counted = set()
        for following, games, white_won, drawn, black_won, examples, blocks in rows:
            latest = sorted(json.loads(examples))[-EXAMPLES:]
            totals[following] = Total(games, white_won, drawn, black_won, latest)
            counted.update(json.loads(blocks))
        for following, *result in self._db.execute(
            f"""select {_FOLLOWING}, id, decided, winner from archive
            where id in (select value from json_each(:games)) and instr(trail, :position)""",
            {"position": position, "games": json.dumps(self.candidates(position, counted))},
        ):
            totals[following].count(*result)
        return dict(totals)

    def count_common(self, position: bytes) -> int:
        """Its games in the blocks where it is common, which is quick to find out."""
        query = """select ifnull(sum(games), 0) from archive_blocks
            cross join archive_common_positions on block = id and position = ?"""
        return int(self._db.execute(query, [position]).fetchone()[0])

    def candidates(
        self, position: bytes, skipped: Container[int] = (), among: Sequence[int] | None = None
    ) -> list[int]:
        """The numbers of its games outside the skipped blocks and, rarely, of some other game."""
        bucket, check = _place(int.from_bytes(position, "little"))
        blocks = dict(self._db.execute("select id, changes from archive_blocks"))
        wanted = [block for block in blocks if block not in skipped]
        rows = self._db.execute(
            f"""select archive.id from json_each(?) cross join archive
            on archive.id between value * {BLOCK} and value * {BLOCK} + {BLOCK - 1}
            where instr(trail, ?)""",
            [json.dumps([block for block in wanted if blocks[block]]), position],
        )
        found = [np.array([id for (id,) in rows], np.int64)]
        for id, packed in self._db.execute(
            "select id, entries from archive_buckets where id in (select value from json_each(?))",
            [json.dumps([block << BUCKET_BITS | bucket for block in wanted if not blocks[block]])],
        ):
            entries = np.frombuffer(packed, "<u4")
            places = entries[entries >> BLOCK_BITS == check] % BLOCK
            found.append(places.astype(np.int64) + (id >> BUCKET_BITS) * BLOCK)
        numbers = np.concatenate(found)
        if among is not None:
            numbers = numbers[np.isin(numbers, np.array(among, np.int64), kind="table")]
        return list(numbers.tolist())

    def changed_blocks(self) -> dict[int, int]:
        """Each with its count of changes, the lowest block first."""
        return dict(self._db.execute("select id, changes from archive_blocks where changes"))

    def build(self, block: int) -> BlockIndex:
        """It only reads, so it needs no transaction."""
        query = "select id, decided, winner, trail from archive where id between ? and ?"
        return _index(self._db.execute(query, [block * BLOCK, (block + 1) * BLOCK - 1]).fetchall())

    def save(self, block: int, changes: int, index: BlockIndex) -> None:
        """Does nothing if the block has changed again since that count was read."""
        query = "update archive_blocks set changes = 0 where id = ? and changes = ?"
        if not self._db.execute(query, [block, changes]).rowcount:
            return
        first, connection = block << BUCKET_BITS, self._db.conn
        query = "delete from archive_buckets where id >= ? and id < ?"
        connection.execute(query, [first, (block + 1) << BUCKET_BITS])
        connection.execute("delete from archive_common_positions where block = ?", [block])
        connection.executemany(
            "insert into archive_buckets values (?, ?)",
            ((first + bucket, entries) for bucket, entries in index.buckets),
        )
        connection.executemany(
            "insert into archive_common_positions values (?, ?, ?, ?, ?, ?, ?, ?)",
            ((block, *row) for row in index.common),
        )


def _place(hash: int) -> tuple[int, int]:
    """A position's bucket, and the bits that its entries there are known by."""
    top = hash >> 8 * HASH_SIZE - BUCKET_BITS - CHECK_BITS
    return top >> CHECK_BITS, top % (1 << CHECK_BITS)


def _index(games: list[tuple[int, bool, int | None, bytes]]) -> BlockIndex:
    whole = b"".join(index for *_, index in games)
    padded = np.zeros((len(whole) // HASH_SIZE, 8), np.uint8)
    padded[:, :HASH_SIZE] = np.frombuffer(whole, np.uint8).reshape(-1, HASH_SIZE)
    lengths = np.array([len(index) // HASH_SIZE for *_, index in games], np.int64)
    places = np.array([game[0] % BLOCK for game in games], np.int64)
    # A position that comes again in one game counts where it first arose.
    pairs, offsets = np.unique(
        padded.view("<i8").ravel() << BLOCK_BITS | places.repeat(lengths), return_index=True
    )
    hashes, places = pairs >> BLOCK_BITS, pairs % BLOCK
    buckets, checks = _place(hashes)  # type: ignore[arg-type]
    entries = (checks << BLOCK_BITS | places).astype("<u4")
    used, starts = np.unique(buckets, return_index=True)
    filled = zip(used.tolist(), np.split(entries, starts[1:]), strict=False)

    _, counts = np.unique(hashes, return_counts=True)
    is_common = (counts >= COMMON).repeat(counts)
    arisen = zip(offsets[is_common].tolist(), places[is_common].tolist(), strict=True)
    common = _common(games, whole, set(lengths.cumsum().tolist()), arisen)
    return BlockIndex([(bucket, part.tobytes()) for bucket, part in filled], common)


def _common(
    games: list[tuple[int, bool, int | None, bytes]],
    whole: bytes,
    ends: set[int],
    arisen: Iterable[tuple[int, int]],
) -> list[tuple[bytes, bytes, int, int, int, int, str]]:
    """`whole` joins the games' indexes. `ends` and the offsets in `arisen` count its hashes."""
    results = {game[0] % BLOCK: game[:3] for game in games}
    totals = defaultdict[bytes, Total](Total)
    for offset, place in arisen:
        end = offset + (1 if offset + 1 in ends else 2)
        totals[whole[offset * HASH_SIZE : end * HASH_SIZE]].count(*results[place])
    return [
        (
            *(step[:HASH_SIZE], step[HASH_SIZE:]),
            *(it.games, it.white_won, it.drawn, it.black_won, ",".join(map(str, it.examples))),
        )
        for step, it in sorted(totals.items())
    ]
