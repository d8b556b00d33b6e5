"""`history` and `openings`, asked at the desk and on Discord."""

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.referee.people import linking, members

IMPORTED = """
[White "Sijbrands, Ton"] [Black "Wiersma, Harm"] [Date "1972.05.01"] [Result "2-0"]
1. 32-28 18-23 2. 33-29 *
[White "Sijbrands, Ton"] [Black "Kuperman, Iser"] [Date "1973.5.2"] [Result "1-1"]
1. 32-28 18-23 2. 38-32 12-18 *
[White "Ton Sijbrands"] [Black "Wiersma, Harm"] [Date "1971"] [Result "0-2"]
1. 33-29 20-25 2. 32-28 18-22 3. 31-26 *
[White "Wiersma, Harm"] [Black "Sijbrands, Ton"] [Date "1974.01.01"] [Result "0-2"]
1. 32-28 20-25 2. 33-29 18-22 3. 37-32 *
[White "Wiersma, Jan"] [Black "Bob"] 1. 31-27 *
[White "Dvořák, Jiří"] [Black "Чижов, Алексей"] [Result "2-0"] 1. 31-27 *
"""


def shell(club, *words, text=None):
    config = club.folder / "config.toml"
    config.write_text(f"database = '{club.config.database}'\n[discord]\ntoken = 'unused'\n")
    done = CliRunner().invoke(main, [*map(str, words), "--config", str(config)], input=text)
    assert done.exit_code == 0, done.output
    return done.stdout


def rows(text):
    return [" ".join(line.split()) for line in text.splitlines()]


async def short_game(club, white, black, terms="", first="32-28"):
    """White wins."""
    game = await club.begin(white, black, terms=terms)
    await white.do(first, game)
    await black.do("18-23", game)
    await black.do("resign", game)
    return game


@pytest.fixture
def archive(club):
    shell(club, "import", "-", text=IMPORTED)


async def test_history_of_an_imported_player(archive, ann):
    told = await ann.do("history ton sijbrands")
    assert "Sijbrands, Ton has 4 games, 4 of them imported: 2 won, 1 drawn, 1 lost." in told
    assert {"3 1 1 1 50% as White", "3 2 0 1 67% Wiersma, Harm"} <= set(rows(told))
    recent = rows(told.partition("Recent games\n")[2])[:4]
    assert recent[0] == "1974.01.01 won v Wiersma, Harm (Black, A4)"
    assert [line[:4] for line in recent] == ["1974", "1973", "1972", "1971"]
    told = await ann.do("history Sijbrands against Iser Kuperman")
    assert "against Kuperman, Iser: 0 won, 1 drawn, 0 lost" in told


async def test_names_as_people_type_them(archive, ann):
    for typed, found in {
        "Sijbrands,Ton": "Sijbrands, Ton has",
        "T. Sijbrands": "Sijbrands, Ton has",
        "jiri dvorak": "Dvořák, Jiří has",
        "алексей чижов": "Чижов, Алексей has",
        "Wiersma": "Which player?",
        "Piet Sijbrands": "no finished game",
        "%' or 1": "no finished game",
    }.items():
        assert found in await ann.do(f"history {typed}")


async def test_openings(archive, ann):
    told = rows(await ann.do("openings Ton Sijbrands"))
    assert {"2 1 1 0 75% 32-28", "1 0 0 1 0% 33-29", "1 1 0 0 100% 32-28 then 20-25"} <= set(told)
    for line in ("from 1. 32-28 18-23", "draughts from 3228 1823", "after 32-28, 18-23"):
        told = rows(await ann.do(f"openings Ton Sijbrands {line}"))
        assert {"1 1 0 0 100% 33-29", "1 0 1 0 50% 38-32"} <= set(told), line
    assert "1 0 1 0 50% 38-32" in rows(
        await ann.do("openings Sijbrands from W:W28,31,33-50:B1-17,19,20,23")
    )
    assert "no game of" in await ann.do("openings Sijbrands from 35-30")
    assert "cannot follow" in await ann.do("openings Sijbrands from 32-28 28-22")


async def test_a_position_is_found_by_any_order_of_moves(archive, ann):
    told = rows(await ann.do("openings Sijbrands from 32-28 20-25 33-29"))
    assert {"1 0 0 1 0% 18-22 then 31-26", "1 1 0 0 100% 18-22"} <= set(told)


