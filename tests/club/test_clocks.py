"""Clocks, leave and expiry."""

import pytest

from bot.clock import DAY
from bot.facts import moment
from bot.referee.matches import clocks
from bot.referee.notices import delivery_status
from bot.views.reader import Reader


def days_left(club, game):
    return pytest.approx(
        (clocks.deadline(club.desk.context(), club.store.matches[game]) - club.clock.now()) / DAY,
        abs=0.01,
    )


async def test_the_deadline_is_in_the_reader_s_time_zone(club, ann, bob):
    game = await club.begin(ann, bob, terms="3 days")
    assert "Asia/Tokyo" in await bob.do("timezone tokyo", game)
    await ann.do("32-28", game)
    due = club.store.matches[game].changed + 3 * DAY
    assert bob.board().fact("Deadline") == Reader().write(moment(due, "Asia/Tokyo"))
    assert ann.board().fact("Deadline").endswith("UTC")


async def test_one_reminder_then_the_opponent_may_claim(club, ann, bob):
    game = await club.begin(ann, bob, terms="10 days")
    mails = len(ann.seen)
    await club.wait(days=7.9)
    assert len(ann.seen) == mails
    await club.wait(days=0.2)
    await club.wait(days=1)
    assert ["reminder" in seen.text for seen in ann.seen[mails:]] == [True]
    assert "not up" in await bob.do("claim", game)
    await club.wait(days=1)
    assert "out of time" in bob.latest().text
    assert "not up" in await ann.do("claim", game)
    await bob.do("claim", game)
    assert ann.board().fact("Result") == "0-2"


async def test_more_time_can_be_given_and_a_late_move_stands(club, ann, bob):
    game = await club.begin(ann, bob)
    await club.wait(days=9)
    await bob.do("give 3 days", game)
    assert days_left(club, game) == 3
    assert "not up" in await bob.do("claim", game)
    await club.wait(days=4)
    await ann.do("32-28", game)
    assert days_left(club, game) == 7


async def test_a_bank_is_spent_and_topped_up(club, ann, bob):
    game = await club.begin(ann, bob, terms="30+1")
    await club.wait(days=5)
    await club.play(game, "draughts", ann, bob, turns=2)
    assert days_left(club, game) == 26
    assert '[WhiteTimeUsed "5 days"]' in await ann.do("transcript", game)


async def test_leave_stops_the_clock_within_a_yearly_allowance(club, ann, bob):
    game = await club.begin(ann, bob)
    await club.wait(days=2)
    assert "20 days of leave left" in await ann.do("leave 10 days", game)
    assert "on leave until" in bob.latest().text
    assert days_left(club, game) == 15
    assert "20 days" in await ann.do("leave 21 days", game)
    await club.play(game, "draughts", ann, bob, turns=2)
    assert days_left(club, game) == 17


async def test_leave_does_not_undo_a_time_out(club, ann, bob):
    game = await club.begin(ann, bob)
    await club.wait(days=8)
    await ann.do("leave 10 days", game)
    assert "ran out of time" in await bob.do("claim", game)


async def test_nobody_loses_time_while_the_bot_is_down(club, ann, bob):
    game = await club.begin(ann, bob)
    await club.wait(days=2)
    await club.stop()
    club.clock.skip(30 * DAY)
    bob.client.answering = bob.latest().source
    await bob.client.write("claim")
    await club.start()
    await club.settle()
    assert "not up" in bob.latest().text
    assert days_left(club, game) == 5


async def test_a_move_that_waited_out_an_outage_counts_from_its_arrival(club, ann, bob):
    game = await club.begin(ann, bob, terms="30+0")
    await club.wait(days=1)
    await club.stop()
    ann.client.answering = ann.latest().source
    await ann.client.write("32-28")
    club.clock.skip(40 * DAY)
    await club.start()
    await club.settle()
    assert club.store.matches[game].timer.used[0] == pytest.approx(DAY, abs=60)
    assert days_left(club, game) == 30


async def test_an_abandoned_game_ends_with_no_result(club, ann, bob):
    game = await club.begin(ann, bob, terms="no clock")
    assert not ann.board().fact("Deadline")
    await club.wait(days=89)
    assert club.store.matches[game].state == "running"
    await club.wait(days=2)
    assert "no result" in ann.latest().text


