"""Clocks, leave and expiry."""

import pytest

from bot.clock import DAY
from bot.facts import duration, moment
from bot.store.rows import State
from bot.views.reader import Reader


async def test_the_deadline_is_in_the_reader_s_time_zone(club, ann, bob):
    game = await club.begin(ann, bob, terms="3 days")
    assert (await bob.do("timezone tokyo", game)).says("zone-changed", zone="Asia/Tokyo")
    await ann.do("32-28", game)
    due = club.match(game).changed + 3 * DAY
    assert bob.board().fact("label-deadline") == moment(due)
    assert Reader().write(moment(due, "Asia/Tokyo")) in bob.board().text
    assert Reader().write(moment(due, "UTC")) in ann.board().text


async def test_one_reminder_then_the_opponent_may_claim(club, ann, bob):
    game = await club.begin(ann, bob, terms="10 days")
    mails = len(ann.seen)
    await club.wait(days=7.9)
    assert len(ann.seen) == mails
    await club.wait(days=0.2)
    await club.wait(days=1)
    assert [seen.says("time-reminder") for seen in ann.seen[mails:]] == [True]
    assert (await bob.do("claim", game)).says("claim-too-early")
    await club.wait(days=1)
    assert bob.latest().says("time-up-theirs")
    assert (await ann.do("claim", game)).says("claim-too-early")
    await bob.do("claim", game)
    assert ann.board().result == "0-2"


async def test_more_time_can_be_given_and_a_late_move_stands(club, ann, bob):
    game = await club.begin(ann, bob)
    await club.wait(days=9)
    await bob.do("give 3 days", game)
    assert club.days_left(game) == 3
    assert (await bob.do("claim", game)).says("claim-too-early")
    await club.wait(days=4)
    await ann.do("32-28", game)
    assert club.days_left(game) == 7


async def test_a_bank_is_spent_and_topped_up(club, ann, bob):
    game = await club.begin(ann, bob, terms="30+1")
    await club.wait(days=5)
    await club.play(game, turns=2)
    assert club.days_left(game) == 26
    await ann.do("transcript", game)
    assert ann.latest().record.tags["WhiteTimeUsed"] == Reader().write(duration(5 * DAY))


async def test_leave_stops_the_clock_within_a_yearly_allowance(club, ann, bob):
    game = await club.begin(ann, bob)
    await club.wait(days=2)
    assert (await ann.do("leave 10 days", game)).says("leave-taken", days=20)
    assert bob.latest().says("leave-of-opponent")
    assert club.days_left(game) == 15
    assert (await ann.do("leave 21 days", game)).says("leave-refused", days=20)
    await club.play(game, turns=2)
    assert club.days_left(game) == 17


async def test_leave_does_not_undo_a_time_out(club, ann, bob):
    game = await club.begin(ann, bob)
    await club.wait(days=8)
    await ann.do("leave 10 days", game)
    assert (await bob.do("claim", game)).says("ending", ending="out-of-time")


async def test_nobody_loses_time_while_the_bot_is_down(club, ann, bob):
    game = await club.begin(ann, bob)
    await club.wait(days=2)
    await club.go_down(days=30)
    await bob.do("claim", game)
    assert bob.latest().says("claim-too-early")
    assert club.days_left(game) == 5


async def test_a_move_that_waited_out_an_outage_counts_from_its_arrival(club, ann, bob):
    game = await club.begin(ann, bob, terms="30+0")
    await club.wait(days=1)
    await ann.answer(ann.latest(), "32-28", at=await club.go_down(days=40))
    assert club.match(game).timer.used[0] == pytest.approx(DAY, abs=60)
    assert club.days_left(game) == 30


async def test_an_abandoned_game_ends_with_no_result(club, ann, bob):
    game = await club.begin(ann, bob, terms="no clock")
    assert not ann.board().fact("label-deadline")
    await club.wait(days=89)
    assert club.match(game).state == State.RUNNING
    await club.wait(days=2)
    assert ann.latest().says("verdict-void")


