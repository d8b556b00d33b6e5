"""The roll, bans and announcements."""

import csv
import io
from functools import partial

import pytest

from bot.referee.people import member_file, member_import, ratings
from bot.store.rows import Priority, State


def person(club, player):
    return club.store.people[player.account.person]


async def imported(club, text):
    rows = member_file.read(f"name,address,language,rating\n{text}", "draughts")
    done = await club.desk.transact(partial(member_import.import_rows, rows=rows, game="draughts"))
    await club.settle()
    return [each.status for each in done]


def rating(club, player):
    return club.store.ratings.in_game(player.account.person, "draughts").mean


async def test_each_imported_member_is_welcomed_once_whatever_the_strangers_caps(club):
    rows = "".join(f"Member {n:03},m{n}@tivit.test,nl,\n" for n in range(250))
    assert await imported(club, rows) == ["new"] * 250
    assert await imported(club, rows) == ["same"] * 250
    heard = [club.player(f"M{n}").seen for n in range(250)]
    assert [[each.says("roll-welcome") for each in seen] for seen in heard] == [[True]] * 250
    assert heard[0][0].worded.reader.language == "nl"


async def test_an_imported_rating_is_the_start_and_survives_a_changed_result(club, ann, bob, arno):
    await imported(
        club, "Ann,ann@tivit.test,,1900\nBob,bob@tivit.test,,1300\nCy,cy@tivit.test,,1700"
    )
    game = await club.begin(ann, bob)
    await club.play(game, 2)
    await ann.do("resign", game)
    after = rating(club, ann)
    assert 1880 < after < 1900
    await club.desk.transact(partial(ratings.recompute, game="draughts"))
    assert (rating(club, ann), rating(club, club.player("Cy"))) == (after, 1700)
    assert await imported(club, f"Ann,ann@tivit.test,,{after:.0f}") == ["same"]
    await arno.do(f"game {game} adjudicate void")
    assert (rating(club, ann), rating(club, bob)) == (1900, 1300)


async def test_an_old_list_brings_back_nobody_who_has_moved_or_is_banned(club, olga):
    rows = "Ann,ann@tivit.test\nBob,bob@tivit.test\n"
    await imported(club, rows)
    await olga.do("readdress Ann to ada@tivit.test")
    await olga.do("ban Bob")
    assert await imported(club, rows + "Ann,other@tivit.test") == ["bad"] * 3


async def test_members_come_as_a_spreadsheet_in_which_nothing_is_calculated(club, olga, ann):
    await imported(club, "=Ann,+ann@tivit.test,fr,1600")
    await olga.do("members")
    (file,) = olga.latest().worded.files
    text = file.contents.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text)))[1] == ["Ann", "'+ann@tivit.test", "fr", "1600", ""]
    assert member_file.read(text, "draughts")[0][1:] == ("Ann", "+ann@tivit.test", "fr", 1600, "")


@pytest.mark.parametrize(
    "text",
    [
        "members",
        "ban Bob",
        "unban Bob",
        "enrol Bob",
        "announce Hi",
        "log",
        "stalled",
        "unenrol Bob",
        "rename-member Bob to Rob",
        "readdress Bob to x@tivit.test",
    ],
)
async def test_a_player_cannot_act_as_an_officer(game, ann, text):
    await ann.do(text)
    assert ann.latest().says("only-officer")


async def test_a_renamed_member_is_told(club, game, bob, olga):
    await olga.do("rename-member Bob to Ann")
    assert olga.latest().says("name-taken")
    await olga.do("rename member Bob to Robert Smith")
    assert person(club, bob).name == "Robert Smith"
    assert bob.latest().says("member-renamed")


async def test_a_ban_ends_games_and_shuts_out_until_it_is_lifted(club, game, ann, bob, arno):
    await arno.do("ban Bob for insults")
    assert (club.match(game).state, club.match(game).winner) == (State.FINISHED, 0)
    assert any(each.says("ban-told", explained="yes") for each in bob.seen)
    for text in ("challenge draughts Ann", f"game {game} say Boo", "name Troll"):
        await bob.do(text)
        assert bob.latest().says("ban-refusal")
    await ann.do("challenge draughts Bob")
    assert ann.latest().says("challenge-unwelcome")
    await arno.do("unban Bob")
    assert club.match(await club.begin(bob, ann)).state == State.RUNNING


async def test_being_forgotten_does_not_lift_a_ban(club, game, bob, olga):
    await olga.do("ban Bob for spitting")
    await bob.do("forget me")
    assert "spitting" not in str(club.store.officer_log.all())
    await bob.do("challenge draughts Ann")
    assert bob.latest().says("ban-refusal")
    await olga.do("unban bob@tivit.test")
    assert not person(club, bob).banned


async def test_an_officer_cannot_be_banned_or_moved(olga, arno):
    for text in ("ban arno@tivit.test", "readdress arno@tivit.test to mine@tivit.test"):
        await olga.do(text)
        assert olga.latest().says("member-is-officer")


async def test_in_a_club_for_members_only_a_guest_can_just_finish(club, game, ann, bob, olga):
    club.configure(members_only=True)
    await olga.do("enrol Ann")
    await bob.do("challenge draughts Ann")
    assert bob.latest().says("club-members-only")
    await ann.do("challenge draughts Bob")
    assert ann.latest().says("challenge-not-member")
    await club.play(game, 2)
    assert len(club.turns(game)) == 2
    await olga.do("enrol cy@tivit.test as Cy Young")
    assert club.match(await club.begin(club.player("Cy"), ann)).state == State.RUNNING


async def test_an_announcement_goes_whole_to_members_who_want_it(club, game, ann, bob, olga):
    await imported(club, "Ann,ann@tivit.test\nCy,cy@tivit.test\nDi,di@tivit.test")
    await club.player("Di").do("announcements off")
    await olga.do("announce The cup opens.\n\nEnter with\njoin 1\n\nSee you!")
    assert olga.latest().says("announcement-sent", count=2)
    assert "The cup opens.\n\nEnter with\njoin 1\n\nSee you!" in ann.latest().text
    assert ann.latest().item.priority == Priority.BULK
    assert not any(each.latest().says("subject-announcement") for each in (bob, club.player("Di")))


async def test_an_announcement_to_a_tournament_reaches_its_players(game, ann, bob, olga):
    await olga.do("open draughts Cup")
    await ann.do("join 1")
    await olga.do("announce to tournament 1: We begin on Monday.")
    assert ann.latest().says("subject-announcement", audience="Cup")
    assert not bob.latest().says("subject-announcement")
    await olga.do("announce to tournament 2 Hello")
    assert olga.latest().says("no-such-tournament")


async def test_an_invitation_that_waited_for_a_stranger_goes_when_they_are_enrolled(
    club, olga, ann, bob
):
    cy = club.player("Cy")
    await ann.do(f"challenge draughts {cy.address}")
    assert (await bob.do(f"challenge draughts {cy.address}")).says(
        "challenge-sent", fate="behind-another"
    )
    await olga.do(f"enrol {cy.address}")
    assert sum(each.says("invitation") for each in cy.seen) == 2