async def test_chebache_openings_show_the_roll(club, ann, bob):
    game = await club.begin(ann, bob, "chebache")
    await club.play(game, turns=2)
    await bob.do("resign", game)
    assert f"1 1 0 0 100% {club.turns(game)[0]}" in rows(await bob.do("openings Ann"))
    assert club.turns(game)[1] in await bob.do(f"openings chebache from {club.turns(game)[0]}")
    assert "Bob against Ann: 0 won" in await bob.do("history against Ann")


async def test_only_games_that_the_asker_may_see_count(club, ann, bob):
    cat, arbiter = club.player("Cat"), club.player("Arno")
    await short_game(club, ann, bob)
    await club.begin(bob, ann, terms="public")
    hidden, unknown = await cat.do("history Ann"), await cat.do("history Zed")
    assert hidden.replace("Ann", "Zed") == unknown
    await short_game(club, ann, bob, "public", first="31-27")
    assert "Ann has 1 game:" in await cat.do("history Ann")
    assert "32-28" not in await cat.do("openings Ann")
    assert "Ann has 2 games:" in await arbiter.do("history Ann")
    assert "Ann against you: 2 won, 0 drawn, 0 lost" in await bob.do("history Ann")


async def test_asking_tells_nothing_of_an_address_and_opens_no_account(club, ann, bob):
    await short_game(club, ann, bob, "public")
    for address in (bob.address, "nobody@tivit.test"):
        assert "Addresses are private" in await ann.do(f"history {address}")
    assert club.store.accounts.count("1") == 2


async def test_on_discord_an_answer_that_counts_private_games_is_private(guild):
    ann, bob, cat = map(guild.on_discord, ("Ann", "Bob", "Cat"))
    await short_game(guild, ann, bob)
    assert "Ann has 1 game:" in await cat.do(f"history {ann.handle}")
    assert cat.latest().source.room == cat.room.id
    assert "Ann has 1 game:" in await bob.slash("history", player=ann.id)

    stranger = guild.on_discord("Dan")
    assert "no finished game" in await cat.do(f"history {stranger.handle}")
    assert guild.store.accounts.count("1") == 3

    ann.room = ann.dm
    await short_game(guild, ann, bob)
    for command in ("history", "openings"):
        assert "2 games" in await bob.do(f"{command} Ann")
        assert bob.latest().source.room == bob.dm.id
    assert "Ann has 1 game:" in await cat.do("history Ann")


async def test_names_and_results_are_never_stale(club, ann, bob):
    arbiter = club.player("Arno")
    game = await short_game(club, ann, bob, "public")
    exported = shell(club, "export")
    await bob.do("name Robert Grey")
    await arbiter.do(f"game {game} adjudicate black")
    assert "Added 0 games; 1 already there" in shell(club, "import", "-", text=exported)
    assert "lost v Robert Grey" in await ann.do("history")
    assert "Robert Grey has 1 game: 1 won" in await ann.do("history Grey, Robert")
    assert "no finished game" in await ann.do("history Bob")

    await arbiter.do(f"game {game} rewind to 1w")
    assert "not finished a game" in await ann.do("history me")
    await bob.do("19-23", game)
    await bob.do("forget me")
    await arbiter.do("name Judge Dee")
    assert "Arbiter Judge Dee ruled" in shell(club, "transcript", game)
    assert "won v Former player" in (told := await ann.do("history"))
    assert "Robert" not in told + shell(club, "export")
    assert "1 0 0 1 0% 32-28 then 19-23" in rows(await ann.do("openings Former player 2"))


async def test_a_members_games_go_with_those_imported_under_their_name(archive, club, ann, bob):
    await short_game(club, ann, bob)
    told = await ann.do("history Bob")
    assert "Bob has 2 games, 1 of them imported: 0 won, 0 drawn, 1 lost, 1 with no result" in told


async def test_private_games_are_exported_only_when_asked_for(club, ann, bob):
    await short_game(club, ann, bob)
    assert shell(club, "export") == ""
    exported = shell(club, "export", "--private")
    assert '[White "Ann"]' in exported
    assert "Added 0 games" in shell(club, "import", "-", text=exported)


async def test_linked_identities_have_one_history(both):
    ann, bob, arbiter = map(both.by_mail, ("Ann", "Bob", "Arno"))
    game = await short_game(both, ann, bob, "public")
    await arbiter.do(f"game {game} adjudicate draw")
    for player, name in ((ann, "Annie"), (arbiter, "Judge")):
        await both.on_discord(name).do("help")

        def merge(context, names=(name, player.name)):
            linking.merge(context, *(members.by_name(context, each) for each in names))

        await both.desk.transact(merge)
    assert "drew v Annie" in await bob.do("history")
    assert "no finished game" in await bob.do("history Ann")
    assert "Arbiter Judge ruled" in shell(both, "export")
