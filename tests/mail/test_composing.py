"""Our mail keeps to the standards, whatever names and ids go into it."""

import email
import email.policy
import re
from email.header import decode_header, make_header

import pytest

from bot.channels.mail.outbound.composing import Envelope
from bot.notice import Notice
from bot.store.rows import OutboxItem
from bot.views.files import Attachment
from tests.mail.test_shapes import CONFIG
from tests.support.composing import compose


def composed(notice, club="Tivit", thread="", reply_to="", files=()):
    item = OutboxItem(
        key="k",
        channel="mail",
        readers={},
        called=[],
        notice=notice,
        at=0,
        due=0,
        reply_to=reply_to,
    )
    return compose(
        item, Envelope("ann@tivit.test", "t", notice.subject, thread), CONFIG, club, files
    )


@pytest.mark.parametrize(
    "name",
    [
        "Шашечный клуб имени Исера Купермана, город Санкт-Петербург " * 2 + "№1",
        "Société « Le Damier », à Orléans",
        "=?utf-8?q?x=0ABcc:e@x.org?=",
    ],
)
def test_a_name_of_any_length_comes_back_whole_from_short_encoded_words(name):
    raw = composed(Notice(name, ()), club=name)
    head = raw.decode("ascii").partition("\n\n")[0]
    assert max(map(len, re.findall(r"=\?\S+\?=", head))) <= 75
    assert max(len(line) for line in head.splitlines() if "=?" in line) <= 76
    mail = email.message_from_bytes(raw)
    assert str(make_header(decode_header(mail["Subject"]))) == name
    assert str(make_header(decode_header(mail["From"]))) == f"{name} <bot@tivit.test>"


def test_a_plain_name_is_quoted():
    raw = composed(Notice("Hi", ()), club='Kings, "Men"\nand <Co>')
    (sender,) = email.message_from_bytes(raw, policy=email.policy.default)["From"].addresses
    assert (sender.display_name, sender.addr_spec) == ('Kings, "Men" and <Co>', "bot@tivit.test")


def test_long_message_ids_are_neither_encoded_nor_broken():
    first, last = (f"<{letter * 480}@example.org>" for letter in "ab")
    mail = email.message_from_bytes(composed(Notice("Hi", ()), thread=first, reply_to=last))
    assert mail["In-Reply-To"] == last
    assert mail["References"].split() == [first, last]


def test_texts_and_files_arrive_as_they_were():
    words = "From Zoë\n--=_alternative\n" + "é" * 200
    raw = composed(
        Notice("Hi", (words,)), files=[Attachment("game-1.pdn", "text/plain", words.encode())]
    )
    mail = email.message_from_bytes(raw, policy=email.policy.default)
    (file,) = mail.iter_attachments()
    assert words in mail.get_body("plain").get_content()
    assert (file.get_filename(), file.get_content()) == ("game-1.pdn", words)
