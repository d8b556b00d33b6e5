"""The trial's page and its terminal."""

import asyncio
import os
import re
import sys
from pathlib import Path

import pytest
from playwright.async_api import expect

from bot.trial.terminal import fitted


@pytest.fixture
async def address(tmp_path):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "serve", "--smtp-port", "0", "--imap-port", "0"),
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])},
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        await process.stdout.readuntil(b"browser at ")
        yield (await process.stdout.readline()).decode().strip()
    finally:
        process.terminate()
        assert await process.wait() == 0


async def test_a_newcomer_challenges_switches_player_and_reads_the_mail(phone, address):
    page = (await phone()).page
    await page.goto(address)
    await page.fill("#opponent", "bob@tivit.test")
    await page.tap("#challenge")
    await expect(page.get_by_role("button", name="Cancel")).to_be_visible()
    await page.get_by_role("button", name="Bob").tap()
    await page.get_by_role("button", name="Accept").tap()
    await expect(page.locator("#board")).to_be_visible()
    await page.get_by_role("link", name="Mail").tap()
    await expect(page.frame_locator("iframe").locator("body")).to_contain_text("Chebache")


@pytest.mark.parametrize("rules", ["chebache", "draughts"])
async def test_a_board_fits_80_by_24(club, ann, bob, rules):
    game = await club.begin(ann, bob, rules)
    await club.play(game, rules, ann, bob, turns=6)
    text = "\n".join(ann.board(game).text.splitlines()[2:-3])
    lines = fitted(text, 79).splitlines()
    print("\n".join(lines))
    assert sum(len(line) // 80 + 1 for line in lines) <= 22  # and the subject and the prompt
    assert any(re.match(r"Link: \S+$", line) for line in lines)
