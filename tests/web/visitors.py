"""Those who open the pages: a bare HTTP client, and a browser on a phone."""

import json
import re
from html import unescape
from urllib.parse import parse_qs, urlsplit
from uuid import uuid4

from bot.channels.web.guard import CSRF_HEADER


async def sign_in_link(player):
    await player.do("signin")
    return player.latest().fact("Link")


async def send_mail(player, mailto):
    """What a mail program does with the address behind Send."""
    fields = {key: value for key, (value,) in parse_qs(urlsplit(mailto).query).items()}
    head = f"From: {player.address}\r\nMessage-ID: <{uuid4()}@tivit.test>\r\n"
    head += f"To: {urlsplit(mailto).path}\r\nSubject: {fields['subject']}\r\n"
    return await player.send(f"{head}\r\n{fields['body']}\r\n".encode())


class Visitor:
    def __init__(self, club, session):
        self.club, self.session, self.origin = club, session, club.config.web.origin

    async def get(self, url, status=200, **headers):
        whole = url if "://" in url else self.origin + url
        async with self.session.get(whole, headers=headers) as response:
            assert response.status == status
            return await response.text()

    async def post(self, path, body, status=200, **changed):
        token = re.search(r'data-csrf="(\w+)"', await self.get("/"))[1]
        headers = {"Origin": self.origin, CSRF_HEADER: token} | changed
        async with self.session.post(self.origin + path, json=body, headers=headers) as response:
            assert response.status == status
            return await response.json() if status == 200 else None

    async def sign_in(self, player):
        await self.post("/signin", {"token": (await sign_in_link(player)).rpartition("/")[2]})
        return self

    async def is_signed_in(self):
        return "data-live" in await self.get("/")

    async def act(self, command, game=0, **arguments):
        regarding = (
            {"match": game, "revision": self.club.store.matches[game].revision} if game else {}
        )
        body = {"command": command, "arguments": arguments, "regarding": regarding}
        return await self.post("/act", body | {"id": uuid4().hex})

    async def press(self, html, label):
        body = re.search(rf'data-body="([^"]*)"[^>]*>{label}<', html)[1]
        return await self.post("/act", json.loads(unescape(body)) | {"id": uuid4().hex})


_STEPS = """() => [...document.querySelectorAll('#steps a')].map(link => {
    const middle = name => {
        const box = document.getElementById('at-' + name).getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
    };
    const { from, to } = link.dataset;
    return { from, to, url: link.href, taps: [middle(from), middle(to)] };
})"""


class Phone:
    def __init__(self, page):
        self.page = page

    async def sign_in(self, player):
        await self.page.goto(await sign_in_link(player))
        await self.page.tap("#confirm")
        await self.page.wait_for_selector("#play-computer")
        return self

    async def steps(self):
        return await self.page.evaluate(_STEPS)

    async def step(self, choose):
        """Tap a piece, where it goes and, if asked, which of the moves. `choose` picks a step."""
        steps = await self.steps()
        step = choose(steps)
        for x, y in step["taps"]:
            await self.page.touchscreen.tap(x, y)
        alike = [it for it in steps if (it["from"], it["to"]) == (step["from"], step["to"])]
        if alike[1:]:
            await self.page.locator("#which a").nth(alike.index(step)).tap()
            await self.page.evaluate("scrollTo(0, 0)")
        await self.until(f"location.href == {step['url']!r}")

    async def drag(self, step):
        """With a finger, which Playwright itself can only tap with."""
        browser = await self.page.context.new_cdp_session(self.page)
        start, end = (complex(*point) for point in step["taps"])
        for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
            at = start + share * (end - start)
            finger = [{"x": at.real, "y": at.imag}]
            await browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": finger})
        await browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    async def until(self, condition):
        """And until nothing is loading. The content policy rules out Playwright's own waiting."""
        await self.page.evaluate(
            f"""async () => {{
                for (const end = Date.now() + 20000; !({condition}) || document.body.ariaBusy;) {{
                    if (Date.now() > end) throw new Error(document.body.innerText);
                    await new Promise(resume => setTimeout(resume, 5));
                }}
            }}"""
        )

    async def confirm(self):
        await self.page.tap("#confirm")
        await self.until("!document.getElementById('confirm')")
        await self.page.evaluate("scrollTo(0, 0)")
