"""doctor, status, login, backup and restore."""

import asyncio
import subprocess
import sys
import time
from contextlib import closing

import pytest
from click.testing import CliRunner

from bot.channels.mail.authentication import REFRESH_TOKEN
from bot.cli import main
from bot.clock import HOUR
from bot.config import DiscordConfig
from bot.service import exclusive_lock
from bot.store import Store
from bot.upkeep.recovery import recover
from tests.support.club import racing
from tests.support.discord_server import SERVER, TOKEN
from tests.support.outages import Counts
from tests.support.process import tivit, write_config
from tests.support.provider import authority
from tests.support.token_server import TokenServer


async def run(club, *arguments, **sections):
    sections = sections or {name: getattr(club.config, name) for name in club.config.channels}
    arguments = [*map(str, arguments), "--config", write_config(club.folder, **sections)]
    result = await asyncio.to_thread(CliRunner().invoke, main, arguments, catch_exceptions=False)
    return result.exit_code, result.output


def test_help_loads_neither_the_bot_nor_the_engine():
    loaded = subprocess.check_output(
        [sys.executable, "-c", "import bot.cli, sys; print(*sys.modules)"], text=True
    )
    assert not {"asyncio", "msgspec", "engine", "bot.store"} & set(loaded.split())


async def test_doctor_passes_a_sound_mailbox_and_the_bot_ignores_its_mail(hosted):
    club = await hosted(tls="implicit")
    authority().cert_pem.write_to_path(club.folder / "ca.pem")
    await club.start(mail=club.mail.config(ca_file=str(club.folder / "ca.pem")))
    code, output = await run(club, "doctor")
    assert (code, output.count("with verified TLS")) == (0, 2)
    assert "plus-addressing: works" in output
    await club.settle()
    assert len(club.mail.sent) == 2

    code, output = await run(club, "doctor", mail=club.mail.config())
    assert (code, output.count("mail.ca_file")) == (1, 2)


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"password": "wrong"}, "Check mail.username and mail.password"),
        ({"mailbox": "Games"}, "Check mail.mailbox"),
        ({"address": "other@tivit.test", "username": "bot"}, "Check that mail.address"),
        ({"tls": True}, "Check mail.smtp_host and mail.smtp_port"),
        (
            {"oauth": "microsoft", "client_id": "x", "token_url": "http://127.0.0.1/"},
            "`tivit login`",
        ),
        ({}, "Set mail.plus_addressing = false"),
    ],
)
async def test_doctor_says_how_to_mend_mail(hosted, settings, advice):
    club = await hosted()
    club.mail.plus_addressing = False
    wait = 0.1 if settings else 60
    code, output = await run(club, "doctor", "--wait", wait, mail=club.mail.config(**settings))
    assert code == 1
    assert advice in output


@pytest.mark.parametrize(
    ("results", "server"),
    [(b"mx.club.org; dmarc=pass", "mx.club.org"), (b"spf=pass;dmarc=pass", "mx.microsoft.com")],
)
async def test_doctor_names_the_server_to_trust(hosted, results, server):
    club = await hosted()
    club.mail.rewrite = lambda mail: b"Authentication-Results: %b\r\n%b" % (results, mail)
    code, output = await run(club, "doctor")
    assert (code, f'set mail.trusted_server = "{server}"' in output) == (0, True)


async def test_doctor_knows_why_microsoft_refuses_smtp(hosted):
    async with TokenServer().listening() as tokens:
        club = await hosted(tokens=tokens)
        mail = club.mail.config(**tokens.settings("microsoft"))
        with closing(Store(club.folder / "club.db")) as store, store.transaction():
            store.set(REFRESH_TOKEN, "kept")
        tokens.refresh_token = "kept"
        club.mail.takes = lambda _: False
        code, output = await run(club, "doctor", mail=mail)
    assert (code, "security defaults" in output, "SMTP AUTH" in output) == (1, True, True)


async def test_doctor_tries_discord(servers):
    club = await servers(discord=True)
    code, output = await run(club, "doctor")
    assert code == 0
    assert "client_id=1000&scope=bot+applications.commands&permissions=309237763072" in output

    club.discord.permissions -= 1 << 15
    wishes = DiscordConfig(token=TOKEN, message_content=True, servers=(SERVER, 7))
    code, output = await run(club, "doctor", discord=wishes)
    assert (code, output.count("FAIL")) == (1, 3)
    assert all(each in output for each in ("attach files", "Message Content", "not in server 7"))

    code, output = await run(club, "doctor", discord=DiscordConfig(token="stale.token"))
    assert (code, "Reset Token" in output, "stale" in output) == (1, True, False)


async def test_login(hosted):
    async with TokenServer().listening() as tokens:
        club = await hosted(tokens=tokens)
        mail = club.mail.config(**tokens.settings())
        write_config(club.folder, mail=mail)
        async with tivit(club.folder, "login") as login:
            await login.says("as it should be")
            (page,) = (line for line in login.lines if line.startswith("https://accounts.google"))
            login.process.stdin.write(f" {tokens.sign_in(page)} \n".encode())
            assert await login.ended() == 0
        code, output = await run(club, "doctor", mail=mail)
    assert (code, tokens.renewals) == (0, 1)
    assert not any(secret in login.output + output for secret in tokens.issued)