async def test_a_short_delay_in_reading_is_not_charged(club, ann, bob):
    game = await club.begin(ann, bob)
    await ann.answer(ann.latest(), "32-28", at=await club.go_down(days=240 / DAY))
    assert len(club.turns(game)) == 1
    assert club.match(game).timer.used[0] < 60


async def test_writing_during_an_outage_costs_no_time(club, ann, bob):
    game = await club.begin(ann, bob, terms="3 days")
    await club.go_down(days=6)
    await ann.do("leave 2 days", game)
    assert club.days_left(game) == 5


async def test_every_outage_is_left_out_of_a_clock_and_its_reminder(club, ann, bob):
    game = await club.begin(ann, bob, terms="10 days")
    mails = len(ann.seen)
    for _ in range(2):
        await club.wait(days=3)
        await club.go_down(days=5)
    await club.wait(days=1)
    assert club.days_left(game) == 3
    assert len(ann.seen) == mails
    await club.wait(days=1.5)
    assert ann.latest().says("time-reminder", time=duration(1.5 * DAY))
    await ann.do("32-28", game)
    assert club.match(game).timer.used[0] == pytest.approx(8.5 * DAY, abs=60)
    assert club.days_left(game) == 10


async def test_an_outage_is_credited_only_to_that_channel_s_players(club):
    ann, bob, cy, di = (*map(club.player, ("Ann", "Bob")), *map(club.on_discord, ("Cy", "Di")))
    await di.do("help")
    by_mail, on_discord = await club.begin(ann, bob), await club.begin(cy, di)
    await without_discord(club, days=2)
    assert club.days_left(by_mail) == 5
    assert club.days_left(on_discord) == 7


async def without_discord(club, days):
    discord = club.config.discord
    club.configure(discord=None)
    await club.wait(days=days)
    club.configure(discord=discord)
    await club.desk.reconnected("discord")


async def test_linking_brings_no_credit_for_the_other_channel_s_past_outage(club):
    ann, bob, annie = club.player("Ann"), club.player("Bob"), club.on_discord("Annie")
    game = await club.begin(ann, bob, terms="3 days")
    await without_discord(club, days=5)
    await annie.do(f"link {ann.handle}")
    assert (await ann.answer(ann.latest(), "yes")).says("link-done")
    assert club.days_left(game) == -2
    assert (await bob.do("claim", game)).says("ending", ending="out-of-time")


async def test_outages_of_both_of_a_player_s_channels_count_once(club):
    ann, bob, annie = club.player("Ann"), club.player("Bob"), club.on_discord("Annie")
    await annie.do(f"link {ann.handle}")
    await ann.answer(ann.latest(), "yes")
    await ann.do("notices mail")
    game, discord = await club.begin(bob, ann), club.config.discord
    await bob.do("32-28", game)
    club.configure(discord=None)
    await club.wait(days=2)
    club.configure(discord=discord)
    await club.go_down(days=3)
    assert club.days_left(game) == 7


async def test_someone_who_is_forgotten_keeps_their_credit(club, ann, bob):
    game = await club.begin(ann, bob)
    await club.wait(days=1)
    await club.go_down(days=20)
    await ann.do("forget me")
    assert club.match(game).state == State.FINISHED
    assert club.match(game).timer.used[0] == pytest.approx(DAY, abs=60)


async def test_an_outage_that_goes_on_is_stored_once(club):
    await club.settle()
    for _ in range(3):
        await club.go_down(days=1)
    (outage,) = club.store.outages.where("1")
    assert outage.until - outage.since == pytest.approx(3 * DAY, abs=60)


async def test_a_turn_played_again_has_its_whole_time(club, ann, bob):
    game = await club.begin(ann, bob)
    await ann.do("32-28", game)
    await club.wait(days=6.5)
    await ann.do("takeback", game)
    await bob.do("takeback", game)
    await ann.do("31-27", game)
    assert club.days_left(game) == 7


async def test_time_given_to_someone_on_leave_begins_after_it(club, ann, bob):
    game = await club.begin(ann, bob)
    await club.wait(days=8)
    await ann.do("leave 10 days", game)
    await bob.do("give 3 days", game)
    assert club.days_left(game) == 13
