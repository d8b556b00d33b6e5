"""Mail past the stated limits is refused in words, and no mail makes the readers raise."""

import random
from contextlib import suppress

import pytest

import engine
from bot.channels.mail.inbound.parsing import parse_mail
from bot.commands.parsing import parser
from bot.message import Message
from bot.views.reader import Reader
from tests.mail.shapes import mail, replies, smime
from tests.mail.test_shapes import CONFIG, TOKENS, board_mail
from tests.support.parsing import parse
from tests.support.rounds import rounds

HEAD = b"From: ann@tivit.test\r\n"
HTML = HEAD + b"Content-Type: text/html\r\n\r\n"
GAMES = [engine.find_game(name) for name in engine.GAMES]


def opened(raw):
    return parse_mail(raw, len(raw), 0, CONFIG, TOKENS)


def nested(depth):
    layer = b"Content-Type: multipart/mixed; boundary=b%d\r\n\r\n--b%d\r\n"
    return HEAD + b"".join(layer % (n, n) for n in range(depth)) + b"\r\n32-28"


@pytest.mark.parametrize(
    ("raw", "limit"),
    [
        (lambda: HEAD + b"\r\n" + b"x" * 31 * 2**20, "30 MB"),
        (lambda: HEAD + b"\n" * 5_000_000, "lines"),
        (lambda: HEAD + b"a: b\r\n" * 500_000, "of headers"),
        (lambda: nested(2000), "100 parts"),
        (
            lambda: (
                HEAD + b"Content-Type: multipart/mixed; boundary=b\r\n\r\n" + b"--b\r\n\r\n" * 9999
            ),
            "100 parts",
        ),
        (lambda: HTML + b"<div>" * 5000 + b"32-28", "200 deep"),
        (lambda: HTML + b"<br>" * 200_000, "HTML tags"),
    ],
)
def test_a_mail_past_a_limit_is_refused_with_that_limit(raw, limit):
    letter = opened(raw())
    assert limit in Reader().write(letter.problem)
    assert not letter.text


def test_real_use_is_within_the_limits():
    photos = mail()
    photos.set_content("32-28")
    for _ in range(5):
        photos.add_attachment(
            random.Random(0).randbytes(2 * 2**20), maintype="image", subtype="jpeg"
        )
    pasted = HTML + b'<img src="data:image/png;base64,' + b"A" * 10**7 + b'"><p>32-28'
    for raw in (photos.as_bytes(), pasted, nested(20), HTML + b"<div>" * 100 + b"32-28"):
        assert opened(raw).text == "32-28"


@pytest.mark.parametrize("text", ["x\n" * 20_000, "say " + "x" * 2000, "32-28 " * 300])
def test_a_text_past_a_limit_is_refused(text):
    with pytest.raises(parser.RefusalError, match="too-long"):
        parse(text, GAMES)


@pytest.mark.parametrize(
    "header",
    [
        b"Content-Type: text/plain; charset=cp850",
        b"Message-ID: <[a@b]>",
        b"Subject: =?x?q?=FF?=",
        b"To: \xff(((<",
    ],
)
def test_a_broken_header_does_not_hide_the_move(header):
    assert opened(HEAD + header + b"\r\n\r\n32-28").text == "32-28"


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (smime(b"", "enveloped_data"), "encrypted"),
        (smime(smime(b"", "enveloped_data")), "encrypted"),
        (
            HEAD + b"Content-Type: multipart/encrypted; boundary=b\r\n\r\n--b\r\n\r\n--b--",
            "encrypted",
        ),
        (HEAD + b"\r\n-----BEGIN PGP MESSAGE-----\r\n\r\nhQEM", "encrypted"),
        (HEAD + b"Content-Type: application/x-pkcs7-mime\r\n\r\n32-28", "S/MIME"),
        (smime(smime(smime(smime(HEAD + b"\r\n32-28")))), "S/MIME"),
        (HEAD + b"Content-Type: multipart/mixed; boundary=lost\r\n\r\n32-28", "encoding"),
        (HEAD + b"Content-Type: application/ms-tnef\r\n\r\nx", "encoding"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_mail_that_cannot_be_opened_is_answered_with_the_cause(raw, cause):
    letter = opened(raw)
    assert (cause in Reader().write(letter.problem), letter.text) == (True, "")
    assert letter.sender.address == "ann@tivit.test"


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("ann@tivit.test <ann@tivit.test>", ""),
        ("Ann@Home<Ann@tivit.test>", ""),
        ("bob@tivit.test <ann@tivit.test>", ""),
        ("Ann [Club] <ann@tivit.test>", "Ann"),
        ("Ann :) <ann@tivit.test>", ""),
        ('Ann "Dam <ann@tivit.test>', "Ann"),
        ("ann@tivit.test (Ann)", "Ann"),
        ("Ann @ home, NL <ann@tivit.test>", ""),
        ("Ann@Home; NL <ann@tivit.test> (work)", ""),
        ("ann@tivit.test, NL <ann@tivit.test>", ""),
    ],
)
def test_a_name_without_its_quotation_marks_hides_no_sender(line, name):
    sender = opened(f"From: {line}\r\n\r\n32-28".encode()).sender
    assert (sender.address, name in sender.name, "@" in sender.name) == (
        "ann@tivit.test",
        True,
        False,
    )


@pytest.mark.parametrize(
    "line",
    [
        "a@x.org, b@x.org",
        "a@x.org, Bob <b@x.org>",
        "<a@x.org> <b@x.org>",
        "a@x.org; Bob <b@x.org>",
        "a @ x.org, Bob <b@x.org>",
        "Ann @ home, a@x.org, Bob <b@x.org>",
        "Ann @ home <a@x.org>, Bob <b@x.org>",
        "Ann @ home, NL <a@x.org>, b@x.org",
    ],
)
def test_two_senders_are_none(line):
    assert opened(f"From: {line}\r\n\r\n32-28".encode()).why == "no single sender"


def test_a_sender_nested_without_end_is_no_sender():
    assert opened(b"From: " + b"(" * 1500 + b"\r\n\r\n32-28").why == "no single sender"


def test_no_damage_to_a_mail_raises_anything_but_a_refusal():
    rng = random.Random(3)
    samples = [raw for _, raw in replies("2/7, 8\\6\nsay hi", *board_mail("chebache"))]
    pieces = [
        b"\r\n",
        b"\x00",
        b"\xff",
        b"=?utf-8?b?",
        b'"',
        b"(",
        b"<",
        b";",
        b"*=",
        b"--",
        b"9" * 30,
    ]
    readable, tries = 0, rounds(400, 1500)
    for _ in range(tries):
        raw = bytearray(rng.choice(samples))
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(min(len(raw), rng.choice([300, 5000])) or 1)
            raw[at : at + rng.randint(0, 4)] = rng.choice([*pieces, rng.randbytes(2)])
        if isinstance(letter := opened(bytes(raw)), Message):
            with suppress(parser.RefusalError):
                readable += bool(parse(letter.text, GAMES, letter.heading).instructions)
    assert readable > tries / 5
