"""The archive in a browser: searching, clicking through openings, and preparing."""

from tests.archive.test_preparing import IMPORTED, shell, short_game


async def test_only_members_see_it_and_only_their_own_private_games(club, ann, bob, visitor):
    shell(club, "import", "-", text=IMPORTED)
    game = await short_game(club, ann, bob, first="34-30")
    stranger, own = visitor(), await visitor().sign_in(ann)
    other = await visitor().sign_in(club.by_mail("Cat"))
    await stranger.get("/openings", status=403)
    for path in ("archive.html?q=Bob", "archive-prepare.html?name=Bob"):
        await stranger.get(f"/club/{path}", status=404)
        assert f'href="../game/{game}"' in await own.get(f"/club/{path}")
        assert "Ann" not in await other.get(f"/club/{path}")
    assert "in 0 games" in await own.get("/openings?line=34-30")
    assert "<b>x" not in await own.get("/club/archive.html?q=<b>x")
    for query in ("game=chess", "position=W:W99:B1"):
        await own.get(f"/openings?{query}", status=404)
    for query in ("q=from+32-23", "page=" + "9" * 50, "page=x", "q=%00"):
        await own.get(f"/club/archive.html?{query}")


async def test_from_a_search_to_a_game_and_through_the_openings(club, ann, phone):
    shell(club, "import", "-", text=IMPORTED)
    member = await (await phone()).sign_in(ann)
    page = member.page
    await page.goto(f"{club.config.web.origin}/club/archive.html")
    await page.fill("[name=q]", "Sijbrands 1973")
    await page.tap("[role=search] button")
    await page.tap(".cards a:has-text('Kuperman')")
    await page.tap(".record a:has-text('32-28')")
    await page.tap("#explore")
    await page.wait_for_selector("#status:has-text('3 games')")
    await member.step(
        lambda steps: next(it for it in steps if (it["from"], it["to"]) == ("18", "23"))
    )
    assert await page.locator(".explorer tbody th").count() == 2
    await page.tap(".explorer a:has-text('33-29')")
    await page.wait_for_selector("#status:has-text('1 game.')")
    await page.tap("#undo")
    await page.wait_for_selector("#status:has-text('2 games')")
    await page.fill("[name=q]", "Harm Wiersma")
    await page.tap("[role=search] button")
    await page.tap("a[href^='archive-prepare']")
    await page.tap(".cards a:has-text('1. 33-29 20-25')")
    await page.wait_for_selector("#status:has-text('1 game.')")
