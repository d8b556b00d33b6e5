"""The whole archive: its games by number, `openings`, `find` and `prepare`."""

import re
from collections import Counter, defaultdict
from random import Random

import pytest

import engine
from benchmarks.archive_games import random_game
from bot.archive import importer, names, openings, search
from bot.archive.career import Career
from bot.commands.parsing.search_terms import read_search
from bot.locales import vocabulary
from bot.referee.matches.position_index import position_hash
from bot.store.queries.archive_positions import BLOCK
from bot.store.queries.archive_search import Conditions
from bot.store.rows import Person
from engine import Side
from tests.archive.test_preparing import IMPORTED, rows, shell, short_game

NOTED = """[Event "Brunssum Open 1999"] [White "Noted, Nel"] [Black "Bob"] [Result "1-1"]
1. 32-28! {Usual.} 19-23?! (1... 18-23 2. 33-29 (2. 38-32 $14) 23x32) 2. 28x19 14x23 *
"""


@pytest.fixture
def archive(club):
    shell(club, "import", "-", text=IMPORTED + NOTED)


def found(heard):
    return re.findall(r"^(A?\d+) ", heard, re.MULTILINE)


async def test_an_archived_game_opens_by_its_number(archive, club, ann, bob):
    game = await club.begin(ann, bob)
    for text in ("board A2 at 1w", "game a2 board at 1w", "board А2 at 1w"):
        await ann.do(text, game)
        assert ann.latest().position.startswith("B:W28,31,33"), text
        assert ann.latest().says("subject-game", number="A2") and not ann.latest().game
    await ann.do("board A2")
    assert ann.latest().result == "1-1"
    await ann.do(ann.latest().worded.buttons[0].typed)
    assert ann.latest().record.turns == ("32-28", "18-23", "38-32", "12-18")
    for form in ("pdf", "gif"):
        await ann.do(f"transcript A2 {form}")
        assert list(ann.latest().files) == [f"game-A2.{form}"]
    assert "Position: B:W28,31,33" in shell(club, "board", "A2", "at", "1w")
    assert (await ann.do("board A99")).says("archived-unknown", number="A99")


@pytest.mark.parametrize("text", ["resign A1", "game A1 32-28", "hint A1", "game A1 say hello"])
async def test_an_archived_number_never_stands_for_a_match(archive, club, ann, bob, text):
    game = await club.begin(ann, bob)
    assert (await ann.do(text, game)).says("archived-only-to-see", number="A1")
    assert (game, club.match(game).ended, club.turns(game)) == (1, None, [])


async def test_notes_last_from_import_to_export_and_transcript(archive, club, ann):
    (given,) = engine.records.read_records(NOTED.splitlines())
    await ann.do("transcript A7")
    *_, exported = engine.records.read_records(shell(club, "export").splitlines())
    assert given.variations[0].variations and len(given.strengths) == 2
    assert exported[3:] == ann.latest().record[3:] == given[3:]
    assert "1 already there" in shell(club, "import", "-", text=shell(club, "transcript", "A7"))


async def test_a_guest_of_a_closed_club_sees_nothing_of_it(archive, club, ann):
    club.configure(members_only=True)
    for text in ("board A1", "transcript A1", "review A1", "find 1972", "openings", "prepare Bob"):
        assert (await ann.do(text)).says("club-members-only"), text


async def test_a_review_is_silent_on_a_position_in_play(club, ann, bob):
    blunder = '[Result "0-2"] 1. 32-28 18-23 2. 28-22 17x28 3. 33x22 12-18 4. 22-17 11x22 *'
    shell(club, "import", "-", text=blunder)
    game = await club.begin(ann, bob)

    async def marked():
        await ann.do("review A1 pdn", game)
        await club.think()
        return {each.turn for each in ann.latest().notice.files[0].annotations}

    turn = min(await marked())
    for move in ann.latest().record.turns[: turn - 1]:
        await club.mover(game).do(move, game)
    assert turn not in await marked()


