"""Imports that are large or undone, merged names, and the upgrade of a released archive."""

import asyncio
import json
import logging
from contextlib import closing
from random import Random

from click.testing import CliRunner
from sqlite_utils import Database

from bot.archive import upgrade
from bot.cli import main
from bot.cli.parallel_reading import BATCHES_ALONE
from bot.clock import Clock
from bot.config import Config
from bot.service import serving
from bot.store.migrations import migrations
from tests.archive.test_preparing import IMPORTED, shell, short_game
from tests.archive.test_searching import found

LATER = '[White "Sybrands, T."] [Black "Gantwarg"] [Event "Riga"] [Round "{}"] 1. 31-27 *\n'


async def test_an_import_is_listed_and_undone(club, ann):
    (club.folder / "old.pdn").write_text(IMPORTED)
    shell(club, "import", club.folder / "old.pdn")
    before = shell(club, "export")
    shell(club, "import", "-", text=IMPORTED + LATER.format(1))
    assert "6  old.pdn\n     2" in shell(club, "archive")
    assert "Removed 1 game" in shell(club, "archive", "undo", 2, text="y\n")
    assert shell(club, "export") == before and "has 6 games" in shell(club, "archive")
    assert (await ann.do("history Gantwarg")).says("history-none")
    assert (await ann.do("find event Riga")).says("find-no-event")
    assert (await ann.do("openings from 31-27")).says("explorer-found", games=2)
    shell(club, "import", "-", text=LATER.format(1))
    assert found(await ann.do("find Riga")) == ["A8"]


async def test_spellings_are_merged_and_split(club, ann):
    shell(club, "import", "-", text=IMPORTED + LATER.format(1))
    assert "5 games, 1 of them" in shell(club, "archive", "merge", "ton sijbrands", "T Sybrands")
    shell(club, "import", "-", text=LATER.format(2))
    assert shell(club, "archive", "names", "syb") == "Sijbrands, Ton: 6 games; also Sybrands, T.\n"
    for name in ("Sybrands", "Ton Sijbrands"):
        assert (await ann.do(f"history {name}")).says("history-summary", games=6)
    assert shell(club, "export", "--player", "Ton Sijbrands").count('"Sybrands, T."') == 2
    shell(club, "archive", "split", "Sijbrands, Ton")
    assert (await ann.do("history Sybrands")).says("history-summary", games=2)


def test_other_processes_keep_the_order_and_place_each_fault(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    count = (BATCHES_ALONE + 2) * 200
    games = [LATER.format(number) for number in range(count)]
    games[-50] = games[-50].replace("31-27", "31-22")
    done = CliRunner().invoke(main, ["import", "-"], input="".join(games))
    assert done.stdout == f"Added {count - 1} games; 0 already there; 1 refused.\n"
    assert f"Game {count - 49} (Sybrands, T. v Gantwarg), line {count - 49}," in done.stderr
    last = CliRunner().invoke(main, ["transcript", f"A{count - 1}"])
    assert f'[Round "{count - 1}"]' in last.stdout


def released_archive(path, count):
    """The first game states no edition, as in the first release, and the last cannot be played."""
    with closing(Database(path)) as db:
        migrations.apply(db, stop_before="large_archive")
        db.execute("insert into archive_names values (7, 'Old, Otto', ' old otto ')")
        for number in range(1, count + 1):
            tags = {"White": "Old, Otto", "Result": "2-0"}
            tags |= {"Rules": "draughts/2"} if number > 1 else {}
            turns = ["32-28", "18-23" if number < count else "1-50"]
            db.execute(
                "insert into archive values (?, ?, 'draughts', 7, null, '', 1, 0, x'00')",
                [number, number.to_bytes(16)],
            )
            db.execute(
                "insert into archive_records values (?, 'W:W31-50:B1-20', ?, ?, ?)",
                [number, *map(json.dumps, (turns, tags, [[1, "Bold."]]))],
            )
        db.conn.commit()


async def test_a_released_archive_comes_over_while_play_goes_on(club, ann, bob):
    club.store.close()
    club.path.unlink()
    released_archive(club.path, 250)
    club.open()
    await short_game(club, ann, bob)
    assert (await ann.do("history Otto Old")).says("archive-upgrading", count=250)
    upgrade.step(club.store)
    told = await ann.do("openings")
    assert told.says("explorer-found", games=200) and told.says("archive-upgrading", count=50)
    assert "Added 6 games" in shell(club, "import", "-", text=IMPORTED)
    assert (await ann.do("history Otto Old")).says("history-summary", games=250)
    assert found(await ann.do("find Kuperman")) == ["A252"]
    first, second = (shell(club, "transcript", number) for number in ("A1", "A2"))
    assert "draughts/1" in first and "draughts/2" in second and "{Bold.}" in first


async def test_the_clubs_games_are_indexed_again(club, ann, bob):
    await short_game(club, ann, bob)
    with club.store.transaction():
        club.store.db.execute("update position_index set trail = zeroblob(18)")
        club.store.db.execute("insert into unindexed_matches values (1)")
    assert upgrade.step(club.store) == 0
    assert "32-28" in await bob.do("openings Ann")


async def test_the_running_bot_does_the_upgrade_and_logs_it(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    released_archive(path := tmp_path / "club.db", 250)
    async with serving(Config(database=str(path)), Clock(), Random(1)) as service:
        async with asyncio.timeout(60):
            while "is upgraded" not in caplog.text:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        assert service.desk.store.archive.kinds() == {"draughts": 250}
    assert "80% of 250 games" in caplog.text