@pytest.mark.parametrize(
    ("pasted", "why"), [("localhost", "holds no code"), ("http://x/?error=access_denied", "denied")]
)
async def test_login_with_a_wrong_address(hosted, pasted, why):
    club = await hosted()
    mail = club.mail.config(oauth="microsoft", client_id="x", token_url="http://127.0.0.1/")
    arguments = ["login", "--config", write_config(club.folder, mail=mail)]
    result = await asyncio.to_thread(CliRunner().invoke, main, arguments, input=pasted)
    assert (result.exit_code, why in result.output) == (1, True)


async def test_status(club, ann, bob, game):
    code, output = await run(club, "status")
    assert (code, "games: 1 running" in output, "0 waiting" in output) == (0, True, True)

    club.mail.refuse = lambda _, to, __: to == bob.address and "452 4.2.2 Mailbox full"
    await ann.do("32-28", game)
    await club.stop()
    healthy = dict.fromkeys(["swept", "heard mail", "sent mail"], time.time())

    async def status_with(times, change="at = at"):
        with closing(Store(club.folder / "club.db")) as store, store.transaction():
            for key, value in (healthy | times).items():
                store.set(key, value)
            store.db.execute(f"update outbox set {change}")
        return await run(club, "status")

    long_ago = time.time() - HOUR
    code, output = await status_with({"sent mail": long_ago}, f"at = {long_ago}")
    assert (code, "1 notice to be tried again: the server said 452" in output) == (0, True)
    for key, words in [("swept", "referee"), ("heard mail", "mail: last read 1 hour ago")]:
        code, output = await status_with({key: long_ago})
        assert (code, f"FAIL  {words}" in output) == (1, True)
    code, output = await status_with({"sent mail": long_ago}, "attempts = 0")
    assert (code, "FAIL  mail: last sent 1 hour ago; 1 waiting" in output) == (1, True)


async def test_backup_is_private_and_overwrites_nothing(club, game):
    folder = club.folder
    assert (await run(club, "backup", folder / "copy"))[0] == 0
    assert [file.stat().st_mode & 0o777 for file in folder.glob("*copy*")] == [0o600]
    assert "exists already" in (await run(club, "backup", folder / "copy"))[1]
    assert (await run(club, "backup", folder / "copy", "--force"))[0] == 0
    (folder / "link").symlink_to("club.db")
    for name in ("club.db", "club.db-wal", "link"):
        assert "is the live database" in (await run(club, "backup", folder / name, "--force"))[1]
    assert "No such file" in (await run(club, "backup", folder / "nowhere/copy"))[1]


async def test_restore_refuses_a_running_bot_and_a_wrong_file(club, game):
    await run(club, "backup", club.folder / "copy")
    with exclusive_lock(club.config):
        assert "already using" in (await run(club, "restore", club.folder / "copy"))[1]
    assert "not a database" in (await run(club, "restore", club.folder / "config.toml"))[1]
    assert not list(club.folder.glob("*replaced*"))


async def restore(club):
    await club.stop()
    code, output = await run(club, "restore", club.folder / "copy")
    assert (code, "is kept as" in output) == (0, True)
    await recover(club.config, club.clock, club.random)
    await club.start()
    await club.settle()


async def test_a_game_by_mail_repeats_itself_after_a_restore(club, ann, bob):
    game = await club.begin(ann, bob, "chebache")
    await club.play(game, "chebache", ann, bob, turns=2, choose=racing)
    await run(club, "backup", club.folder / "copy")
    await club.play(game, "chebache", ann, bob, turns=3, choose=racing)
    carl, dora = club.by_mail("Carl"), club.by_mail("Dora")
    lost = await club.begin(carl, dora)
    turns, mails, stale = club.turns(game), Counts(ann, bob), carl.board(lost)

    await restore(club)

    assert (club.turns(game), min(mails()) > 0) == (turns, True)
    assert "put back to a backup" in ann.latest().text
    await club.play(game, "chebache", ann, bob, turns=1, choose=racing)
    assert len(club.turns(game)) > len(turns)
    again = await club.begin(carl, dora)
    await carl.answer(stale, "32-28")
    assert (again > lost, club.turns(again)) == (True, [])


async def test_any_other_game_goes_on_from_the_backup(both):
    ann, bob = both.by_mail("Ann"), both.on_discord("Bob")
    await bob.do(f"challenge draughts {ann.handle} as black")
    game = ann.latest().game
    await ann.do("accept", game)
    await ann.do("32-28", game)
    await run(both, "backup", both.folder / "copy")
    await bob.do("18-22", game)
    stale = ann.board(game)

    await restore(both)

    assert both.turns(game) == ["32-28"]
    for player in (ann, bob):
        assert sum("put back to a backup" in seen.text for seen in player.seen) == 1
    await bob.do("20-25", game)
    assert "out of date" in await ann.answer(stale, "37-32")
    assert both.turns(game) == ["32-28", "20-25"]
