import re

import pytest
from msgspec.structs import replace

from bot.locales import LANGUAGES
from bot.referee.people import rating_history, ratings
from bot.site.visit import PAGE
from bot.store.rows import Person, Rating, State
from tests.site.pages import MARKED_UP, archive_copy, crawl, finish, get, links, season


async def test_a_stranger_reaches_every_public_page_and_nothing_else(club, ann):
    await season(club)
    pages = await crawl(club)
    games = {f"game-{number}.html" for number in (1, 3, 4, 5, 6, 7, 8)}
    lists = {"index.html", "games.html", "tournaments.html"}
    own = {path for path in pages if "/" not in path and path.endswith(".html")}
    assert own == games | lists | {"tournament-1.html", "tournament-2.html"}
    assert games - {"game-1.html"} <= links("", pages["tournament-1.html"])
    assert all(f'<html lang="{code}">' in pages[f"{code}/games.html"] for code in ("nl", "ru"))
    assert "1500" not in pages["tournament-2.html"]
    for path in ("game-2", "ratings", "ratings-draughts-1", f"player-{ann.person.id}", "archive"):
        assert await get(club, f"{path}.html") is None
    assert await get(club, "archive-game-1.html") is None


async def test_no_page_has_a_secret_an_address_inline_code_or_a_users_markup(club, ann):
    await season(club)
    club.configure(public_ratings=True, club=MARKED_UP)
    with club.store.transaction():
        club.store.people.save(replace(ann.person, name=MARKED_UP))
        club.store.tournaments.save(replace(club.store.tournaments[1], name=MARKED_UP))
    pages = await crawl(club, ann.person)
    assert {"archive-game-1.html", "archive-player-1.html", "ratings.html"} <= pages.keys()
    assert f"player-{ann.person.id}.html" in pages
    assert "1500" in pages["tournament-2.html"]
    for html in (html for path, html in pages.items() if path.endswith(".html")):
        assert club.match(1).secret not in html
        assert ann.address not in html
        assert "<b>Spring" not in html
        assert not re.search(r"<style| style=|<script(?! defer src)| on\w+=|//|=\"/|site-", html)
        assert html.count("<h1") == 1


async def test_a_challenge_is_no_page(club, ann):
    await ann.do("challenge draughts newcomer@tivit.test public")
    assert club.match(1).terms.public
    assert await get(club, "game-1.html") is None


async def test_a_club_for_members_shows_a_guest_only_public_games(club, ann, olga):
    await season(club)
    club.configure(members_only=True, public_ratings=True)
    for guest in (None, ann.person):
        assert not [it for it in await crawl(club, guest) if re.search("tourn|rating|arch", it)]
        for path in ("tournament-1.html", "tournaments.html", "ratings.html", "archive.html"):
            assert await get(club, path, guest) is None
    assert {"tournament-1.html", "archive.html"} <= (await crawl(club, olga.person)).keys()


async def test_someone_who_is_banned_has_no_archive(club, ann):
    await ann.do("help")
    assert await get(club, "archive.html", ann.person)
    assert await get(club, "archive.html", replace(ann.person, banned=True)) is None


@pytest.mark.parametrize(
    "path",
    [
        *("game-0.html", "game-9.html", f"game-{'9' * 30}.html", "game-١.html", "game-1.html\n"),
        *("xx/index.html", "/index.html", "nl/nl/", "nl", "tournament-9.html", "player-9.html"),
        *("ratings-chess-1.html", "ratings-draughts-999999999999.html", "archive-player-9.html"),
    ],
)
async def test_a_wrong_path_is_no_page(club, ann, path):
    await ann.do("help")
    club.configure(public_ratings=True)
    assert await get(club, path, ann.person) is None


@pytest.mark.parametrize("language", LANGUAGES)
async def test_an_empty_club_has_its_pages(club, language):
    club.configure(public_ratings=True)
    for path in ("", "games.html", "tournaments.html", "ratings.html"):
        assert f'<html lang="{language}">' in await get(club, path, language=language)


async def test_lists_are_paged_and_lose_nothing(club, ann, bob):
    club.configure(public_ratings=True)
    await finish(club, await club.begin(ann, bob, terms="public"))
    count, store = 2 * PAGE + 1, club.store
    with store.transaction():
        for number in range(count):
            store.matches.save(replace(club.match(1), id=0, rating_order=None))
            person = store.people.save(Person(name=f"P{number}", name_key=f"p{number}"))
            store.ratings.save(Rating(person=person.id, game="draughts", mean=1000))
    for number in range(count):
        archive_copy(club, 1, Round=str(number))

    async def follow(path, pattern):
        found = []
        while path:
            html = await get(club, path, ann.person)
            rows = re.findall(pattern, html)
            assert len(rows) <= PAGE
            found += rows
            path = next(iter(re.findall(r'rel="next" href="([^"]+)', html)), "")
        assert len(set(found)) == len(found)
        return len(found)

    assert await follow("games.html", r'"game-\d+') == count + 1
    assert await follow("ratings-draughts-1.html", r'scope="row">.*?</th>') == count + 2
    for path in ("archive.html", "archive-player-1.html"):
        assert await follow(path, r'"archive-game-\d+') == count


async def test_private_games_cost_a_list_nothing(club, ann, bob):
    await finish(club, await club.begin(ann, bob))

    def steps():
        taken = []
        club.store.db.conn.set_progress_handler(lambda: taken.append(1), 1)
        assert club.store.site.public_matches(State.FINISHED, 10**9, PAGE) == []
        club.store.db.conn.set_progress_handler(None, 1)
        return len(taken)

    before = steps()
    with club.store.transaction():
        for _ in range(200):
            club.store.matches.save(replace(club.match(1), id=0))
    assert steps() <= before


async def test_a_graph_follows_new_and_changed_results(club, ann, bob):
    async def agrees():
        id, store = ann.person.id, club.store
        points = await rating_history.points(store, store.ratings.in_game(id, "draughts"))
        results = list(store.matches.rated_results("draughts"))
        return [mean for _, mean in points[1:]] == [
            rating.mean
            for count in range(1, len(results) + 1)
            for rating in ratings.from_results("draughts", results[:count])
            if rating.person == id
        ]

    for turns in (4, 5, 6):
        await finish(club, await club.begin(ann, bob), turns)
        assert await agrees()

    def overturn(context):
        match = context.store.matches[1]
        match.winner = match.winner.other
        ratings.rate(context, match)

    await club.desk.transact(overturn)
    assert await agrees()


@pytest.mark.parametrize("terms", ["swiss", "knock-out", "ladder", "groups"])
async def test_each_format_has_its_page(club, olga, terms):
    await olga.do(f"open draughts Cup, {terms}")
    for letter in "abcdefg":
        await club.player(f"Player{letter}").do("join 1")
    await olga.do("begin 1")
    assert club.store.tournaments[1].state == State.RUNNING
    html = await get(club, "tournament-1.html")
    assert html.count('scope="row"') == 7
    running = club.store.matches.of_tournament(1, State.RUNNING)
    assert {f"game-{match.id}.html" for match in running} <= links("", html)
