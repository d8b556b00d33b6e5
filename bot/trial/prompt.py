"""The trial's prompt, at which a newcomer writes and reads two players' mail."""

import asyncio
import re
import shutil
from email.message import EmailMessage
from pathlib import Path
from typing import cast

import click
from prompt_toolkit import PromptSession
from prompt_toolkit.patch_stdout import patch_stdout

from bot.trial.client import Correspondent
from bot.trial.server import PLAYERS, MailServer
from bot.trial.terminal import fitted

FOLDER = Path("tivit-trial-mail")
POLL_EVERY = 0.25
WELCOME = """
You are Ann. What you type is mailed to the referee, as a reply to the last mail shown.

  challenge chebache computer easy    a good first game
  learn chebache                      the rules, in five minutes
  challenge chebache bob@tivit.test   play both sides

/bob and /ann switch between players, and /quit stops the trial.
Ann is also the club's organiser, and /arbiter is its arbiter.
"""


class Prompt:
    def __init__(self, server: MailServer) -> None:
        self._server = server
        self._players = {name: Correspondent(name, server) for name in PLAYERS}
        self._player = self._players["ann"]
        self._unread: dict[str, list[EmailMessage]] = {}

    async def run(self) -> None:
        click.echo(WELCOME)
        with patch_stdout(raw=True):
            watcher = asyncio.create_task(self._watch())
            try:
                await self._converse()
            finally:
                watcher.cancel()

    async def _converse(self) -> None:
        session: PromptSession[str] = PromptSession()
        while True:
            try:
                line = (
                    await session.prompt_async(f"{self._player.name}> ", handle_sigint=False)
                ).strip()
            except EOFError, KeyboardInterrupt:
                return
            if line.lower() in ("/quit", "quit", "exit"):
                return
            if (name := line.lower().removeprefix("/")) in self._players:
                self._player = self._players[name]
                self._show_unread()
            elif line:
                for name in re.findall(r"(\w+)@tivit\.test", line.lower()):
                    self._players.setdefault(name, Correspondent(name, self._server))
                await self._player.write(line)

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(POLL_EVERY)
            for name, player in list(self._players.items()):
                mails = await player.collect()
                self._unread.setdefault(player.address, []).extend(mails)
                if player is self._player:
                    self._show_unread()
                elif mails:
                    hint = f"{player.name} has mail. Type /{name} to read it."
                    print(click.style(hint, fg="yellow"))

    def _show_unread(self) -> None:
        for mail in self._unread.pop(self._player.address, []):
            self._player.answering = mail
            subject = mail["Subject"].partition(" [")[0]  # without its token
            print(click.style(f"\n── To {self._player.name}: {subject}", bold=True))
            for part in mail.walk():
                if name := part.get_filename():
                    FOLDER.mkdir(exist_ok=True)
                    path = FOLDER / f"{self._player.name.lower()}-{Path(name).name}"
                    path.write_bytes(cast(bytes, part.get_payload(decode=True)))
                    print(click.style(f"Saved: {path.resolve().as_uri()}", dim=True))
                elif part.get_content_type() == "text/plain":
                    # The first two lines are the marker, and the last three the footer.
                    text = "\n".join(part.get_content().splitlines()[2:-3])
                    print(fitted(text, shutil.get_terminal_size().columns - 1))
