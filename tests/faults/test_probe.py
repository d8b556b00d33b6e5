"""The bot finds out by itself where its provider lets a token travel."""

import re

import pytest

from bot.channels.mail.probe import ABILITIES
from bot.clock import DAY, MINUTE
from tests.mail.test_trust import reply, token
from tests.support.clock import eventually
from tests.support.outages import hurry


def replacing_ids(mail):
    return re.sub(rb"(?m)^Message-ID: .*>", b"Message-ID: <%d@example.org>" % hash(mail), mail)


def probes(club):
    return [to for _, to in club.mail.sent if to.startswith("bot")]


async def found_out(hosted, works, setting=None, rewrite=lambda mail: mail):
    club = await hosted()
    club.mail.plus_addressing, club.mail.rewrite = works, rewrite
    await club.start(mail=club.mail.config(plus_addressing=setting))
    await hurry(club, lambda: club.store.setting(ABILITIES), step=MINUTE * (works == "lose"))
    return club, club.by_mail("Ann"), club.by_mail("Bob")


async def test_plus_addressing_is_found_once_for_each_setup(hosted):
    club, ann, bob = await found_out(hosted, True, rewrite=replacing_ids)
    await club.restart()
    await club.wait(days=30)
    game = await club.begin(ann, bob)
    assert token(ann.board()) not in ann.board().subject
    await ann.send(reply(ann.board(), "32-28", keep=["To"]))
    assert (club.turns(game), len(probes(club))) == (["32-28"], 1)

    await club.restart(mail=club.mail.config(plus_addressing=None, smtp_host="localhost"))
    await eventually(lambda: len(probes(club)) == 2)


@pytest.mark.parametrize(
    ("works", "setting"), [(False, None), ("bounce", None), ("lose", None), (True, False)]
)
async def test_the_subject_holds_the_present_token_where_nothing_else_can(hosted, works, setting):
    club, ann, bob = await found_out(hosted, works, setting, replacing_ids)
    game = await club.begin(ann, bob)
    first = ann.board()
    for player, move in [(ann, "32-28"), (bob, "20-25"), (ann, "37-32")]:
        assert player.board().source["Reply-To"] == "bot@tivit.test"
        await player.send(reply(player.board(), move, player.address, keep=["To", "In-Reply-To"]))
    assert club.turns(game) == ["32-28", "20-25", "37-32"]
    await bob.do("14-20", game)
    assert "out of date" in await ann.send(reply(first, "41-37", keep=[]))
    assert not club.store.accounts.count("paused != ''")


async def test_a_kept_message_id_leaves_subjects_alone_and_a_failure_is_tried_again(hosted):
    club, ann, bob = await found_out(hosted, False)
    await club.begin(ann, bob)
    assert token(ann.board()) not in ann.board().subject
    club.mail.plus_addressing = True
    club.clock.skip(8 * DAY)
    await eventually(lambda: club.store.setting(ABILITIES)["plus_addressing"])
    await ann.write("help")
    assert "+" in ann.latest().source["Reply-To"]


async def test_play_does_not_wait_for_the_probe_and_nobody_else_can_answer_it(hosted):
    club = await hosted()
    club.mail.plus_addressing = "lose"
    await club.start(mail=club.mail.config(plus_addressing=None))
    await eventually(lambda: probes(club))
    ann = club.by_mail("Ann")
    await ann.send(b"From: bot@tivit.test\r\nTo: bot+x@tivit.test\r\nX-Tivit-Probe: x\r\n\r\n")
    assert "challenge" in await ann.write("help")
    assert not club.store.setting(ABILITIES)
    assert ann.latest().source["Reply-To"] == "bot@tivit.test"
