"""A database written by a release opens whole in every later one."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from bot.clock import Clock
from bot.config import Config
from bot.desk import Desk
from bot.message import MAIL, Contact, Message
from bot.notice import Regarding
from bot.referee.matches import records
from bot.store import Store, StoreError
from engine.records import write_record

HERE = Path(__file__).parent


@pytest.fixture
def path(tmp_path):
    with closing(sqlite3.connect(tmp_path / "club.db")) as db:
        db.executescript((HERE / "release-0.1.sql").read_text())
    return tmp_path / "club.db"


@pytest.fixture
def store(path):
    with closing(Store(path)) as store:
        yield store


def test_its_records_and_standing_are_whole(store):
    written = write_record(records.record(store, store.matches[1], "Tivit"))
    assert written == (HERE / "release-0.1-game-1.txt").read_text()
    assert [round(rating.mean) > 1500 for rating in store.ratings.where("1 order by person")] == [
        True,
        False,
    ]
    assert (store.tournaments[1].name, store.entries[1].person) == ("Cup", 1)
    assert store.seeks[1].terms.game == "russian"


async def test_its_games_go_on(store):
    desk = Desk(store, Config(), Clock(), Random(0))
    bob = Contact(MAIL, "bob@tivit.test")
    await desk.receive(
        Message(id="1", sender=bob, text="19-23", at=0, regarding=Regarding(2, 2), vouched=True)
    )
    assert store.turns.texts(2) == ("32-28", "19-23", "28x19")


def test_a_database_from_a_later_release_is_left_alone(store, path):
    store.db["_sqlite_migrations"].insert(
        {"migration_set": "tivit", "name": "later", "applied_at": ""}
    )
    with pytest.raises(StoreError, match="newer Tivit"):
        Store(path)
