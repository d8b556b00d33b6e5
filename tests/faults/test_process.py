"""The real process, against Dovecot."""

import base64
import random
import re
import sys
from contextlib import closing
from email.message import EmailMessage
from email.policy import SMTP
from pathlib import Path

import pytest

from bot.channels.mail.inbound.parsing import LARGEST_MAIL
from bot.channels.mail.tokens import SPELLING
from bot.store import Store
from bot.trial.server import BOT
from tests.support.clock import eventually
from tests.support.dovecot import Dovecot
from tests.support.outages import Counts, post
from tests.support.process import tivit, write_config
from tests.support.provider import PASSWORD

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it reads and sets Linux's limits")


def reply(player, game, text, photos=0):
    mail = EmailMessage(SMTP)
    mail["From"], mail["To"] = player.address, player.board(game).source["Reply-To"]
    mail["Message-ID"] = f"<{text}.{photos}@phone>"
    mail.set_content(text)
    mail.add_attachment(b"@", "image", "jpeg", filename="photo.jpg")
    line = base64.b64encode(random.Random(1).randbytes(57)) + b"\r\n"
    return mail.as_bytes().replace(b"QA==\r\n", line * (photos // 57))


def peak_memory(bot):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{bot.pid}/status").read_text())[1]) * 1024


@pytest.fixture
async def club(hosted):
    club = await hosted(Dovecot)
    write_config(club.folder, mail=club.mail.config(starttls=True))
    with closing(Store(club.folder / "club.db")) as club.store:
        yield club


async def test_a_days_work(club, ann, bob):
    import resource

    (club.folder / "club.db").chmod(0o644)
    await post(club.by_mail("Old"), "help")
    async with tivit(club.folder, "serve") as bot:
        await bot.says("Ready")
        async with tivit(club.folder, "serve") as second:
            game = await club.begin(ann, bob, "draughts")
            assert await second.ended() == 1
        assert second.lines == ["Error: Another `tivit serve` is already using club.db."]
        assert {file.stat().st_mode & 0o777 for file in club.folder.glob("club.db*")} == {0o600}
        mails, memory = Counts(ann, bob), peak_memory(bot)

        refusal = await ann.send(reply(ann, game, "32-28", photos=2 * LARGEST_MAIL))
        assert "so I did not read it" in refusal
        assert peak_memory(bot) < memory + 20 * 2**20
        assert "32-28" in await ann.send(reply(ann, game, "32-28", photos=10 * 2**20))
        assert peak_memory(bot) < memory + 150 * 2**20

        # No file can grow, as on a full disk.
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        await post(bob, "19-23", game)
        await bot.says("The database cannot be written")
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        await club.settle()
        await eventually(lambda: bot.output.count(": sent") == len(ann.seen) + len(bob.seen))
        bot.process.terminate()
        assert await bot.ended() == 0

    assert (club.turns(game), mails()) == (["32-28", "19-23"], [3, 2])
    assert not club.players[-1].seen
    assert len(club.mail.mails_kept()) == club.mail.newest["bot"]
    assert not any(file.name.partition(":2,")[2] for file in club.mail.mails_kept())  # no flags
    assert bot.output.count("mail from account") == club.mail.newest["bot"] - 1
    assert all(re.match(r"Ready$|[\d :,-]+ (INFO|WARNING) ", line) for line in bot.lines)
    assert not SPELLING.search(bot.output)
    secrets = [PASSWORD[-4:], club.store.setting("mail token key"), club.store.matches[game].secret]
    assert not any(secret in bot.output for secret in [*secrets, "@"])


async def test_a_mail_that_a_person_has_read_is_still_answered(club, ann):
    await club.start()
    await club.stop()
    await club.mail.deliver(BOT, b"From: ann@tivit.test\r\n\r\nhelp\r\n")
    (file,) = club.mail.mails_kept()
    file.rename(file.parent.parent / f"cur/{file.name}:2,RS")
    await club.start()
    await club.settle()
    assert len(ann.seen) == 1
