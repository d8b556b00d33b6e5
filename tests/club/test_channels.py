"""Where a rule of the club meets a channel. The rules themselves are tested in `tests/desk`."""

import re
from urllib.parse import unquote

import pytest

from bot.clock import DAY
from bot.referee.matches import clocks
from tests.support.clock import eventually


async def test_mail_against_discord(both):
    ann, dee = both.by_mail("Ann"), both.on_discord("Dee", room=None)
    await dee.do("help")
    await ann.do("challenge draughts Dee as white")
    await dee.press(dee.latest(), "Accept")
    await both.play(1, "draughts", ann, dee, turns=4)
    assert len(both.turns(1)) == 4
    assert not any(ann.address in seen.text for seen in dee.seen)


async def test_an_address_that_a_mail_program_made_a_link_of_is_challenged(club, ann, bob):
    await ann.do("challenge draughts bob@tivit.test<mailto:bob@tivit.test> as black 3d")
    assert bob.latest().game == 1
    assert club.store.matches[1].terms.time_control.per_move == 3 * DAY


async def test_a_player_by_mail_is_told_of_an_audience(both):
    ann, bob = both.on_discord("Ann"), both.by_mail("Bob")
    await ann.do(f"challenge draughts {bob.address}")
    assert "followed on a Discord server" in bob.latest().text


async def test_boards_go_by_dm_to_someone_who_did_not_join_in_the_channel(guild):
    olga, ann, bob = map(guild.on_discord, ["Olga", "Ann", "Bob"])
    await guild.restart(organisers=(olga.id,))
    await olga.do("open draughts Duel, 2 players")
    await ann.do("join 1")
    await bob.do("games")
    await bob.type("join 1", bob.dm)
    assert bob.board().source.room == bob.dm.id


async def test_a_restart_in_mid_thought_loses_nothing(club, ann):
    await ann.do("challenge draughts computer as white")
    await club.restart()  # the next thought has to start a process, which takes a while
    ann.client.answering = ann.latest().source
    await ann.client.write("32-28")
    await eventually(lambda: club.turns(1))
    assert club.store.jobs.count("1") == 1
    await club.restart()
    await club.settle()
    assert len(club.turns(1)) == 2
    assert "Ann played 1. 32-28" in ann.latest().text


def links(seen):
    """What each link in the HTML would write, by its label."""
    html = seen.source.get_body("html").get_content()
    found = re.findall(r'body=([^"]*)"[^>]*>([^<]*)</a>', html)
    return {label: unquote(body).splitlines()[0] for body, label in found}


async def test_trying_a_turn_and_confirming_it_by_its_links(club, ann, bob):
    game = await club.begin(ann, bob, "chebache")
    before = len(bob.seen)
    await ann.answer(ann.board(game), "try")
    while "Confirm" not in (offered := links(ann.latest())):
        assert "Dice left" in ann.latest().text
        assert "Not played yet" in await ann.answer(ann.latest(), next(iter(offered.values())))
        assert not ann.latest().fact("Position")
    assert (club.turns(game), len(bob.seen)) == ([], before)
    await ann.answer(ann.latest(), offered["Confirm"])
    assert offered["Confirm"] in club.turns(game)[0]


@pytest.mark.parametrize("channel", ["mail", "discord"])
async def test_a_reply_to_a_lesson_is_no_move_long_after_the_course(servers, channel):
    club = await servers(**{channel: True})
    await club.start()
    enter = club.by_mail if channel == "mail" else club.on_discord
    ann, bob = enter("Ann"), enter("Bob")
    await ann.do("learn draughts")
    lesson = ann.latest()
    await ann.do("learn stop")
    game = await club.begin(ann, bob)
    assert f"game {game} 32-28" in await ann.answer(lesson, "32-28")
    assert club.turns(game) == []


async def test_a_tournament_is_joined_by_its_button_and_by_mail(both):
    olga, ann, dee = both.on_discord("Olga"), both.by_mail("Ann"), both.on_discord("Dee")
    await both.restart(organisers=(olga.id,))
    await olga.do("open draughts Duel, 2 players")
    await dee.press(dee.latest(), "Join")
    await ann.do("join 1")
    await ann.do("resign", 1)

    table = next(seen for seen in dee.seen if "First place: Dee." in seen.text)
    assert re.search(r"```\n.*\n1 Dee x 2 .*\n2 Ann 0 x .*\n```", table.text)


async def test_mail_that_waited_out_an_outage_counts_from_its_arrival(club, ann, bob):
    game = await club.begin(ann, bob, terms="30+0")
    await club.wait(days=1)
    await club.stop()
    ann.client.answering = ann.latest().source
    await ann.client.write("32-28")
    club.clock.skip(40 * DAY)
    await club.start()
    await club.settle()

    match = club.store.matches[game]
    assert match.timer.used[0] == pytest.approx(DAY, abs=60)
    left = clocks.deadline(club.desk.context(), match) - club.clock.now()
    assert left == pytest.approx(30 * DAY, abs=600)


async def test_each_channel_reports_its_own_outage(both):
    discord = both.config.discord
    await both.restart(discord=None)
    await both.wait(days=2)
    await both.restart(discord=discord)

    long = [each for each in both.store.outages.all() if each.until - each.since > DAY]
    assert [each.channel for each in long] == ["discord"]
