"""The club's pages, through the server."""


async def test_the_pages_are_served_and_the_archive_needs_a_sign_in(club, ann, bob, visitor):
    public, private = await club.begin(ann, bob, terms="public"), await club.begin(bob, ann)
    stranger, member = visitor(), await visitor().sign_in(ann)
    assert 'href="/club/"' in await stranger.get("/")
    assert f"game-{public}.html" in await stranger.get("/club")
    assert '<html lang="nl">' in await stranger.get("/club/", **{"Accept-Language": "nl-BE"})
    assert '<html lang="fr">' in await member.get("/club/fr/")
    for path in (f"game-{private}.html", "archive.html", "ratings.html"):
        await stranger.get(f"/club/{path}", status=404)
    await member.get("/club/archive.html")


async def test_a_replay_runs_under_the_content_policy_and_follows_the_game(club, ann, bob, phone):
    game = await club.begin(ann, bob, terms="public")
    await ann.do("32-28", game)
    page = (await phone()).page
    await page.clock.install()
    await page.goto(club.config.web.origin)
    await page.tap("a[href='/club/']")
    await page.tap(f"a[href='game-{game}.html']")
    await page.wait_for_selector("#caption:has-text('32-28')")
    await bob.do("19-23", game)
    await page.clock.fast_forward(31_000)
    await page.wait_for_selector("#caption:has-text('19-23')")
    await page.tap("#play")
    assert await page.locator("[data-piece='32']").count() == 1
    await page.clock.run_for(3000)
    assert await page.locator("[data-piece='32']").count() == 0
    assert await page.get_attribute("#play", "aria-pressed") == "false"
