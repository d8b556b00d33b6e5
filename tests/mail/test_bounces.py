"""What a refusal means, and which mails are reports of one."""

import pytest

import engine
from bot.channels.mail.failures import classify
from bot.channels.mail.outbound.composing import Envelope
from bot.channels.mail.tokens import Token
from bot.delivery import Bounce, Failure
from bot.notice import Board, Notice, Regarding
from bot.store.rows import OutboxItem
from tests.mail.test_limits import opened
from tests.mail.test_shapes import CONFIG, TOKENS
from tests.support.composing import compose

DEAD, LATER, OWN = Failure.DEAD_ADDRESS, Failure.TRY_LATER, Failure.OWN_ACCOUNT
KEY, ABOUT = "5a" * 10, Regarding(3, 8)
TOKEN = TOKENS.write(Token(7, ABOUT))
OWN_ID = f"<{TOKEN}.{KEY}@tivit.test>"
FIRST_ID = f"<{TOKENS.write(Token(7, Regarding(3, 1)))}.{'1b' * 10}@tivit.test>"
SUBJECT = "Game 3: User unknown v 5.4.5"
DAEMON = "Return-Path: <>\nFrom: Mail System <MAILER-DAEMON@example.org>\n"

REPLIES = [
    ("550 5.1.1 <quota@example.org>: Recipient address rejected", DEAD),
    ("550 5.1.2 Bad destination system", DEAD),
    ("556 5.1.10 The domain takes no mail", DEAD),
    ("550 5.2.1 This account is closed", DEAD),
    ("550 No such user here, says 10.4.2.2", DEAD),
    ("550 5.2.1 The user is receiving mail at a rate that is too high", LATER),
    ("550 5.1.1 Sender verify failed", LATER),
    ("550 5.7.1 User unknown, or so we tell spammers", LATER),
    ("450 4.1.1 User unknown", LATER),
    ("552 5.2.2 Over quota", LATER),
    ("550 5.2.122 The recipient's hourly receive limit is exceeded", LATER),
    ("554 5.7.1 Refused", LATER),
    ("550 5.7.751 Refused", LATER),
    ("451 4.4.7 Expired", LATER),
    ("550 No", LATER),
    ("553 5.1.3 http://www.spamhaus.org/query/bl?ip=192.0.2.1", LATER),
    ("550 5.1.1 See https://example.org/rbl/192.0.2.1", LATER),
    ("550 5.1.1 Listed in a DNSBL", LATER),
    ("550 5.1.1 <spamcop@example.org> See https://example.org/policy/no-such-user", DEAD),
    ("550 5.1.8 Authentication denied", OWN),
    ("550 5.1.90 Too much", OWN),
    ("550 5.7.708 Not accepted from this IP", OWN),
    ("550 5.4.5 Enough for today", OWN),
    ("550 5.1.1 <bot@tivit.test>: Sender address rejected: User unknown", OWN),
    ("554 5.2.0 SubmissionQuotaExceededException", OWN),
]


def sent():
    """A board whose players' words read like a server's."""
    board = Board("draughts", str(engine.position("draughts")), engine.Side.WHITE)
    words = ("Status: 5.1.1", "Action: delayed", "550 No such user", "Daily sending limit")
    notice = Notice(SUBJECT, words, board=board, regarding=ABOUT)
    item = OutboxItem(key=KEY, channel="mail", readers={}, called=[], notice=notice, at=0, due=0)
    envelope = Envelope("ann@tivit.test", TOKEN, SUBJECT, FIRST_ID)
    return compose(item, envelope, CONFIG, "Tivit").decode()


def report(fields, head=DAEMON, kind="delivery-status", original=None):
    return (
        f"{head}Content-Type: multipart/report; report-type={kind}; boundary=b\n\n"
        f"--b\n\nAbout your mail.\n--b\nContent-Type: message/{kind}\n\n"
        f"Reporting-MTA: dns; example.org\n\n{fields}\n\n"
        f"--b\nContent-Type: message/rfc822\n\n{original or sent()}\n--b--\n"
    ).encode()


def plain_report(words, head=DAEMON):
    return f"{head}Subject: Re: {SUBJECT}\n\n{words}\n\n{sent()}".encode()


