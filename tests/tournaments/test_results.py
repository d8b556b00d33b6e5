"""Results as files, by message and from the shell."""

import asyncio
import csv
import re
from io import BytesIO
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image
from pypdf import PdfReader

from bot.cli import main
from bot.referee.people import rating_history
from tests.tournaments.playing import play_round, running, started

IMPORTED = """[Event "Old Cup"][Date "1999.05.02"][White "Ann"][Black "Sijbrands, Ton"] 1. 32-28 *
[Event "Other"][Date "2001.??.??"][White "Zoe"][Black "Max"] 1. 31-27 *
"""


@pytest.fixture
async def played(club):
    players = await started(club, "3 days", 3)
    for match in running(club):
        await club.play(match.id, 2)
    await play_round(club, players)
    return players


@pytest.fixture
def tivit(club, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("tivit-trial.db").symlink_to(club.path)
    return lambda line: asyncio.to_thread(CliRunner().invoke, main, line, catch_exceptions=False)


async def fetch(player, text):
    await player.write(text)
    (contents,) = player.latest().files.values()
    return contents


def pages(pdf):
    return [page.extract_text() for page in PdfReader(BytesIO(pdf)).pages]


async def test_the_cross_table_has_each_game_s_number_in_every_form(played, olga):
    rows = list(csv.reader((await fetch(olga, "results 1 csv")).decode("utf-8-sig").splitlines()))
    assert rows[:2] == [
        ["", "Name", "1", "2", "3", "Pts", "SB"],
        ["1", "Ann", "x", "2 #2", "2 #3", "4", "2"],
    ]
    assert rows[-1] == ["3", "3", "Cy", "Ann", "0–2"]
    assert ">2 #3<" in (await fetch(olga, "results 1 html")).decode()
    assert "2 #3" in pages(await fetch(olga, "results 1"))[0]


@pytest.mark.parametrize("terms", ["swiss", "groups", "knock-out", "ladder", "3 days"])
async def test_every_format_has_its_files_before_and_after_it_begins(club, olga, terms):
    await olga.do(f"open draughts Empty, {terms}")
    assert "Empty" in pages(await fetch(olga, "results 1"))[0]
    for name in ("Ann", "Bob", "Cy", "Dee", "Eli"):
        await club.player(name).do("join 1")
    await olga.do("begin 1")
    assert "Eli" in pages(await fetch(olga, "results 1"))[0]


async def test_a_name_stays_text(club, olga, ann, bob):
    await olga.do("open draughts <b>Cup, teams =1+1 v <i>, 1 board")
    await ann.do("join 1 =1+1")
    await bob.do("join 1 <i>")
    assert b"'=1+1" in await fetch(olga, "results 1 csv")
    assert not re.search(b"<[bi]>", await fetch(olga, "results 1 html"))
    assert "<b>Cup" in pages(await fetch(olga, "results 1 pdf"))[0]


async def test_each_game_has_a_page_among_the_sheets(played, olga):
    sheets = pages(await fetch(olga, "sheets 1"))
    assert [re.search(r"game (\d)", page, re.IGNORECASE)[1] for page in sheets] == ["1", "2", "3"]
    assert len(pages(await fetch(olga, "sheets 1 round 2"))) == 1
    assert (await olga.write("sheets 1 round 9")).says("sheets-none")


async def test_the_rating_list_and_the_graph_agree_with_the_ratings(club, played, olga):
    rows = list(csv.reader((await fetch(olga, "rating list csv")).decode("utf-8-sig").splitlines()))
    best = club.store.ratings.best("draughts", 3)
    assert [row[1:4] for row in rows[1:]] == [
        [name, str(round(it.mean)), "2"]
        for name, it in zip(["Ann", "Bob", "Cy"], best, strict=True)
    ]
    points = await rating_history.points(club.store, best[0])
    assert (len(points), points[0][1], points[-1][1]) == (3, 1500, best[0].mean)
    assert Image.open(BytesIO(await fetch(olga, "graph Ann"))).size == (800, 520)
    assert (await olga.write("graph")).says("graph-none")


async def test_the_shell_writes_the_same_files(played, olga, tivit):
    for line, text in {
        "results 1 a.csv": "results 1 csv",
        "sheets 1 a.pdf": "sheets 1",
        "ratings a.html": "rating-list html",
        "graph Ann a.png": "graph Ann",
    }.items():
        assert (await tivit(line)).exit_code == 0
        assert await asyncio.to_thread(Path(line.split()[-1]).read_bytes) == await fetch(olga, text)
    assert "must end in .csv or" in (await tivit("results 1 a.txt")).output
    assert "no tournament 9" in (await tivit("results 9 a.csv")).output


async def test_the_shell_enters_players(club, played, olga, tivit):
    await olga.do("open draughts Duel, 2 players")
    assert (await tivit("enter 2 Ann Nobody")).exit_code == 1
    assert (await tivit("enter 2 Ann Bob")).exit_code == 0
    await club.wait(0)
    assert len(running(club, 2)) == 1


@pytest.mark.parametrize(
    ("options", "events"),
    [
        ("--own", ["Cup"] * 3),
        ("--imported", ["Old Cup", "Other"]),
        ("--tournament 1 --player cy", ["Cup"] * 2),
        ("--tournament 'old cup'", ["Old Cup"]),
        ("--player Ann", ["Old Cup", "Cup", "Cup"]),
        ("--player 'Ton Sijbrands'", ["Old Cup"]),
        ("--since 2001-06-01 --until 2026-12-31", ["Other"]),
        ("--until 1999-05-02", ["Old Cup"]),
        ("--since 2027-01-15", ["Cup"] * 3),
    ],
)
async def test_export_chooses_games(played, tivit, options, events):
    await asyncio.to_thread(Path("old.pdn").write_text, IMPORTED)
    assert (await tivit("import old.pdn --game draughts")).exit_code == 0
    assert re.findall(r'\[Event "(.*)"', (await tivit(f"export {options}")).stdout) == events
