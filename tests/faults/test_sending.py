"""Whatever the SMTP server says, each notice arrives once, and holds up no other."""

import threading

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.notice import Notice
from bot.referee.matches import clocks
from bot.referee.notices import delivery_status, outbox
from bot.upkeep.health import findings
from bot.views import files
from engine.sentence import Sentence
from tests.support.clock import eventually
from tests.support.outages import Counts, caught_up, hurry, post


def refusing(stage, answer, player=None):
    def refuse(reached, recipient, mail):
        return answer if reached == stage and (not player or recipient == player.address) else None

    return refuse


def accept_all(club):
    club.mail.refuse = lambda *_: None


@pytest.mark.parametrize(
    ("stage", "answer"),
    [
        ("AUTH", "454 4.7.0 Too many login attempts"),
        ("AUTH", "535 5.7.8 Username and Password not accepted"),
        ("MAIL", "550 5.1.8 Authentication denied, bad outbound sender"),
        ("RCPT", "550 5.4.5 Daily user sending limit exceeded"),
        ("RCPT", "550 5.1.1 <bot@tivit.test>: Sender address rejected: User unknown"),
        ("RCPT", "550 Your account is suspended"),
        ("DATA", "451 4.3.0 Mail server temporarily rejected message"),
        ("DATA", "550 5.4.5 Daily user sending limit exceeded"),
        ("DATA", "554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException"),
        ("DATA", "drop"),
    ],
)
async def test_a_refusal_of_all_mail_is_no_bounce(club, ann, bob, game, stage, answer):
    mails, began = Counts(ann, bob), club.clock.now()
    club.mail.refuse = refusing(stage, answer)
    club.clock.skip(MINUTE)  # so that it has to log in again
    await post(ann, "32-28", game)
    await eventually(lambda: club.mail.refusals)
    club.store.db.execute("update outbox set attempts = 100")
    club.store.db.commit()
    await hurry(club, lambda: club.clock.now() > began + 6 * DAY, step=DAY)
    accept_all(club)
    await caught_up(club, step=HOUR)
    assert (club.turns(game), mails()) == (["32-28"], [1, 1])
    assert not club.store.accounts.count("paused != ''")


async def test_a_day_without_smtp_costs_no_mail_and_no_time(club, ann, bob, game):
    mails, began, calls = Counts(ann, bob), club.clock.now(), club.mail.smtp_calls
    club.mail.smtp_down = True
    await post(ann, "32-28", game)
    await post(ann, "say Your move", game)
    await eventually(lambda: club.mail.smtp_calls > calls)
    await hurry(club, lambda: club.clock.now() > began + DAY, step=2 * HOUR)
    assert club.mail.smtp_calls - calls < 25
    await club.restart()
    club.mail.smtp_down = False
    await caught_up(club)
    read = "".join(seen.text for seen in bob.seen[-mails()[1] :])
    assert (club.turns(game), read.count("played 1. 32-28"), read.count("Your move")) == (
        ["32-28"],
        1,
        1,
    )
    assert clocks.deadline(club.desk.context(), club.store.matches[game]) > began + 8 * DAY


@pytest.mark.parametrize(
    "answer",
    ["450 4.2.0 Greylisted", "552 5.2.2 The account is over quota", "421 4.4.2 Closing"],
)
async def test_one_recipient_holds_up_nobody_and_gets_all_in_order(club, ann, bob, game, answer):
    mails = Counts(ann, bob)
    club.mail.refuse = refusing("RCPT", answer, bob)
    for number in range(3):
        await post(ann, f"say Line {number}", game)
        await hurry(club, lambda number=number: len(club.mail.refusals) > 3 * number)
    before = len(club.mail.sent)
    await post(ann, "32-28", game)
    await hurry(club, lambda: club.turns(game) and len(club.mail.sent) > before)
    accept_all(club)
    await caught_up(club, step=HOUR)
    assert mails()[1] == 1
    places = [bob.latest().text.index(words) for words in ("Line 0", "Line 1", "Line 2", "32-28")]
    assert places == sorted(places)


