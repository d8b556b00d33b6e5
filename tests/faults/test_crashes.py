"""`tivit serve` is killed at random moments during play. TIVIT_KILLS=200 makes it the long run."""

import asyncio
import email
import email.policy
import os
import random
import re
from collections import defaultdict
from contextlib import closing
from email.message import EmailMessage
from email.utils import make_msgid

import pytest

import engine
from bot.clock import Clock
from bot.store import Store
from bot.trial.server import BOT, DOMAIN
from tests.support.clock import eventually
from tests.support.club import racing
from tests.support.dovecot import Dovecot
from tests.support.players import Seen
from tests.support.process import tivit, write_config
from tests.support.rounds import rounds

KILLS = int(os.environ.get("TIVIT_KILLS", rounds(2, 4)))
TABLES = ["chebache", "draughts"] * 6


class Crowd(Dovecot):
    """Players who answer each mail at once, as their mail programs show it: once per Message-ID."""

    def __init__(self):
        super().__init__(Clock())
        self.random = random.Random(3)
        self.playing = True
        self.rules = []  # by table; its players are w0 and b0, w1 and b1, and so on
        self.mails = defaultdict(dict)
        self.moves = defaultdict(list)
        self.repeats = 0

    async def open_table(self, rules):
        table = len(self.rules)
        self.rules.append(rules)
        await self._write(f"w{table}", f"challenge {rules} b{table}@{DOMAIN} as white")

    def boards(self, name):
        return [seen for seen in self.mails[name].values() if seen.fact("Position")]

    async def deliver(self, address, mail):
        name, mail = (
            address.partition("@")[0],
            email.message_from_bytes(mail, policy=email.policy.default),
        )
        seen = Seen(mail["Subject"], mail.get_body("plain").get_content(), {}, mail)
        first = self.mails[name].setdefault(mail["Message-ID"], seen)
        self.repeats += first is not seen
        if first is seen:
            await self._answer(name, seen)
        elif first.text != seen.text:
            self.mails[name][f"changed {self.repeats}"] = seen

    async def _answer(self, name, seen):
        side, table = "wb".index(name[0]), int(name[1:])
        if not seen.fact("Position"):
            if len(self.mails[name]) == 1:
                await self._write(name, ("yes", "accept")[side], seen.source)
            return
        position = engine.position(self.rules[table], seen.fact("Position"))
        if seen.fact("Result"):
            if side and self.playing:
                await self.open_table(self.rules[table])
        elif position.side == side and self.playing:
            turns = position.turns(seen.roll)
            turn = racing(position, turns) if seen.roll else self.random.choice(turns)
            self.moves[table].append(position.write(turn))
            await self._write(name, position.write(turn), seen.source)

    async def _write(self, name, text, answered=None):
        mail = EmailMessage(email.policy.SMTP)
        mail["From"], mail["Message-ID"] = f"{name}@{DOMAIN}", make_msgid(domain=DOMAIN)
        mail["To"] = answered["Reply-To"] if answered else BOT
        mail.set_content(text)
        for _ in range(1 + (self.random.random() < 0.05)):  # now and then it is delivered twice
            await super().deliver(BOT, mail.as_bytes())

    def is_answered(self):
        return all(
            len(self.boards(f"{side}{table}")) > len(self.moves[table])
            for table in range(len(self.rules))
            for side in "wb"
        )


@pytest.mark.timeout(120 + 15 * KILLS)
async def test_no_move_or_notice_is_lost_or_doubled(tmp_path):
    dice, log = random.Random(), []
    async with Crowd().listening() as crowd:
        write_config(tmp_path, mail=crowd.config())
        for life in range(KILLS):
            async with tivit(tmp_path, "serve") as bot:
                if life == 0:
                    await bot.says("Ready")
                    for rules in TABLES:
                        await crowd.open_table(rules)
                    await bot.says("move in game")
                if life % 10 != 9:  # every tenth is killed as it starts
                    lines = dice.randrange(1, 40)
                    await eventually(lambda bot=bot, lines=lines: len(bot.lines) >= lines, 60)
                await asyncio.sleep(dice.uniform(0, 1.5 if life % 10 == 9 else 0.03))
            log += bot.lines
        crowd.playing = False
        async with tivit(tmp_path, "serve") as bot:
            await bot.says("Ready")
            with closing(Store(tmp_path / "club.db")) as store:
                await eventually(lambda: crowd.is_answered() and not store.outbox.count("1"), 60)
        kept = len(crowd.mails_kept())

    assert kept == crowd.newest["bot"]
    assert not [line for line in log if re.search("ERROR|Traceback|refused", line)]
    with closing(Store(tmp_path / "club.db")) as store:
        assert store.db.execute("pragma integrity_check").fetchone() == ("ok",)
        assert store.matches.count("1") == len(crowd.rules)
        for table in range(len(crowd.rules)):
            _check(crowd, table, store)
        finished = store.matches.count("state = 'finished'")
    moves, mails = (sum(map(len, each.values())) for each in (crowd.moves, crowd.mails))
    print(
        f"{KILLS} kills, {len(crowd.rules)} games ({finished} finished), {moves} moves, "
        f"{mails} notices, {crowd.repeats} of them sent again under the same Message-ID"
    )


def _check(crowd, table, store):
    moves, white, black = crowd.moves[table], crowd.boards(f"w{table}"), crowd.boards(f"b{table}")
    match = store.matches[white[0].game]
    turns = store.turns.where("match = ? order by number", match.id)
    # A Chebache turn is written with its roll, so this also shows that no roll has changed.
    assert [turn.text for turn in turns if turn.chosen] == moves
    assert len(white) == len(black) == len(moves) + 1
    assert [len(crowd.mails[f"{side}{table}"]) - len(white) for side in "wb"] == [2, 1]
    assert [each.fact("Position") for each in white] == [each.fact("Position") for each in black]
    assert white[-1].fact("Position") == str(match.position)
    for move, *boards in zip(moves, white[1:], black[1:], strict=True):
        assert all(move in board.text for board in boards)