@pytest.mark.parametrize(("reply", "failure"), REPLIES)
def test_a_reply_and_a_bounce_that_say_the_same_mean_the_same(reply, failure):
    assert classify(reply) == failure
    fields = f"Action: failed\nStatus: {reply[0]}.0.0\nDiagnostic-Code: smtp; {reply}"
    for raw in (report(fields), plain_report(f"Delivery failed:\n{reply}")):
        bounce = opened(raw)
        assert (bounce.failure, bounce.keys) == (failure, (KEY,))
        assert (bounce.account, bounce.regarding) == (7, ABOUT)


@pytest.mark.parametrize(
    "raw",
    [
        report("Action: failed"),
        report("Action: failed\nStatus: 4.4.7"),
        plain_report("It could not be delivered."),
        plain_report(f"Your message\n  Subject: {SUBJECT}\ndid not reach its recipient."),
        plain_report(f'Your message "{SUBJECT}" was rejected.'),
    ],
    ids=range(5),
)
def test_a_failure_with_no_clear_cause_is_for_later_whatever_the_players_wrote(raw):
    assert opened(raw).failure == LATER


def test_a_quota_bounce_may_name_the_mail_only_by_replying_to_it():
    head = f"{DAEMON}In-Reply-To: {OWN_ID}\nReferences: {FIRST_ID} {OWN_ID}\n"
    text = "You have reached a limit for sending mail. Your message was not sent."
    bounce = opened(f"{head}\n{text}".encode())
    assert (bounce.failure, bounce.keys, bounce.account, bounce.detail) == (OWN, (KEY,), 7, text)


def test_the_key_outlives_a_replaced_message_id():
    original = sent().replace(OWN_ID, "<other@example.org>")
    head = f"{DAEMON}In-Reply-To: {FIRST_ID}\n"
    bounce = opened(report("Action: failed\nStatus: 5.1.1", head, original=original))
    assert (bounce.keys, bounce.regarding) == ((KEY,), ABOUT)


@pytest.mark.parametrize(
    "raw",
    [
        report("Action: delayed\nStatus: 4.4.1"),
        report("Action: delivered\nStatus: 2.0.0"),
        report(
            "Disposition: manual-action/MDN-sent-manually; displayed",
            kind="disposition-notification",
        ),
        plain_report("451 4.4.1 Error. This is a warning message only."),
        plain_report("I am away until Monday."),
        plain_report("Sorry, I failed to move.", "Return-Path: <>\nFrom: ann@tivit.test\n"),
    ],
    ids=["delay", "success", "receipt", "plain delay", "postmaster's vacation", "vacation"],
)
def test_other_automatic_mail_is_no_bounce(raw):
    assert opened(raw).why == "automatic mail"


@pytest.mark.parametrize(
    "head",
    [
        "From: eve@tivit.test\n",
        "From: MAILER-DAEMON <eve@tivit.test>\n",
        "Return-Path: <eve@tivit.test>\nFrom: eve@tivit.test\n",
    ],
)
def test_a_person_who_holds_a_board_cannot_make_a_bounce_of_it(head):
    head += "X-Failed-Recipients: ann@tivit.test\n"
    for raw in (report("Action: failed\nStatus: 5.1.1", head), plain_report("Status: 5.1.1", head)):
        assert not isinstance(opened(raw), Bounce)


@pytest.mark.parametrize("reply", [reply for reply, _ in REPLIES])
@pytest.mark.parametrize("head", [DAEMON, "From: MAILER-DAEMON@example.org\n"])
def test_a_daemon_with_an_ordinary_return_path_is_only_ever_for_later(head, reply):
    head = f"Return-Path: <apps@example.net>\n{head}"
    fields = f"Action: failed\nDiagnostic-Code: {reply}"
    for raw in (report(fields, head), plain_report(f"Delivery failed:\n{reply}", head)):
        bounce = opened(raw)
        assert (bounce.failure, bounce.keys) == (LATER, (KEY,))


def test_only_the_headers_show_the_key():
    assert KEY not in sent().partition("\n\n")[2].replace("=\n", "")


def test_the_detail_is_fit_for_a_log():
    said = f"550 5.1.1 <ann@tivit.test>\n \x1b[2J no user for {TOKEN}" + " word" * 200
    detail = opened(report(f"Action: failed\nDiagnostic-Code: smtp; {said}")).detail
    assert detail.startswith("550 5.1.1 [address] [2J no user for [token] word")
    assert len(detail) <= 300
