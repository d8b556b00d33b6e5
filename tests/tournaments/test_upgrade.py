"""A round robin that release 0.1 began goes on."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store.rows import State
from tests.support.desk import DeskClub
from tests.tournaments.playing import running, table

RELEASE = Path(__file__).parent.parent / "store/release-0.1.sql"
# Its two games, one finished and one running, become a double round robin.
UNDER_WAY = """
    update tournaments set state = 'running', cycles = 2;
    insert into entries values (2, 1, 2, 1, 0, 0);
    update matches set tournament = 1, round = id where id <= 2;
"""


async def test_it_ends_with_its_last_game_and_pairs_no_more(tmp_path, errors):
    with closing(sqlite3.connect(tmp_path / "club.db")) as db:
        db.executescript(RELEASE.read_text() + UNDER_WAY)
    club = DeskClub(tmp_path)
    assert [row[1:5] for row in await table(club)] == [
        ("Ann", "x", "2", "2"),
        ("Bob", "0", "x", "0"),
    ]

    await club.player("Ann").do("game 2 resign")
    assert (club.store.tournaments[1].state, running(club)) == (State.FINISHED, [])
    assert [row[4] for row in await table(club)] == ["2", "2"]
    club.store.close()
