import shutil
import socket

import aiohttp
import pytest
from playwright.async_api import async_playwright

from bot.config import WebConfig
from tests.web.visitors import Phone, Visitor

CHROMIUM = shutil.which("chromium")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture
async def club(servers):
    club, port = await servers(mail=True), free_port()
    web = WebConfig(url=f"http://127.0.0.1:{port}", port=port, requests_per_minute=100_000)
    await club.start(web=web)
    return club


@pytest.fixture
async def visitor(club):
    """Makes a client with cookies of its own, and no browser."""
    sessions = []

    def make():
        sessions.append(aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)))
        return Visitor(club, sessions[-1])

    yield make
    for session in sessions:
        await session.close()


@pytest.fixture
async def phone():
    """Makes a phone with cookies of its own. A script's error or a refused load fails the test."""
    if not CHROMIUM:
        pytest.skip("There is no `chromium` to run the pages in")
    faults = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)

        async def make(**options):
            size = {"width": 390, "height": 780}
            usual = {"viewport": size, "has_touch": True, "is_mobile": True}
            page = await browser.new_page(**usual | options)
            page.set_default_timeout(20_000)
            page.on("pageerror", lambda error: faults.append(str(error)))
            page.on("console", lambda line: "Security Policy" in line.text and faults.append(line))
            return Phone(page)

        yield make
        await browser.close()
    assert faults == []
