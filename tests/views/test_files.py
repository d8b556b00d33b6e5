"""Score sheets and replays, as the programs that open them see them."""

import random
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

import engine
from benchmarks.archive import long_game
from bot.notice import FileKind
from bot.views import replay
from bot.views.files import record_file
from bot.views.reader import Reader
from engine.records import Record

TAGS = {
    "Event": "Κύπελλο <b>Αθηνών</b> & co",
    "Date": "2027.01.02",
    "Round": "7",
    "White": "Αλέξανδρος Dvořák",
    "Black": "Алексей Чижов",
    "WhiteTimeUsed": "31 days 4 hours",
    "BlackTimeUsed": "9 days",
}


def game(name, length, start=None, **tags):
    chance = random.Random(3)
    first = position = engine.position(name, start)
    turns = []
    while len(turns) < length and not position.outcome():
        roll = chance.sample(range(1, 7), position.game.dice)
        turn = position.automatic(roll) or chance.choice(position.turns(roll))
        turns.append(position.write(turn))
        position = position.play(turn)
    return Record(first, tuple(turns), TAGS | tags)


def made(record, form):
    file = record_file(record, FileKind(form), Reader())
    return file.contents, file.media_type


def printed(record):
    data, kind = made(record, "pdf")
    assert kind == "application/pdf"
    pages = PdfReader(BytesIO(data), strict=True).pages
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pages} == {
        (595, 842)
    }
    assert len(pages[-1].images) == 1
    return " ".join(" ".join(page.extract_text() for page in pages).split())


@pytest.mark.parametrize("name", ["chebache", "draughts", "english", "russian"])
def test_the_score_sheet_holds_the_whole_game(name):
    record = game(name, 160)
    text = printed(record._replace(remarks=((2, "Arbiter Arno gave White a day."),)))
    for wanted in (*TAGS.values(), "Arno gave White", "White's signature", "Black's signature"):
        assert wanted.replace("2027.01.02", "2027-01-02") in text
    at = 0
    for turn in record.turns:
        at = text.index(turn, at) + len(turn)


def test_the_result_names_the_winner_where_blacks_points_come_first():
    text = printed(game("english", 4, Result="1-0", Termination="White resigned"))
    assert "1-0. Black wins. White resigned." in text
    assert "White's points 0 Black's points 1" in text


@pytest.mark.parametrize("name", ["chebache", "draughts"])
def test_a_game_with_no_move_yet(name):
    assert "The game is not over." in printed(game(name, 0))
    assert Image.open(BytesIO(made(game(name, 0), "gif")[0])).n_frames == 1


def test_a_letter_that_the_font_lacks_leaves_a_mark():
    assert "Li ??" in printed(game("draughts", 2, White="Li 李明"))


def test_sheets_made_at_once_do_not_mix():
    records = [game("draughts", 2, White=name) for name in ("Ωμέγα", "Жуков", "Émile", "Łukasz")]
    with ThreadPoolExecutor(4) as pool:
        for record, text in zip(records, pool.map(printed, records), strict=True):
            assert record.tags["White"] in text


def test_150_turns_replay_in_under_2_mb():
    record = long_game("chebache", 150, random.Random(1))
    data, kind = made(record, "gif")
    assert (kind, len(record.turns)) == ("image/gif", 150)
    assert Image.open(BytesIO(data)).n_frames == 151
    assert len(data) < 2_000_000


@pytest.mark.parametrize("name", ["chebache", "draughts"])
def test_a_long_game_skips_turns_and_ends_on_the_same_picture(name, monkeypatch):
    def last_frame():
        film = Image.open(BytesIO(made(game(name, 14), "gif")[0]))
        film.seek(film.n_frames - 1)
        return film.n_frames, film.convert("RGB")

    every, whole = last_frame()
    monkeypatch.setattr(replay, "MOST_FRAMES", 4)
    fewer, skipping = last_frame()
    assert (every, fewer) == (15, 5)
    assert ImageChops.difference(whole, skipping).getbbox() is None
