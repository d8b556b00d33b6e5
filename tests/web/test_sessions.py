"""Signing in and out, and what the server refuses."""

import asyncio
import json
import logging

import pytest
from msgspec.structs import replace

from bot.channels.web import checks
from bot.channels.web.guard import CSRF_HEADER
from bot.clock import DAY, HOUR
from bot.config import ConfigError, WebConfig
from bot.store import keys
from bot.upkeep.recovery import recover
from tests.web.visitors import sign_in_link


async def test_a_link_signs_in_once_and_not_for_long(club, ann, visitor, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    caplog.set_level(logging.DEBUG, "aiohttp")
    first, second, link = visitor(), visitor(), await sign_in_link(ann)
    token = link.rpartition("/")[2]
    await second.get(link)
    for each in (first, second):
        await each.post("/signin", {"token": token})
    assert (await first.is_signed_in(), await second.is_signed_in()) == (True, False)
    await second.post("/signin-link", {"address": "ANN@tivit.test"})
    await club.settle()
    late = ann.latest().fact("Link")
    await second.get(late)
    club.clock.skip(HOUR)
    await second.get(late, 404)
    club.clock.skip(91 * DAY)
    assert not await first.is_signed_in()
    assert token not in caplog.text


async def test_the_page_writes_to_members_only_and_a_few_times(club, ann, bob, visitor):
    await ann.do("name Ann")
    mails, anyone = len(ann.seen), visitor()
    told = [await anyone.post("/signin-link", {"address": it.address}) for it in [bob] + [ann] * 7]
    await club.settle()
    assert (len(ann.seen) - mails, bob.seen) == (5, [])
    assert told.count(told[0]) == len(told)


async def test_sessions_are_listed_exported_and_ended(club, ann, bob, visitor):
    one, two, his = [await visitor().sign_in(player) for player in (ann, ann, bob)]
    assert (await ann.do("sessions")).count("last used") == 2
    await one.act("data")
    await club.settle()
    assert len(json.loads(ann.latest().files["your-data.json"])["signed-in browsers"]) == 2
    await his.act("signout", number="2")
    assert await two.is_signed_in()
    await one.act("signout", number="2")
    assert (await one.is_signed_in(), await two.is_signed_in()) == (True, False)
    await ann.do("signout")
    assert (await one.is_signed_in(), await his.is_signed_in()) == (False, True)


async def test_forget_me_asks_on_the_page_and_ends_sessions_and_links(club, ann, bob, visitor):
    link = ann.board(await club.begin(ann, bob)).fact("Link")
    hers = await visitor().sign_in(ann)
    asked = await hers.act("forget", who="me")
    assert await hers.is_signed_in()
    assert (await hers.press(asked["html"], "Yes"))["url"] == "/"
    assert club.store.web_sessions.all() == []
    await hers.get(link, 404)


@pytest.mark.parametrize("order", ["ban Ann", "readdress Ann to new@tivit.test"])
async def test_an_officer_s_act_ends_sessions(club, ann, visitor, order):
    hers = await visitor().sign_in(ann)
    await club.by_mail("Olga").do(order)
    assert not await hers.is_signed_in()
    assert club.store.web_sessions.all() == []


async def test_a_restore_ends_sessions_and_does_not_replay_their_games(club, ann, bob, visitor):
    game, hers = await club.begin(ann, bob), await visitor().sign_in(ann)
    await club.desk.transact(lambda it: it.store.set(keys.BACKED_UP, it.now))
    await club.stop()
    await recover(club.config, club.clock, club.random)
    await club.start()
    assert not await hers.is_signed_in()
    assert club.store.matches[game].revision > 1000


async def test_a_move_counts_once_and_only_on_its_own_board(club, ann, bob, visitor):
    game, hers = await club.begin(ann, bob), await visitor().sign_in(ann)
    about = {"match": game, "revision": club.store.matches[game].revision}
    body = {"id": "a" * 20, "command": "move", "arguments": {"move": "32-28"}, "regarding": about}
    await hers.post("/act", body, 403, Origin="http://localhost")
    await hers.post("/act", body, 403, **{CSRF_HEADER: "0" * 64})
    await visitor().post("/act", body, 403)
    await hers.post("/act", body | {"regarding": {"match": 10**30}}, 400)
    await hers.post("/act", body | {"command": "x" * 9000}, 413)
    assert club.turns(game) == []
    for _ in range(2):
        await hers.post("/act", body)
    await club.settle()
    await bob.do("17-21", game)
    await hers.post("/act", body | {"id": "b" * 20, "arguments": {"move": "31-26"}})
    assert club.turns(game) == ["32-28", "17-21"]
    await (await visitor().sign_in(club.by_mail("Eve"))).get(f"/game/{game}", 404)


async def test_the_computer_writes_when_no_page_is_open(club, ann, visitor):
    hers = await visitor().sign_in(ann)
    body = {"game": "draughts", "opponent": "computer easy", "terms": "as black"}
    await hers.post("/act", {"id": "a" * 20, "command": "challenge", "arguments": body})
    await club.settle()
    assert ann.board(1).fact("Position").startswith("B")


async def test_behind_https_the_cookie_is_secure_and_the_host_is_checked(club, ann, visitor):
    plain = club.config.web
    hers = visitor()
    await club.restart(web=replace(plain, url="https://play.tivit.test"))
    await hers.get("/", 421)
    named = {"Host": "play.tivit.test"}
    token = (await hers.get("/", **named)).partition('data-csrf="')[2][:64]
    named |= {"Origin": "https://play.tivit.test", CSRF_HEADER: token}
    body = {"token": (await sign_in_link(ann)).rpartition("/")[2]}
    async with hers.session.post(f"{plain.origin}/signin", json=body, headers=named) as response:
        cookie = response.cookies["__Host-tivit"]
        assert (cookie["secure"], cookie["httponly"], cookie["samesite"]) == (True, True, "Lax")
        assert response.headers["Referrer-Policy"] == "no-referrer"
        assert "unsafe" not in response.headers["Content-Security-Policy"]
    await hers.get("/trial/mail", 404, **named)


async def test_the_limits_on_requests_and_connections(club, visitor):
    await club.restart(web=replace(club.config.web, requests_per_minute=2, connections=2))
    club.clock.skip(60 - club.clock.now() % 60)
    anyone = visitor()
    for status in (200, 200, 429):
        await anyone.get("/", status)
    await anyone.get("/", **{"X-Forwarded-For": "another"})
    _, idle = await asyncio.open_connection("127.0.0.1", club.config.web.port)
    await asyncio.sleep(0.05)
    reader, last = await asyncio.open_connection("127.0.0.1", club.config.web.port)
    assert b" 503 " in await reader.read()
    idle.close()
    last.close()


async def test_doctor_tries_the_address(club):
    async def well(config):
        return [finding.well async for finding in checks.findings(club.desk, config, 5)]

    config = club.config.web
    assert await well(config) == [True]
    assert await well(replace(config, url=f"http://localhost:{config.port}")) == [False]
    await club.stop()
    assert await well(config) == [False]


@pytest.mark.parametrize("url", ["http://example.org", "https://example.org/play", "example.org"])
def test_an_address_that_is_not_safe_or_not_whole_is_refused(url):
    with pytest.raises(ConfigError, match=r"web\.url must be"):
        WebConfig(url=url)
