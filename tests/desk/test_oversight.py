"""What officers see of the games, reports, and the log."""

import json

import pytest

from bot.commands import COMMANDS, autocomplete
from bot.views.reader import Reader


def dump(club):
    return "\n".join(club.store.db.conn.iterdump())


async def test_only_an_officer_s_games_has_the_club_s(club, game, ann, arno, olga):
    for officer in (arno, olga):
        await officer.do("games")
        assert officer.latest().says("oversight-game", number=game, status="until", turn="1")
    await ann.do("games")
    assert not ann.latest().says("oversight-running")


async def test_stalled_names_the_games_that_need_a_look_and_why(club, game, ann, bob, arno):
    await arno.do("stalled")
    assert arno.latest().says("stalled-none")
    await club.begin(ann, bob, terms="no clock")
    for days, reason in ((6, "short-of-time"), (2, "overdue"), (7, "idle")):
        await club.wait(days)
        await arno.do("stalled")
        assert arno.latest().says(f"stalled-{reason}")
    await ann.do("stop")
    await arno.do("stalled")
    assert arno.latest().says("stalled-unreachable")


async def test_autocomplete_offers_an_arbiter_the_games_of_others(club, game, arno, olga):
    def offered(player, command, typed):
        person, reader = club.store.people[player.account.person], Reader(store=club.store)
        found = autocomplete.games(club.desk.context(), person, COMMANDS[command], typed, reader)
        return [int(number) for _, number in found]

    await arno.do("games")
    await olga.do("games")
    for typed in ("", "bo", "1", "game 1"):
        assert offered(arno, "adjudicate", typed) == [game]
    assert offered(arno, "board", "") == [game]
    assert offered(arno, "adjudicate", "Zoe") == offered(arno, "resign", "") == []
    assert offered(olga, "board", "") == []  # the game is private


async def test_a_report_brings_the_game_and_its_remarks_and_is_answered(club, game, ann, bob, arno):
    await bob.do("say You play like a goat", game)
    heard = len(bob.seen)
    await ann.do("report He is rude.\n\nI meant to play\n32-28", game)
    report = arno.latest(game)
    assert report.notice.board
    assert "like a goat" in report.text
    assert "I meant to play\n32-28" in report.text
    assert (club.turns(game), len(bob.seen)) == ([], heard)
    await arno.do("stalled")
    assert arno.latest().says("report-heading")
    await arno.answer(report, "tell players Keep it friendly.")
    assert ann.latest().notice.quote == bob.latest().notice.quote == "Keep it friendly."
    await arno.do("stalled")
    assert arno.latest().says("stalled-none")


async def test_a_report_on_the_arbiter_s_own_game_goes_to_the_organiser(club, ann, arno, olga):
    game = await club.begin(ann, arno)
    await ann.do("report He cheats.", game)
    assert olga.latest().says("report-heading")
    assert not arno.latest().says("report-heading")
    club.configure(organisers=())
    await ann.do("report He still cheats.", game)
    assert ann.latest().says("report-nobody")


async def test_only_what_was_done_is_logged(club, game, arno, olga):
    await olga.write("ban Bob")  # never confirmed
    await arno.do(f"game {game} extend black 3 days")
    await olga.do("enrol Bob")
    await olga.do("log")
    assert [act.sentence.key for act in club.store.officer_log.all()] == [
        "log-in-game",
        "log-enrolled",
    ]
    assert olga.latest().says("remark-extended")


async def test_data_and_forgetting_cover_reports_and_the_log(club, game, ann, bob, arno, olga):
    await bob.do("say Quagga", game)
    await bob.do("report Okapi", game)
    await ann.do("report Bob is slow", game)
    await arno.do(f"game {game} tell-players Bob, please move.")
    await olga.do("announce Bob wins the cup")
    await olga.do("rename-member Bob to Robert")
    await olga.do("readdress Robert to rob@tivit.test")
    rob = club.player("Rob")
    await rob.do("data")
    held = json.loads(rob.latest().worded.files[0].contents)
    assert [each["text"] for each in held["remarks and reports"]] == ["Quagga", "Okapi"]
    assert len(held["officers' log"]) == 4
    assert held["person"]["former_addresses"] == [bob.address]
    await rob.do("forget me")
    assert [word for word in ("Bob", "bob@", "Robert", "rob@") if word in dump(club)] == []
    await club.wait(8)  # mail that was sent is kept for a week
    assert [word for word in ("Quagga", "Okapi") if word in dump(club)] == []


@pytest.mark.parametrize(
    "banner",
    [
        "Report Suspicious",
        "This mail is from outside the firm.\nReport odd links to the help desk.",
    ],
)
async def test_a_warning_banner_is_no_report_and_costs_no_move(club, game, ann, arno, banner):
    await ann.do(f"{banner}\n\n32-28", game)
    assert (club.turns(game), arno.seen) == (["32-28"], [])