async def test_a_review_offers_its_record_and_lapses_with_its_import(archive, club, ann, bob):
    game = await club.begin(ann, bob)
    await ann.do("review A7", game)
    await club.think()
    assert ann.latest().notice.graph
    await ann.do(ann.latest().worded.buttons[0].typed, game)
    assert club.store.jobs.all()
    shell(club, "archive", "undo", 1, "--yes")
    await club.think()
    assert not ann.latest().files


async def test_the_whole_archive_is_explored_by_transposition(archive, club, ann, bob):
    await short_game(club, ann, bob)
    told = await ann.do("openings")
    assert told.says("explorer-found", games=7)
    assert "4 50% 32-28 A7 A4 A2" in rows(told)
    assert "2 100% 18-22 A4 A3" in rows(await ann.do("openings from 33-29 20-25 32-28"))
    told = await ann.do(ann.latest().worded.buttons[0].typed)
    assert {"1 0% 31-26 A3", "1 0% 37-32 A4"} <= set(rows(told))
    assert (await ann.do("openings from 35-30")).says("explorer-none")
    assert (await ann.do("openings me")).says("openings-found")


@pytest.mark.parametrize(
    ("query", "numbers"),
    [
        ("Ton Sijbrands", "A4 A2 A1 A3"),
        ("Sijbrands against Harm Wiersma 1972", "A1"),
        ("Sijbrands, Ton, lost", "A3"),
        ("Sijbrands as black", "A4"),
        ("1972-1973", "A2 A1"),
        ("from 1973", "A7 A4 A2"),
        ("0-2", "A4 A3"),
        ("drawn draughts", "A7 A2"),
        ("brunssum", "A7"),
        ("event open brunssum in 1999", "A7"),
        ("Bob event Brunssum", "A7"),
        ("from 33-29 20-25 32-28", "A4 A3"),
        ("32-28 18-23 2-0", "A1"),
        ("Kuperman from W:W28,31,33-50:B1-17,19,20,23", "A2"),
        ("russian", ""),
    ],
)
async def test_find(archive, ann, query, numbers):
    assert found(await ann.do(f"find {query}")) == numbers.split()


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("nl", "Bob tegen Ann verloren met zwart sinds 1990 toernooi NK pagina 2 na 32-28"),
        ("fr", "Bob contre Ann perdues avec les noirs depuis 1990 tournoi NK page 2 après 32-28"),
        ("ru", "Bob против Ann поражения чёрными с 1990 турнир NK страница 2 после 32-28"),
    ],
)
def test_a_search_reads_alike_in_each_language(language, text):
    wanted = search.Query("Bob", "Ann", "NK", "", (1990, 9999), (), Side.BLACK, False, "32-28", 2)
    assert read_search(text, vocabulary(language)) == wanted


async def test_pages_of_a_search_lose_nothing(club, ann):
    shell(club, "import", "-", text="".join(f'[Round "{it}"] 1. 32-28 *\n' for it in range(31)))
    numbers = found(await ann.do("find from 32-28"))
    while more := [it for it in ann.latest().worded.buttons if not it.action.listed]:
        numbers += found(await ann.do(more[0].typed))
    assert numbers == [f"A{number}" for number in range(31, 0, -1)]


async def test_private_and_running_games_are_found_by_nobody_else(archive, club, ann, bob):
    cat = club.player("Cat")
    await short_game(club, ann, bob, first="34-30")
    running = await club.begin(ann, bob, terms="public")
    await ann.do("34-30", running)
    for text in ("find Ann", "prepare Ann", "find Bob against Ann"):
        assert (await cat.do(text)).says("history-none"), text
    for text in ("find Bob", "find from 34-30", "find Bob from 34-30", "prepare Bob", "openings"):
        assert not re.search(r"Ann|\d 34-30|\. 34-30", await cat.do(text)), text
    assert found(await bob.do("find against Ann")) == ["1"] and bob.latest().notice.private


