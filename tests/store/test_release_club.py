"""A club of release 0.1 is upgraded in mid-season, and plays on from what it had sent.

That release wrote all of `release-0.1-club`: the database, with every kind of ending and remark,
the records, and the last mails and Discord posts. Only the mails' pictures were taken out.
"""

import email
import email.policy
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.referee.matches import records
from bot.store import Store
from bot.store.rows import Ending, State
from bot.views.reader import Reader
from engine.records import Record, read_records, write_record
from tests.support.discord_server import Posted, Room
from tests.support.english import english_in
from tests.support.players import Seen

FOLDER = Path(__file__).parent / "release-0.1-club"
CLUB = json.loads((FOLDER / "club.json").read_text())
GAMES = CLUB["games"]
RECORDS = {
    int(id): lines for id, lines in json.loads((FOLDER / "records.json").read_text()).items()
}
REASONS = ("illness: flu", "a misread move", "use of an engine")  # the arbiter's own words


@pytest.fixture
def path(tmp_path):
    with closing(sqlite3.connect(tmp_path / "club.db")) as db:
        db.executescript((FOLDER / "club.sql").read_text())
    return tmp_path / "club.db"


@pytest.fixture
def store(path):
    with closing(Store(path)) as store:
        yield store


@pytest.fixture
async def club(path, servers):
    club = await servers(mail=True, discord=True)
    club.clock.skip(CLUB["time"] + 60 - club.clock.now())
    club.discord.rooms |= {thread["id"]: Room(**thread) for thread in CLUB["threads"]}
    club.named = {name: club.by_mail(name) for name in ("Ann", "Bob", "Cy", "Olga")}
    club.named |= {name: club.on_discord(name) for name in CLUB["users"]}
    assert all(club.named[name].id == id for name, id in CLUB["users"].items())
    await club.start()
    await club.settle()
    return club


def mail(name):
    raw = (FOLDER / f"{name}.eml").read_bytes()
    source = email.message_from_bytes(raw, policy=email.policy.default)
    return Seen(source["Subject"], source.get_body("plain").get_content(), {}, source)


def post(name):
    source = Posted(int(CLUB["posts"][name]["channel_id"]), CLUB["posts"][name], {})
    return Seen("", source.text, {}, source)


def test_every_ending_becomes_a_value(store):
    endings = {match.id: (match.ending, match.ended_by) for match in store.matches.all()}
    assert [endings[game] for game in range(1, 12)] == [
        (Ending.ABANDONED, None),
        (Ending.OUT_OF_TIME, 0),
        (Ending.RULES, None),
        (Ending.RESIGNED, 1),
        (Ending.ABORTED, 1),
        (Ending.AGREED_DRAW, None),
        (Ending.ARBITER, None),
        (Ending.ARBITER, None),
        (Ending.LEFT_CLUB, 0),
        (Ending.WITHDREW, 1),
        (Ending.NONE, None),
    ]


def test_its_records_come_out_the_same(store):
    for game, released in RECORDS.items():
        written = write_record(records.record(store, store.matches[game], "Tivit"))
        assert written.splitlines() == released


def test_its_remarks_and_endings_come_out_in_dutch(store):
    assert {remark.sentence.key for remark in store.remarks.all()} == {
        f"remark-{kind}"
        for kind in ("takeback", "put-back", "adjudicated", "extended", "rewound", "reopened")
    }
    dutch = Reader("nl", store=store)
    text = "".join(
        write_record(records.record(store, store.matches[game], "Tivit", dutch)) for game in RECORDS
    )
    assert [type(each) for each in read_records(text.splitlines())] == [Record] * len(RECORDS)
    text = " ".join(text.split())
    for reason in REASONS:
        assert reason in text
        text = text.replace(reason, "")
    assert not english_in(text, "nl")


def test_someone_who_was_forgotten_stays_so(store):
    leaver = store.people[store.matches[9].white]
    assert leaver.is_forgotten
    assert store.accounts.of(leaver.id) == []


async def test_its_waiting_notices_go_out_with_their_files_and_buttons(club):
    ann, bob, olga = (club.named[name] for name in ("Ann", "Bob", "Olga"))
    files = {name: file for seen in bob.seen for name, file in seen.files.items()}
    assert files["game-7.pdn"].decode().splitlines() == RECORDS[7]
    assert files["game-4.pdf"].startswith(b"%PDF")
    assert json.loads(files["your-data.json"])["accounts"][0]["address"] == bob.address

    def offers(player, command):
        pages = (seen.source.get_body("html").get_content() for seen in player.seen)
        return any(f"%0A{command}%0D" in page.replace("body=", "%0A") for page in pages)

    assert offers(olga, f"join%20{club.store.tournaments.all()[-1].id}")
    assert offers(olga, "learn%20draughts%201%20skip")
    assert offers(bob, "18-23")
    await bob.do(f"game {GAMES['waiting']} 18-23")
    assert club.turns(GAMES["waiting"]) == ["33-28", "18-23"]

    assert len(club.turns(GAMES["computer"])) == 2
    assert any("1. 32-28\nWhite's man moves from 32 to 28." in seen.text for seen in ann.seen)
    assert club.store.outbox.all() == []


async def test_replies_to_its_mails_play_on(club):
    ann, bob, cy = (club.named[name] for name in ("Ann", "Bob", "Cy"))
    await bob.answer(mail("board"), "20-25")
    await ann.answer(mail("stale-board"), "31-27")
    assert club.turns(GAMES["board"]) == ["32-28", "20-25"]

    board = mail("chebache-board")
    position = club.store.matches[GAMES["chebache"]].position
    assert board.fact("Position") == str(position)
    turn = position.write(position.turns(board.roll)[0])
    await ann.answer(board, turn)
    assert club.turns(GAMES["chebache"])[2:] == [turn]

    await ann.answer(mail("question"), "yes")
    assert club.turns(GAMES["question"]) == ["31-27"]

    await cy.answer(mail("invitation"), "accept")
    assert club.store.matches[GAMES["invitation"]].state == State.RUNNING


async def test_its_discord_menus_play_on(club):
    dee, game = club.named["Dee"], GAMES["discord"]
    await dee.press(post("board"), "Make a move")
    assert dee.latest().source.controls[0]["options"]

    choice = post("menu").source.controls[0]["options"][0]
    await dee.press(post("menu"), choice["label"])
    await dee.press(dee.latest(), "Confirm")
    assert club.turns(game)[2:] == [choice["value"].removeprefix("try ")]


async def test_its_discord_buttons_agree_to_a_standing_offer(club):
    dee = club.named["Dee"]
    await dee.press(post("offer"), "Agree to the draw")
    if dee.latest().asks:
        await dee.press(dee.latest(), "Yes")

    assert club.store.matches[GAMES["discord"]].ending == Ending.AGREED_DRAW
