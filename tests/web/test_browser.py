"""Playing in Chromium, at the size of a phone."""

import re
from urllib.parse import parse_qs, urljoin, urlsplit

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import expect

import engine
from bot import courses
from tests.support.club import racing
from tests.support.rounds import rounds
from tests.support.variant_endings import ENDINGS
from tests.web.visitors import send_mail


def between(origin, target):
    return lambda steps: next(it for it in steps if (it["from"], it["to"]) == (origin, target))


def draft_of(step):
    return parse_qs(urlsplit(step["url"]).query)["draft"][0]


def furthest(steps):
    def gain(step):
        origin, target = (
            int({"S": 0, "F": 18}.get(step[end], step[end])) for end in ("from", "to")
        )
        return target - origin

    return max(steps, key=gain)


def reaching(start, dice, answer):
    """The drafts by which an answer can be tapped."""
    goal = start.play(start.read(answer, dice))

    def search(text):
        draft = start.draft(text, dice)
        if draft.is_whole and start.play(start.read(draft.text, dice)) == goal:
            return []
        for choice in draft.choices:
            if (rest := search(choice.text)) is not None:
                return [choice.text, *rest] if choice.text[-1] not in "-^" else rest
        return None

    return search("")


@pytest.mark.parametrize("rules", rounds(["chebache", "russian"], engine.GAMES))
async def test_a_whole_game_is_tapped_against_an_opponent_on_mail(club, ann, bob, phone, rules):
    game = await club.begin(ann, bob, rules)
    hers = await (await phone()).sign_in(ann)
    await hers.page.goto(ann.board(game).fact("Link"))
    await hers.until("true")
    mails, races = len(ann.seen), rules == "chebache"
    while not (match := club.store.matches[game]).ended:
        if match.position.side:
            turns = match.position.turns(match.roll)
            turn = racing(match.position, turns) if races else club.random.choice(turns)
            await bob.do(match.position.write(turn), game)
            continue
        await hers.until(f"document.querySelector('#steps a[href*=\"={match.revision}&\"]')")
        while not await hers.page.locator("#confirm").count():
            await hers.step(furthest if races else club.random.choice)
        built = parse_qs(urlsplit(hers.page.url).query)["draft"][0]
        await hers.confirm()
        await club.settle()
        meant = match.position.write(match.position.read(built, match.roll))
        assert club.turns(game)[match.number - 1] == meant
    await expect(hers.page.get_by_role("button", name="Rematch")).to_be_visible()
    assert ann.board(game).fact("Result") == bob.board(game).fact("Result") is not None
    assert len(ann.seen) - mails <= match.number // 2 + 1  # a call to each move, and no receipts


async def test_each_variant_is_won_by_tapping(club, ann, bob, phone):
    hers = await (await phone()).sign_in(ann)
    for rules, position, move, result in ENDINGS:
        game = await club.begin(ann, bob, rules, f"from {position}")
        await hers.page.goto(f"{urljoin(hers.page.url, '/game/')}{game}")
        await hers.until("true")
        if not await hers.page.locator("#confirm").count():
            await hers.step(between(*re.split("[-x]", move)))
        await hers.confirm()
        await club.settle()
        assert (club.turns(game), bob.board(game).fact("Result")) == ([move], result)


async def test_the_course_and_the_computer_cost_no_mail(club, ann, phone):
    hers = await (await phone()).sign_in(ann)
    page, mails = hers.page, len(ann.seen)
    await page.get_by_role("link", name="Chebache").tap()
    for lesson in courses.course("chebache"):
        await hers.until(f"location.pathname == '/learn/chebache/{lesson.number}'")
        await page.evaluate("document.getElementById('dismiss').click()")
        for text in reaching(lesson.start, lesson.dice, lesson.answers[0]):
            await hers.step(lambda steps, it=text: next(s for s in steps if draft_of(s) == it))
        await hers.confirm()
    await page.locator("#answers").get_by_role("button", name="Play the computer").tap()
    for _ in range(2):
        await hers.until("document.querySelector('.movable')")
        number = club.store.matches[1].number
        while not await page.locator("#confirm").count():
            await hers.step(furthest)
        await hers.confirm()
    await hers.until("document.querySelector('.movable')")
    await club.settle()
    assert club.store.matches[1].number >= number + 2
    assert len(ann.seen) == mails


