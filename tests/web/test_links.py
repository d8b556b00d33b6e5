"""What the holder of a board's link gets."""

import re
import subprocess
import sys
from html import unescape

import pytest

import engine
from bot.config import WebConfig
from bot.views import boards
from bot.views.boards import Scene
from tests.web.conftest import free_port
from tests.web.visitors import send_mail, sign_in_link


def mailto(html):
    return unescape(re.search(r'href="(mailto:[^"]*)"', html)[1])


async def test_a_link_shows_its_own_board_and_never_a_later_one(club, ann, bob, visitor):
    game, holder = await club.begin(ann, bob), visitor()
    await ann.do("32-28", game)
    link = bob.board(game).fact("Link")
    before = await holder.get(link)
    await bob.do("19-23\nsay a secret", game)
    await ann.do("28x19", game)
    assert await holder.get(link) == await holder.get(f"{link}?turn=3") == before
    assert "32-28" in before
    await holder.get(f"/game/{game}", 403)
    await holder.get(link[:-8] + "a" * 8, 404)
    await holder.get("/b/é", 404)
    await send_mail(bob, mailto(await holder.get(f"{link}?draft=20-25")))
    assert len(club.turns(game)) == 3  # it answers a board that is out of date


async def test_a_link_to_a_turn_that_was_taken_back_shows_no_other(club, ann, bob, visitor):
    game = await club.begin(ann, bob)
    await ann.do("32-28", game)
    link = bob.board(game).fact("Link")
    await ann.do("takeback", game)
    await bob.do("takeback", game)
    await ann.do("31-26", game)
    await visitor().get(link, 404)


async def test_send_answers_a_lesson_in_the_reader_s_language(club, ann, visitor):
    await ann.do("language nederlands")
    await ann.do("learn chebache")
    html = await visitor().get(ann.latest().fact("Link") + "?draft=4-9 S-2")
    assert 'lang="nl"' in html
    await send_mail(ann, mailto(html))
    assert club.store.people[1].lesson == 2


async def test_a_scanner_that_opens_everything_changes_nothing(club, ann, bob, visitor):
    game, scanner = await club.begin(ann, bob), visitor()
    invitation = await sign_in_link(ann)
    before, left, seen = list(club.store.db.conn.iterdump()), [invitation], set()
    left.append(ann.board(game).fact("Link"))
    while left:
        seen.add(url := left.pop())
        found = map(unescape, re.findall(r'(?:href|src)="(/[^"]*)"', await scanner.get(url)))
        left += set(found) - seen
    assert len(seen) > 12
    after = set(club.store.db.conn.iterdump()).symmetric_difference(before)
    assert [row for row in after if "settings" not in row] == []  # when mail was last read
    assert not await scanner.is_signed_in()


async def test_discord_has_links_and_signs_in_privately(servers):
    club, port = await servers(discord=True), free_port()
    await club.start(web=WebConfig(url=f"http://127.0.0.1:{port}", port=port))
    ann, bob = club.on_discord("Ann"), club.on_discord("Bob")
    await club.begin(ann, bob)
    assert "/b/" in bob.latest().fact("Link")
    await ann.do("signin")
    assert any("/signin/" in seen.text for seen in ann.seen)
    assert not any("/signin/" in seen.text for seen in bob.seen)


async def test_a_club_with_no_web_section_has_no_trace_of_it(servers):
    club = await servers(mail=True)
    await club.start()
    ann, bob = club.by_mail("Ann"), club.by_mail("Bob")
    assert ann.board(await club.begin(ann, bob)).fact("Link") is None
    assert "browser" not in await ann.do("help you")


def test_the_server_is_loaded_only_for_a_web_section():
    modules = "bot.cli.process, bot.channels.mail.channel"
    script = f"import sys, {modules}; sys.exit('aiohttp.web' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("rules", engine.GAMES)
def test_every_step_joins_two_places_and_a_piece_stands_on_the_first(rules):
    position = engine.position(rules)
    for _ in range(12):
        roll = (5, 2)[: position.game.dice]
        drawing = boards.drawing(Scene(position, position.side))
        steps = boards.steps(position, position.draft("", roll), roll)
        assert steps
        for step in steps:
            assert {step.origin, step.target} <= {place.name for place in drawing.places}
            assert f'data-piece="{step.origin}"' in drawing.shapes
        position = position.play(position.example(roll))


@pytest.mark.parametrize("rules", ["chebache", "draughts"])
async def test_a_mangled_address_still_shows_the_board(club, ann, bob, visitor, rules):
    game, holder = await club.begin(ann, bob, rules), visitor()
    link = ann.board(game).fact("Link")
    for text in ("pass", "S^", "32-", "99-", "[9 9] S-2", "<script>", "²", "-1", "4-9," * 300):
        html = await holder.get(f"{link}?draft={text}&turn={text}")
        assert "data-to=" in html
        assert "<script>" not in html
