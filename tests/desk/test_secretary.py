"""Slips and tricks that a club meets in a season."""

import sqlite3
from contextlib import closing

import pytest

from bot.message import DISCORD, Venue
from bot.referee.people import member_file, member_import, roll
from bot.store.rows import Pause
from tests.tournaments.playing import running, started


async def imported(club, rows):
    context = club.desk.context()
    with context.store.transaction():
        found = member_file.read(f"name,address,rating\n{rows}", "draughts")
        member_import.import_rows(context, found, "draughts")
    await club.settle()


@pytest.mark.parametrize("step", ["add", "change"])
@pytest.mark.parametrize("victim", ["Olga", "Cy", "Bob"])
async def test_no_yes_gives_an_account_away(club, game, step, victim):
    await imported(club, "Cy,cy@tivit.test")
    thief, victim = club.player("Eve"), club.player(victim)
    assert (await thief.do(f"address {step} {victim.address}")).says("address-asked")
    assert victim.latest().says("address-claimed")
    await victim.answer(victim.latest(), "yes")
    assert victim.account.person != thief.account.person


async def test_two_addresses_in_use_are_joined_when_both_ask(club, ann, bob):
    await imported(club, "Bob,bob@tivit.test")
    await ann.do(f"address add {bob.address}")
    await bob.write(f"address add {ann.address}")
    assert ann.account.person != bob.account.person
    await bob.answer(bob.latest(), "yes")
    assert (ann.person.id, ann.person.name) == (bob.person.id, "Bob")


async def test_an_officer_is_linked_only_by_typing_it(club, olga):
    other = club.on_discord("Eve")
    await other.do(f"link {olga.address}")
    assert olga.latest().says("link-claimed")
    await olga.answer(olga.latest(), "yes")
    assert not roll.is_officer(club.desk.context(), other.person)
    await olga.do("link Eve")
    assert other.account.person == olga.account.person


async def test_a_forged_stop_does_nothing_between_rounds(club):
    *_, resting = await started(club, "swiss", 3)
    assert all(resting.person.id not in match.players for match in running(club))
    await resting.write("stop")
    assert resting.account.paused == Pause.NONE


async def test_a_ladder_does_not_tell_whose_an_address_is(club):
    ann, bob = await started(club, "ladder", 2)
    assert (await bob.do(f"climb 1 {ann.address}")).says("history-by-address")


async def test_an_officer_does_not_learn_of_a_report_on_their_own_game(club, ann, arno, olga):
    await ann.do("report He is rude", await club.begin(ann, arno))
    for command, key in (("stalled", "report-heading"), ("log", "log-reported")):
        assert not (await arno.do(command)).says(key)
        assert (await olga.do(command)).says(key)


async def test_an_arbiter_by_role_hears_that_a_report_waits(club, ann, game):
    club.configure(arbiters=("role 7",))
    judge, venue = club.on_discord("Judge"), Venue(DISCORD, "1", "2")
    await judge.write("help", venue=venue, roles=("role 7",))
    await ann.do("report He is rude", game)
    assert judge.latest().says("report-waiting", number=game)
    assert "rude" not in judge.latest().text
    await judge.write("help", venue=venue)
    judge.seen.clear()
    await ann.do("report Again", game)
    assert not judge.seen


@pytest.mark.parametrize(("name", "typed"), [("Zeno Quux", "zeno quux"), ("Xu", "nobody")])
async def test_forgetting_reaches_reports_on_other_games_and_short_names(
    club, ann, olga, game, name, typed
):
    await imported(club, f"{name},zq@tivit.test")
    await ann.do(f"report {typed} helps my opponent", game)
    await olga.do(f"rename-member {name} to Someone Else")
    await club.player("Zq").do("forget me")
    with closing(sqlite3.connect(club.path)) as database:
        everything = "\n".join(database.iterdump()).lower()
    assert "helps my opponent" in everything
    assert "quux" not in everything
    assert '"xu"' not in everything


async def test_the_question_says_whom_an_announcement_would_reach(club, olga):
    await started(club, "swiss", 2)
    for text, scope in (("to Cup Hello", "club"), ("for tournament 1 Hello", "tournament")):
        assert (await olga.write(f"announce {text}")).says("announcement-audience", scope=scope)


async def test_a_large_round_robin_is_pointed_to_other_formats(club, olga):
    names = [f"Member {chr(97 + n // 6)}{chr(97 + n % 6)}" for n in range(31)]
    await imported(club, "\n".join(f"{name},m{n}@tivit.test" for n, name in enumerate(names)))
    key = "tournament-round-robin-too-large"
    assert (await olga.do("open draughts Cup, 31 players")).says(key)
    await olga.do("open draughts Cup")
    assert (await olga.do(f"enter 1 {', '.join(names)}")).says(key)


async def test_a_format_without_its_comma_is_questioned(club, olga):
    await olga.do("open draughts First")
    heard = await olga.write("open draughts Spring swiss 5 rounds", vouched=True)
    assert heard.says("tournament-format-in-name")
    assert not club.store.tournaments.get(2)
    await olga.write("open draughts Spring Swiss, swiss, starts March 1, 2028", vouched=True)
    assert club.store.tournaments[2].starts == 1_835_481_600


async def test_members_are_entered_as_people_list_them(club, ann, olga):
    await ann.write("help", vouched=True)
    club.configure(members_only=True)
    await imported(club, "Bob,bob@tivit.test\nCy,cy@tivit.test\nJan in 't Veld,jan@tivit.test")
    await olga.do("language nl")
    await olga.do("open dammen Beker")
    assert (await olga.do("stel op 1 Ann")).says("entry-refused", reason="members")
    await olga.do("hernoem-lid Jan in 't Veld naar Jan Veld")
    await olga.do("stel op 1 Bob, Cy en Jan Veld")
    assert club.store.entries.count_in(1) == 3


async def test_imported_ratings_are_listed_and_equal_ones_share_a_place(club, olga):
    await imported(club, "Ann,ann@tivit.test,1600\nBob,bob@tivit.test,1600\nCy,cy@tivit.test,1400")
    await olga.do("rating-list csv")
    rows = [row.split(",") for row in olga.latest().files["ratings.csv"].decode().split()[1:]]
    assert [(row[0], row[2]) for row in rows] == [("1", "1600"), ("1", "1600"), ("3", "1400")]
