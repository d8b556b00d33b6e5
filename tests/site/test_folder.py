import asyncio

import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.site.pages import links, season


@pytest.fixture
def write(club, tmp_path):
    async def write(*options, settings="", status=0):
        config = tmp_path / "config.toml"
        config.write_text(f'database = "club.db"\n{settings}\n[discord]\ntoken = "x"\n')
        arguments = ["site", str(tmp_path / "www"), "--config", str(config), *options]
        result = await asyncio.to_thread(CliRunner().invoke, main, arguments)
        assert result.exit_code == status, result.output
        return result.output

    return write


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_text() for path in found}


async def test_the_folder_is_whole_and_loses_only_its_own_pages(club, write, tmp_path):
    await season(club)
    folder = tmp_path / "www"
    await write(settings='public_ratings = true\nlanguage = "nl"')
    written = files(folder)
    assert {"ratings.html", "en/game-1.html"} <= written.keys()
    assert '<html lang="nl">' in written["index.html"]
    assert not [name for name in written if "archive" in name or "game-2" in name]
    for name, html in written.items():
        assert not name.endswith(".html") or links(name, html) <= written.keys()
    assert " 0 written, 0 removed" in await write(settings='public_ratings = true\nlanguage = "nl"')

    theirs = {"about.html": "Us", "kept.html": written["ratings.html"], "fr/index.html": "Nous"}
    for name, text in theirs.items():
        (folder / name).write_text(text)
    await write("--language", "EN")
    left = files(folder)
    assert theirs.items() <= left.items()
    assert [name for name in left if "/" in name or "rating" in name or "player" in name] == [
        "fr/index.html"
    ]


async def test_a_page_of_the_clubs_own_is_never_replaced(write, tmp_path):
    (folder := tmp_path / "www").mkdir()
    (folder / "index.html").write_text("Ours")
    assert "index.html was not made by this command" in await write(status=1)
    assert files(folder) == {"index.html": "Ours"}


async def test_an_unknown_language_is_refused(write):
    assert "en, fr, nl, ru" in await write("--language", "xx", status=2)
