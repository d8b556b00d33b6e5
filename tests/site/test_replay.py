import pytest

from bot.referee.matches.records import record
from bot.site import folder
from bot.views.boards import drawing
from bot.views.record_scenes import record_scenes
from tests.web.conftest import phone

__all__ = ["phone"]

SAME = """shapes => {
    const drawn = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    drawn.innerHTML = shapes;
    return drawn.innerHTML === document.getElementById("board").innerHTML;
}"""


@pytest.mark.parametrize("game", ["draughts", "chebache"])
async def test_a_file_steps_through_every_position(club, ann, bob, phone, tmp_path, game):
    await club.play(await club.begin(ann, bob, game, "public"), 14)
    await folder.write(club.desk.context(), tmp_path / "www", ["en"])
    page = (await phone()).page
    await page.goto((tmp_path / "www/game-1.html").as_uri())
    await page.tap("[data-go=first]")
    for scene in record_scenes(record(club.store, club.match(1), "")):
        assert await page.evaluate(SAME, drawing(scene).shapes)
        assert await page.locator("#places li").count()
        await page.keyboard.press("ArrowRight")
    assert club.turns(1)[-1] in await page.inner_text("#caption")