async def test_a_forwarded_link_and_another_site_play_nothing(club, ann, bob, phone):
    game = await club.begin(ann, bob)
    holder = await phone()
    await holder.page.goto(ann.board(game).fact("Link"))
    await holder.step(between("32", "28"))
    mailto = await holder.page.get_attribute("#confirm", "href")
    await send_mail(club.by_mail("Eve"), mailto)
    assert club.turns(game) == []

    hers = await (await phone()).sign_in(ann)
    origin = club.config.web.origin
    body = f'{{"id":"{"0" * 20}","command":"move","arguments":{{"move":"31-26"}},"game":1}}'
    script = f"""
        const sent = {{method: "POST", credentials: "include", body: '{body}'}};
        Promise.allSettled([
            fetch("{origin}/act", {{...sent, mode: "no-cors"}}),
            fetch("{origin}/act", {{...sent, headers: {{"X-Tivit-CSRF": "guess"}}}}),
            fetch("{origin}/game/1", {{credentials: "include"}}),
        ]).then(all => document.title = all.slice(1).map(each => each.status).join())"""

    async def elsewhere(_):
        return web.Response(text=f"<script>{script}</script>", content_type="text/html")

    other = web.Application()
    other.router.add_get("/", elsewhere)
    async with TestServer(other) as site:  # on the same host, so that the cookie does go along
        await hers.page.goto(str(site.make_url("/")))
        await expect(hers.page).to_have_title("rejected,rejected")
    assert club.turns(game) == []

    await send_mail(ann, mailto)
    assert club.turns(game) == ["32-28"]


async def test_dragging_keys_chat_a_prepared_answer_and_resigning(club, ann, bob, phone):
    game = await club.begin(ann, bob)
    hers = await (await phone()).sign_in(ann)
    page = hers.page
    await page.goto(f"{club.config.web.origin}/game/{game}")
    await page.drag_and_drop("#at-31", "#at-26")
    await expect(page).to_have_url(re.compile("draft=31-26"))
    await page.keyboard.press("Backspace")
    await hers.until("!document.getElementById('undo')")
    await hers.drag(between("35", "30")(await hers.steps()))
    await expect(page).to_have_url(re.compile("draft=35-30"))
    await page.keyboard.press("Backspace")
    await page.get_by_role("button", name="32: White, man").press("Enter")
    await page.get_by_role("button", name="28: empty").press("Enter")
    await hers.confirm()
    await page.get_by_role("link", name="Prepare an answer").tap()
    await hers.until("document.querySelector('.movable')")
    await page.evaluate("scrollTo(0, 0)")
    await hers.step(between("19", "23"))
    await hers.step(between("28", "19"))
    await hers.confirm()
    await page.fill("#remark", "half typed")
    await club.settle()
    await bob.do("19-23\nsay <b>hello</b>", game)
    await expect(page.locator(".chat")).to_contain_text("<b>hello</b>")
    await expect(page.locator("#remark")).to_have_value("half typed")
    assert club.turns(game) == ["32-28", "19-23", "28x19"]
    await page.press("#remark", "Enter")
    await expect(page.locator(".chat .mine")).to_contain_text("half typed")
    await page.tap("#earlier")
    await expect(page.get_by_role("img", name="23: Black, man")).to_be_attached()
    await page.tap("#offers summary")
    await page.get_by_role("button", name="Resign").tap()
    await expect(page.locator("[data-question]")).to_be_visible()
    assert not club.store.matches[game].ended
    await page.get_by_role("button", name="Yes").tap()
    await expect(page.get_by_role("button", name="Rematch")).to_be_visible()
    assert club.store.matches[game].winner == engine.Side.BLACK


async def test_a_remark_leaves_open_the_question_which_step_is_meant(club, ann, bob, phone):
    game = await club.begin(ann, bob, "chebache")
    hers = await (await phone()).sign_in(ann)
    await hers.page.goto(f"{club.config.web.origin}/game/{game}")
    steps = await hers.steps()
    ends = [(it["from"], it["to"]) for it in steps]
    for x, y in next(it for it in steps if ends.count((it["from"], it["to"])) > 1)["taps"]:
        await hers.page.touchscreen.tap(x, y)
    await bob.do("say Take your time", game)

    await expect(hers.page.locator(".chat")).to_contain_text("Take your time")
    await expect(hers.page.locator("#which a").first).to_be_visible()
