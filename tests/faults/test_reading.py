"""Whatever happens to the mailbox or the way to it, each move is read once."""

import asyncio
import re
from email.utils import formatdate

import pytest

from bot.channels.mail.inbound.bookmark import stored
from bot.channels.mail.inbound.inbox import LOOK_EVERY
from bot.clock import DAY, MINUTE
from bot.commands import dispatch
from bot.config import DiscordConfig
from bot.trial.server import BOT
from tests.support.clock import eventually
from tests.support.discord_server import TOKEN, DiscordServer
from tests.support.outages import Counts, caught_up, hurry, post


def question(name, written):
    head = (
        f"From: {name}@tivit.test\r\nMessage-ID: <{written}@{name}>\r\nDate: {formatdate(written)}"
    )
    return f"{head}\r\n\r\nhelp\r\n".encode()


def once(word, fault):
    faults = [fault]
    return lambda command: faults.pop() if faults and word in command else None


@pytest.mark.parametrize(
    ("command", "fault"),
    [
        ("SEARCH", "NO Later"),
        ("FETCH", "drop"),
        ("FETCH", "silence"),
        ("IDLE", "drop"),
        ("IDLE", "silence"),
    ],
)
async def test_the_connection_fails(club, ann, bob, game, command, fault):
    mails, logins = Counts(ann, bob), club.mail.imap_logins
    club.mail.meddle = once(command, fault)
    await post(ann, "32-28", game)
    await hurry(club, lambda: club.mail.imap_logins > logins)
    await caught_up(club)
    await bob.do("19-23", game)
    assert club.turns(game) == ["32-28", "19-23"]
    assert mails() == [2, 2]


async def test_a_mail_that_lands_just_before_idle_is_read_at_once(club, ann):
    landing = []

    def land(command):
        if command == "IDLE" and not landing:
            landing.append(
                asyncio.create_task(club.mail.deliver(BOT, question("ann", club.clock.now())))
            )

    club.mail.meddle = land
    club.mail.hang_up()
    await eventually(lambda: club.mail.sent, seconds=LOOK_EVERY - 5)
    await club.settle()
    assert len(ann.seen) == 1


async def test_a_week_without_imap_costs_no_move_and_no_time(club, ann, bob, game):
    mails = Counts(ann, bob)
    club.mail.imap_down = True
    club.mail.hang_up()
    await hurry(club, lambda: club.mail.imap_calls > 2)
    club.clock.skip(8 * DAY)
    await club.desk.sweep()
    club.mail.imap_down = False
    await hurry(club, lambda: club.store.setting("heard mail") > club.clock.now() - DAY)
    await club.desk.sweep()
    await ann.do("32-28", game)
    assert club.turns(game) == ["32-28"]
    assert mails() == [1, 1]  # neither a reminder nor word that time is up


async def test_a_long_backlog_is_read_in_order(club, ann, bob, game):
    await club.stop()
    for number in range(70):
        await club.mail.deliver(
            BOT, f"From: x@tivit.test\r\nPrecedence: bulk\r\n\r\n{number}".encode()
        )
    await post(ann, "32-28", game)
    await post(ann, "33-29", game)
    await club.start()
    await club.settle()
    assert club.turns(game) == ["32-28"]


@pytest.mark.parametrize("new_dates", [False, True])
async def test_renumbering_repeats_nothing_and_wakes_no_old_mail(hosted, new_dates):
    club = await hosted()
    ann, bob, old, new = map(club.by_mail, ["Ann", "Bob", "Old", "New"])
    await club.mail.deliver(BOT, question("old", club.clock.now()))
    club.clock.skip(MINUTE)
    await club.start()
    game = await club.begin(ann, bob)
    await club.stop()
    mails = Counts(ann, bob, new)
    club.clock.skip(MINUTE)
    await post(ann, "32-28", game)
    await club.mail.deliver(BOT, question("new", club.clock.now()))
    await club.mail.renumber(new_dates)
    await club.start()
    await club.settle()
    numbering = stored(club.store).numbering
    await club.mail.renumber(new_dates)  # and again, under the running bot
    await hurry(club, lambda: stored(club.store).numbering != numbering)
    await bob.do("19-23", game)
    assert club.turns(game) == ["32-28", "19-23"]
    assert mails() == [2, 2, 1]
    assert not old.seen


async def test_an_old_mail_moved_back_into_the_mailbox_is_not_answered(club, ann):
    club.clock.skip(-DAY)
    await club.mail.deliver(BOT, question("ann", club.clock.now()))
    club.clock.skip(DAY)
    await caught_up(club)
    assert not ann.seen


@pytest.mark.parametrize("fault", ["drop", "NO It cannot be converted", "OK But nothing"])
async def test_a_mail_that_the_server_withholds_holds_up_nothing(club, ann, bob, game, fault):
    mails, bad = Counts(ann, bob), club.mail.newest["bot"] + 1
    club.mail.meddle = lambda command: fault if re.search(rf"FETCH \S*\b{bad}\b", command) else None
    await post(ann, "32-28", game)
    await post(bob, "help")
    await caught_up(club, step=2)
    assert (club.turns(game), mails()) == ([], [0, 1])
    club.mail.meddle = lambda command: None
    await hurry(club, lambda: not stored(club.store).set_aside, step=2 * MINUTE)
    await caught_up(club)
    assert (club.turns(game), mails()) == (["32-28"], [1, 2])


async def test_a_mail_that_trips_the_referee_holds_up_nothing(club, ann, bob, game, monkeypatch):
    def handle(context, message, handle=dispatch.handle):
        return 1 / 0 if "trip" in message.text else handle(context, message)

    monkeypatch.setattr(dispatch, "handle", handle)
    mails = Counts(ann, bob)
    await post(bob, "trip")
    await post(ann, "32-28", game)
    await caught_up(club, step=2)
    assert (club.turns(game), mails()) == (["32-28"], [1, 1])
    await hurry(club, lambda: not stored(club.store).set_aside, step=DAY)


async def test_the_mailbox_is_only_read(club, game):
    verbs = {command.removeprefix("UID ").partition(" ")[0] for command in club.mail.commands}
    assert verbs <= {"CAPABILITY", "LOGIN", "SELECT", "NOOP", "SEARCH", "FETCH", "IDLE", ""}
    assert all("BODY.PEEK[]" in each for each in club.mail.commands if "FETCH" in each)


async def test_discord_plays_on_while_mail_is_down(hosted):
    club = await hosted()
    async with DiscordServer(club.clock).listening() as club.discord:
        await club.start(discord=DiscordConfig(token=TOKEN))
        carl, ann, bob = club.by_mail("Carl"), club.on_discord("Ann"), club.on_discord("Bob")
        club.mail.imap_down = club.mail.smtp_down = True
        club.mail.hang_up()
        club.is_idle = lambda: not club.store.outbox.count("channel = 'discord'")
        await ann.do(f"challenge draughts {carl.handle}")
        game = await club.begin(ann, bob)
        await ann.do("32-28", game)
        assert (club.turns(game), carl.seen) == (["32-28"], [])
        club.mail.imap_down = club.mail.smtp_down = False
        await caught_up(club)
        assert len(carl.seen) == 1
        await club.stop()