@pytest.mark.parametrize("answer", ["554 5.7.1 Spam", "drop"])
async def test_one_refused_mail_holds_up_no_game_and_is_given_up(club, ann, bob, game, answer):
    club.mail.refuse = lambda _, __, mail: b"cheap pills" in mail and answer
    mails = Counts(bob)
    await ann.do("say cheap pills", game)
    await ann.do("32-28", game)
    await hurry(club, lambda: club.store.outbox.count("attempts > 11"), step=HOUR)
    club.clock.skip(5 * DAY)
    await bob.do("19-23", game)
    await hurry(club, lambda: not club.store.outbox.count("due > 0"), step=HOUR)
    assert (club.turns(game), mails()) == (["32-28", "19-23"], [2])


async def test_a_notice_that_cannot_be_worded_holds_up_no_other(club, ann, game):
    def tell(context):
        person = context.store.matches[game].players[0]
        for key in ("no-such-message", "computer-waits"):
            notice = Notice(subject=Sentence("computer-waits"), paragraphs=(Sentence(key),))
            outbox.tell(context, context.store.people[person], notice)

    seen = len(ann.seen)
    await club.desk.transact(tell)
    await club.settle()
    assert (len(ann.seen) - seen, club.store.outbox.count("1")) == (1, 1)


async def test_no_such_address_is_a_bounce(club, ann, bob, game):
    mails = Counts(ann, bob)
    club.mail.refuse = refusing("RCPT", "550 5.1.1 <bob@tivit.test>: User unknown", bob)
    assert "Bob cannot be reached" in await ann.do("32-28", game)
    await club.wait(days=1)
    assert (mails(), len(club.mail.refusals)) == ([2, 0], 1)


async def test_a_fault_after_sending_neither_floods_nor_stops_the_bot(
    club, ann, bob, monkeypatch, errors
):
    with monkeypatch.context() as patch:
        patch.setattr(delivery_status, "delivered", lambda *_: 1 / 0)
        await ann.write("help")
    await bob.write("help")
    assert (len(ann.seen), len(bob.seen), len(errors)) == (1, 1, 1)
    errors.clear()


async def test_sending_keeps_to_the_rate(hosted):
    club = await hosted()
    await club.start(mail=club.mail.config(per_minute=4))
    for number in range(10):
        await post(club.by_mail(f"Player{number}"), "help")
    await eventually(lambda: club.messages_seen() == 10)
    for allowed in (4, 8, 10):
        await eventually(lambda allowed=allowed: club.store.outbox.count("1") == 10 - allowed)
        club.clock.skip(MINUTE + 1)
    times = [at for at, _ in club.mail.sent]
    assert len(times) == 10
    assert all(later - at >= MINUTE for at, later in zip(times, times[4:], strict=False))


async def test_an_answer_goes_before_the_boards_of_a_tournament(club):
    await club.by_mail("Olga").do("open draughts Cup, 14 players")
    for number in range(13):
        await club.by_mail(f"Player{number}").do("join 1")
    last = club.by_mail("Last")
    await last.write("join 1")
    await club.restart(mail=club.mail.config(per_minute=10))
    last.client.answering, before = last.latest().source, len(club.mail.sent)
    await last.client.write("yes")
    await eventually(lambda: len(club.mail.sent) >= before + 8)

    await post(club.by_mail("Asker"), "help")
    await eventually(lambda: club.mail.sent[-1][1] == "asker@tivit.test")
    assert club.store.outbox.count("1") > 20


async def test_a_board_does_not_wait_for_files(club, ann, bob, game, monkeypatch):
    finish = threading.Event()
    monkeypatch.setattr(files, "replay", lambda _: finish.wait(20) and b"GIF")
    await club.begin(ann, bob, terms="public")
    for number in range(5):
        await post(club.by_mail(f"Watcher{number}"), "transcript 2 gif")
    await post(ann, "32-28", game)
    await eventually(lambda: club.turns(game) and not club.store.outbox.count("not has_files"))

    assert club.store.outbox.count("has_files") == 5
    finish.set()
    await club.settle()


async def test_status_fails_while_the_bot_s_own_account_is_blocked(club, ann, game):
    club.mail.refuse = refusing("DATA", "550 5.7.708 Service unavailable. Authentication denied")
    await post(ann, "32-28", game)
    await eventually(lambda: club.store.outbox.count("error != ''"))

    (failing,) = (
        each for each in findings(club.store, club.config, club.clock.now()) if not each.well
    )
    assert "5.7.708" in failing.text
