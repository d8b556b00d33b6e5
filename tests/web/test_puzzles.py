"""Puzzles in a browser."""

from tests.support.puzzles import choices, right, with_choices
from tests.web.test_browser import draft_of
from tests.web.test_links import mailto
from tests.web.visitors import send_mail


async def test_the_link_of_each_turn_writes_its_answer(ann, visitor):
    puzzle = with_choices(2)
    await ann.do(f"puzzle {puzzle.number}")
    for asked in choices(puzzle):
        html = await visitor().get(f"{ann.latest().fact('Link')}?draft={right(asked)}")
        await send_mail(ann, mailto(html))
    assert "Solved!" in ann.latest().text


async def test_puzzles_on_a_phone_cost_no_mail(club, ann, phone):
    hers, puzzle = await (await phone()).sign_in(ann), with_choices(2)
    page, mails = hers.page, len(ann.seen)
    await page.tap("#puzzle")
    await hers.until("location.pathname.startsWith('/puzzle/')")
    await page.goto(f"{club.config.web.origin}/puzzle/{puzzle.number}/1")
    for asked in choices(puzzle):
        await hers.until(f"location.pathname.endsWith('/{asked.played + 1}')")
        await page.evaluate("document.getElementById('dismiss').click()")
        move = right(asked)
        await hers.step(lambda steps, it=move: next(s for s in steps if draft_of(s) == it))
        await hers.confirm()
    await page.evaluate("document.getElementById('dismiss').click()")
    await page.tap("#earlier")
    await hers.until(f"location.search == '?turn={len(puzzle.line) - 1}'")
    await page.get_by_role("button", name="One a day").tap()
    await hers.until("location.pathname.endsWith('/1')")
    await page.goto(club.config.web.origin)
    await page.get_by_role("button", name="End the daily puzzles").tap()
    await hers.until("document.body.innerText.includes('No more daily')")
    await club.settle()
    assert len(ann.seen) == mails