async def test_a_short_delay_in_reading_is_not_charged(club, ann, bob):
    game = await club.begin(ann, bob)
    await club.stop()
    ann.client.answering = ann.latest().source
    await ann.client.write("32-28")
    club.clock.skip(240)
    await club.start()
    await club.settle()
    assert len(club.turns(game)) == 1
    assert club.store.matches[game].timer.used[0] < 60


async def test_writing_during_an_outage_costs_no_time(club, ann, bob):
    game = await club.begin(ann, bob, terms="3 days")
    await club.stop()
    club.clock.skip(6 * DAY)
    ann.client.answering = ann.latest().source
    await ann.client.write("leave 2 days")
    await club.start()
    await club.settle()
    assert days_left(club, game) == 5


async def test_every_outage_is_left_out_of_a_clock_and_its_reminder(club, ann, bob):
    game = await club.begin(ann, bob, terms="10 days")
    mails = len(ann.seen)
    for _ in range(2):
        await club.wait(days=3)
        await club.stop()
        club.clock.skip(5 * DAY)
        await club.start()
    await club.wait(days=1)
    assert days_left(club, game) == 3
    assert len(ann.seen) == mails
    await club.wait(days=1.5)
    assert "A reminder: you have 1 day 12 hours left" in ann.latest().text
    await ann.do("32-28", game)
    assert club.store.matches[game].timer.used[0] == pytest.approx(8.5 * DAY, abs=60)
    assert days_left(club, game) == 10


async def test_an_outage_is_credited_only_to_that_channel_s_players(both):
    ann, bob, cy, di = (*map(both.by_mail, ("Ann", "Bob")), *map(both.on_discord, ("Cy", "Di")))
    by_mail, on_discord = await both.begin(ann, bob), await both.begin(cy, di)
    await without_discord(both, days=2)
    assert days_left(both, by_mail) == 5
    assert days_left(both, on_discord) == 7


async def without_discord(club, days):
    discord = club.config.discord
    await club.restart(discord=None)
    await club.wait(days=days)
    await club.restart(discord=discord)


async def test_linking_brings_no_credit_for_the_other_channel_s_past_outage(both):
    ann, bob, annie = both.by_mail("Ann"), both.by_mail("Bob"), both.on_discord("Annie")
    game = await both.begin(ann, bob, terms="3 days")
    await without_discord(both, days=5)
    await annie.do(f"link {ann.handle}")
    assert "linked" in await ann.answer(ann.latest(), "yes")
    assert days_left(both, game) == -2
    assert "ran out of time" in await bob.do("claim", game)


async def test_outages_of_both_of_a_player_s_channels_count_once(both):
    ann, bob, annie = both.by_mail("Ann"), both.by_mail("Bob"), both.on_discord("Annie")
    await annie.do(f"link {ann.handle}")
    await ann.answer(ann.latest(), "yes")
    await ann.do("notices mail")
    game, discord = await both.begin(bob, ann), both.config.discord
    await bob.do("32-28", game)
    await both.restart(discord=None)
    await both.wait(days=2)
    await both.stop()
    both.clock.skip(3 * DAY)
    await both.start(discord=discord)
    assert days_left(both, game) == 7


async def test_someone_who_is_forgotten_keeps_their_credit(club, ann, bob):
    game = await club.begin(ann, bob)
    await club.wait(days=1)
    await club.stop()
    club.clock.skip(20 * DAY)
    await club.start()
    await ann.do("forget me")
    assert club.store.matches[game].state == "finished"
    assert club.store.matches[game].timer.used[0] == pytest.approx(DAY, abs=60)


async def test_an_outage_that_goes_on_is_stored_once(guild):
    for _ in range(3):
        guild.clock.skip(DAY)
        with guild.store.transaction():
            delivery_status.reconnected(guild.desk.context(), "discord")
    (outage,) = guild.store.outages.where("1")
    assert outage.until - outage.since == pytest.approx(3 * DAY, abs=60)


async def test_a_turn_played_again_has_its_whole_time(club, ann, bob):
    game = await club.begin(ann, bob)
    await ann.do("32-28", game)
    await club.wait(days=6.5)
    await ann.do("takeback", game)
    await bob.do("takeback", game)
    await ann.do("31-27", game)
    assert days_left(club, game) == 7


async def test_time_given_to_someone_on_leave_begins_after_it(club, ann, bob):
    game = await club.begin(ann, bob)
    await club.wait(days=8)
    await ann.do("leave 10 days", game)
    await bob.do("give 3 days", game)
    assert days_left(club, game) == 13
