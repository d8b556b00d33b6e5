"""Being a good sender: loops die, strangers are left alone, and `stop` means stop."""

import pytest
from msgspec.structs import replace

from bot.commands import COMMANDS
from bot.config import Limits
from tests.mail.test_trust import reply, token


def bounce(seen, status="5.1.1"):
    return (
        "From: MAILER-DAEMON@example.org\r\nContent-Type: multipart/report; boundary=b\r\n\r\n"
        f"--b\r\nContent-Type: message/delivery-status\r\n\r\nStatus: {status}\r\n\r\n"
        "--b\r\nContent-Type: text/rfc822-headers\r\n\r\n"
        f"Message-ID: {seen.source['Message-ID']}\r\n--b--"
    ).encode()


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto_Submitted": "auto-replied"},
        {"Precedence": "Bulk"},
        {"Return_Path": "<>"},
        {"X_Autoreply": "yes"},
        {"sender": "bot+x@tivit.test"},
    ],
)
async def test_automatic_mail_is_neither_obeyed_nor_answered(club, ann, bob, headers):
    game = await club.begin(ann, bob)
    assert await ann.send(reply(ann.board(), "32-28", **headers)) == ""
    assert club.turns(game) == []


async def test_a_loop_with_a_program_that_answers_everything_dies(club, ann, bob):
    game = await club.begin(ann, bob, terms="no clock")
    answers = 0
    while answers < 50 and await ann.answer(ann.latest(), "Thank you for your mail."):
        answers += 1
    assert answers == 20
    assert "32-28" in await ann.do("32-28", game)


async def test_a_bounce_pauses_mail_and_the_clock_until_the_player_writes(club, ann, bob):
    game = await club.begin(ann, bob)
    await ann.do("32-28", game)
    board = bob.board()
    assert await ann.send(bounce(board, "4.4.1")) == ""
    assert "Bob cannot be reached" in await ann.send(bounce(board))
    mails = len(bob.seen)
    assert "cannot reach" in await ann.do("challenge chebache Bob")
    await ann.do("say Are you there?", game)
    await club.wait(days=20)
    assert "not up" in await ann.do("claim", game)
    assert len(bob.seen) == mails
    assert "waiting for you" in await bob.do("start")


@pytest.mark.parametrize("status", ["5.2.2", "5.7.1", "5.1.8", "5.7.708", "5.4.5"])
async def test_any_other_bounce_has_the_board_sent_again(club, ann, bob, status):
    game = await club.begin(ann, bob)
    await ann.do("32-28", game)
    mails = len(bob.seen)
    assert await ann.send(bounce(bob.board(), status)) == ""
    await club.wait(days=10)

    assert ["Your turn" in seen.text for seen in bob.seen[mails:]] == [True]
    assert "not up" in await ann.do("claim", game)


async def test_a_forwarded_board_that_is_mailed_back_pauses_nobody(club, ann, bob):
    await club.begin(ann, bob)
    forged = reply(
        ann.board(), "5.1.1 User unknown", "eve@tivit.test", X_Failed_Recipients=ann.address
    )
    await bob.send(forged)

    assert not club.store.accounts.count("paused != ''")


async def test_an_invitation_that_the_server_refuses_is_reported(ann):
    await ann.do("challenge draughts nobody@example.org")
    assert "cannot be reached, so the challenge is off" in "".join(seen.text for seen in ann.seen)


async def test_stop_ends_all_mail_until_start(club, ann, bob):
    game = await club.begin(ann, bob)
    link = bob.board().source["List-Unsubscribe"]
    assert link == f"<mailto:bot@tivit.test?subject=stop%20{token(bob.board())}>"
    await bob.send(f"From: bob@tivit.test\r\nSubject: stop {token(bob.board())}\r\n\r\n".encode())
    assert "not write to you again" in bob.latest().text
    mails = len(bob.seen)
    await ann.do("32-28", game)
    assert "not taking challenges" in await ann.do("challenge chebache bob@tivit.test")
    await bob.write("help")
    await bob.answer(bob.latest(), "I am away until Monday.")
    await club.wait(days=6)
    assert len(bob.seen) == mails
    assert "32-28" in await bob.do("start")


async def test_a_forged_stop_cannot_cut_a_player_off(club, ann, bob):
    game = await club.begin(ann, bob)
    assert '"yes"' in await bob.write("stop")
    await ann.do("32-28", game)
    assert "Your turn" in bob.latest().text


async def test_a_stranger_gets_one_invitation_and_nothing_more(club, ann, bob):
    await ann.do("challenge draughts bob@tivit.test")
    assert "once they answer" in await club.by_mail("Cy").do("challenge chebache bob@tivit.test")
    await club.wait(days=15)
    assert "no answer" in ann.latest().text
    assert len(bob.seen) == 1


async def test_invitations_that_were_held_back_follow_the_answer(ann, bob):
    await ann.do("challenge draughts bob@tivit.test")
    await ann.do("challenge chebache bob@tivit.test")
    assert len(bob.seen) == 1
    assert "Ann challenges Bob: Chebache" in await bob.do("decline", 1)


async def test_mail_to_strangers_is_capped(club, ann):
    await club.restart(
        limits=Limits(invitations_per_sender=2, mails_per_stranger=3, mails_to_strangers=6)
    )
    answers = [await ann.do(f"challenge draughts new{n}@tivit.test") for n in range(3)]
    assert ["Too many" in answer for answer in answers] == [False, False, True]
    victim, other = club.by_mail("Victim"), club.by_mail("Other")
    for _ in range(5):
        await victim.write("challenge draughts ann@tivit.test")
    for _ in range(5):
        await other.write("help")
    assert (len(victim.seen), len(other.seen)) == (3, 1)
    await club.wait(days=1.1)
    assert await other.write("help")


async def test_a_club_can_keep_to_listed_addresses(club, ann, bob):
    await club.restart(mail=replace(club.config.mail, allow=("Ann@tivit.test", "@club.org")))
    assert await bob.write("help") == ""
    assert "cannot send mail to" in await ann.do("challenge draughts bob@tivit.test")
    assert "cannot send mail to" in await ann.do("challenge draughts bot@tivit.test")
    assert "has gone to" in await ann.do("challenge draughts cy@club.org")


async def test_each_answer_to_a_stranger_counts(club, ann):
    await ann.write("\n".join(f"help {name}" for name in list(COMMANDS)[:12]))
    assert len(ann.seen) <= club.config.limits.mails_per_stranger


async def test_stop_is_no_way_to_flood_someone(ann):
    for _ in range(3):
        await ann.write("stop")
    assert len(ann.seen) == 1


async def test_an_entrant_s_stop_needs_proof_and_a_seeker_s_ends_the_seek(club, ann, bob):
    await club.by_mail("Olga").do("open draughts Cup")
    await ann.do("join 1")
    assert '"yes"' in await ann.write("stop")
    await bob.do("seek draughts")
    await bob.write("stop")
    assert "is looking for" in await ann.do("seek draughts")


async def test_boards_with_no_move_in_them_are_capped(club, ann, bob):
    game = await club.begin(ann, bob)
    mails = len(bob.seen)
    for _ in range(12):
        await ann.do("give 1 hour", game)
    assert len(bob.seen) == mails + 10
