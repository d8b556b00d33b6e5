"""A review on a game's page."""


async def test_the_graph_appears_on_the_page(club, ann, bob, phone):
    game = await club.begin(ann, bob, terms="from W:W32,46,50:B1,5,22")
    await ann.do("32-27", game)
    await bob.do("22x31", game)
    await ann.do("resign", game)
    hers = await (await phone()).sign_in(ann)
    await hers.page.goto(f"{club.config.web.origin}/game/{game}")
    await hers.page.get_by_role("button", name="Review").tap()
    await hers.until("document.querySelector('svg.graph circle')")
    await hers.page.get_by_role("button", name="Annotated record").tap()
    await hers.until("document.body.innerText.includes('I will send you')")
    await club.settle()
    (record,) = ann.latest().files.values()
    assert b"32-27?" in record