async def test_prepare(club, ann, bob):
    def played(white, result, moves, count):
        return "".join(
            f'[White "{white}"] [Black "Ann"] [Round "{it}"] [Result "{result}"] {moves} *\n'
            for it in range(count)
        )

    games = played("Others", "1-1", "1. 32-28 18-23 2. 33-29", 12)
    games += played("Bob", "2-0", "1. 32-28 18-23 2. 34-29", 5)
    games += played("Bob", "0-2", "1. 32-28 17-21 2. 37-32", 3)
    shell(club, "import", "-", text=games)
    await short_game(club, ann, bob)
    told = await ann.do("prepare for Bob")
    main, worst, unusual = ann.latest().notice.tables[:3]
    assert main.rows[1:] == ((8, "62%", "1. 32-28"),)
    assert worst.rows[1:] == ((3, "0%", "1. 32-28 17-21"),)
    assert unusual.rows[1] == (5, "100%", "1. 32-28 18-23 2. 34-29")
    assert unusual.rows[2][2].facts == {"move": "33-29", "share": "100%"}
    assert "Bob against you: 5 won, 0 drawn, 4 lost" in told
    assert ann.latest().worded.buttons[0].typed == "game 1 board" and ann.latest().notice.private


@pytest.mark.parametrize("few", [search.FEW, 2])
def test_the_index_agrees_with_a_replay_of_every_game(club, monkeypatch, few):
    monkeypatch.setattr(search, "FEW", few)
    chance, store, games = Random(3), club.store, {}
    for _ in range(3):  # each in a block of its own
        records = [random_game(chance) for _ in range(40)]
        records[::2] = [it._replace(tags={**it.tags, "White": "Even"}) for it in records[::2]]
        importer.import_games(
            store, [importer.prepare(it, it.positions()) for it in records], "", 0
        )
        last = -search.in_archive(store, Conditions(), 1)[0].id
        games |= dict(enumerate(records, last - len(records) + 1))
        with store.transaction():
            store.skip_ids("archive", BLOCK)
    with store.transaction():  # as when an undo is stopped, which leaves a block's index stale
        store.archive.remove_from(2, 15)
    arisen = defaultdict(dict)
    for number, record in games.items():
        if store.archive.text(number):
            for position, turn in zip(record.positions(), [*record.turns, ""], strict=True):
                arisen[position].setdefault(number, turn)
    even = Career(
        club.desk.context(), Person(name="", name_key=""), None, names.exact(store, "Even")
    )
    common = [position for position, seen in arisen.items() if len(seen) > 1]
    for position in common + chance.sample(list(arisen), 50):
        seen, explored = arisen[position], openings.explore(store, position, 99)
        counts = {it.turns[0]: it.score.games for it in explored.commonest}
        assert counts == Counter(filter(None, seen.values()))
        assert explored.total.won == sum(games[it].winner == position.side for it in seen)
        listed = search.in_archive(store, Conditions(position=position_hash(position)), 999)
        assert [-row.id for row in listed] == sorted(seen, reverse=True)
        own = {number: turn for number, turn in seen.items() if "White" in games[number].tags}
        listed = even.games.listed(Conditions(position=position_hash(position)), 999)
        assert [-row.id for row in listed] == sorted(own, reverse=True)
        if position.side == Side.WHITE and any(own.values()):
            chosen = openings.choices(even, position, 99)[Side.WHITE].commonest
            assert {it.turns[0]: it.score.games for it in chosen} == Counter(
                filter(None, own.values())
            )


def test_the_stored_hash_of_a_position_never_changes():
    """If it has to, a migration must index every game again."""
    texts = {"draughts": "B:WK5,31:B20,K46", "russian": "W:Wa1,Kc3:Bh8", "chebache": None}
    hashes = [position_hash(engine.position(*each)).hex() for each in texts.items()]
    assert hashes == ["75023f13a636", "2b07a0e0fa15", "a1806eacee3c"]


async def test_on_discord_a_game_opens_from_a_list_and_from_a_slash_command(guild):
    shell(guild, "import", "-", text=IMPORTED)
    ann = guild.on_discord("Ann")
    assert "A2" in await ann.slash("find", query="Kuperman")
    assert "Game A2" in await ann.press(ann.latest(), "A2 Sijbrands, Ton – Kuperman, Iser")
    await ann.press(ann.latest(), "Transcript")
    assert list(ann.latest().files) == ["game-A2.pdn"]
    assert "Game A4" in await ann.slash("board", game="a4")
