"""A Dutch and a Russian reader play each other through real servers, and meet no English."""

import re
from urllib.parse import unquote

import lxml.html
import pytest

import engine
from bot.store.rows import Ending
from bot.views.reader import Reader
from engine.records import Record, read_records
from tests.support.club import racing
from tests.support.english import english_in

# Short games, so that the rules end them.
STARTS = {"draughts": "W:W28,32,33:B18,19", "chebache": "W:W2@12,1@16,9K@F:B2@10,1@14,9K@F"}
IN_DUTCH = {"draughts": "dammen", "chebache": "chebache"}


def speak_on_discord(server, locales, server_locale):
    """Have each interaction say what its user's and its server's languages are."""
    dispatch = server.dispatch

    async def with_locales(event, data):
        if event == "INTERACTION_CREATE":
            user = int(data.get("member", data)["user"]["id"])
            data = data | {"locale": locales[user]}
            data |= {"guild_locale": server_locale} if "guild_id" in data else {}
        await dispatch(event, data)

    server.dispatch = with_locales


def all_that_is_shown(seen):
    yield seen.subject
    yield seen.text
    yield from (file.decode() for name, file in seen.files.items() if not name.endswith(".png"))
    if hasattr(seen.source, "controls"):
        for control in seen.source.controls:
            yield control.get("label") or control["placeholder"]
            yield from (option["label"] for option in control.get("options", []))
    else:
        page = lxml.html.fromstring(seen.source.get_body("html").get_content())
        yield from page.xpath("//text() | //@alt")
        yield from (unquote(link.partition("&body=")[2]) for link in page.xpath("//@href"))


async def send(player, text, yes, game=None):
    """As `do`, but with the player's own word for yes."""
    earlier = game and player.latest(game)
    if hasattr(player, "write"):
        heard = await player.answer(earlier, text)
    else:
        heard = await (player.answer(earlier, text) if earlier else player.do(text))
    if heard and player.latest().asks:
        await player.answer(player.latest(), yes)


@pytest.mark.parametrize("rules", STARTS)
@pytest.mark.parametrize("place", ["mail", "dm", "thread"])
async def test_a_dutch_and_a_russian_reader_finish_a_game(servers, place, rules):
    club = await servers(mail=place == "mail", discord=place != "mail")
    await club.start()
    if place == "mail":
        daan, ivan = club.by_mail("Daan"), club.by_mail("Ivan")
        await send(ivan, "язык русский", "да")
        opponent = ivan.address
    else:
        where = {"room": None} if place == "dm" else {}
        daan, ivan = club.on_discord("Daan", **where), club.on_discord("Ivan", **where)
        speak_on_discord(club.discord, {daan.id: "nl", ivan.id: "ru"}, "nl")
        await daan.slash("games")
        await ivan.slash("games", ivan.dm)
        opponent = "Ivan" if place == "dm" else ivan.handle
    await send(daan, f"daag uit {IN_DUTCH[rules]} {opponent} met wit vanaf {STARTS[rules]}", "ja")
    await send(ivan, "принимаю", "да", 1)
    await send(daan, "zetten", "ja", 1)
    await send(daan, "zeg Veel plezier", "ja", 1)
    await send(ivan, "предлагаю ничью", "да", 1)
    assert club.store.matches[1].offer == "draw"
    await send(daan, "1-2", "ja", 1)
    await send(ivan, "помощь", "да", 1)

    choose = racing if engine.find_game(rules).dice else capturing
    assert await club.play(1, rules, daan, ivan, choose=choose)
    assert club.store.matches[1].ending == Ending.RULES
    for player, command in ((daan, "notatie"), (ivan, "запись")):
        await send(player, command, "", 1)
        (file,) = player.latest().files.values()
        assert isinstance(next(read_records(file.decode().splitlines())), Record)

    for player, own in ((daan, "nl"), (ivan, "ru")):
        for seen in player.seen:
            code = own
            if place == "thread" and club.discord.rooms[seen.source.room].server:
                # The server's language, but for the answer to Ivan's own question.
                code = "ru" if seen.source is ivan.latest().source else "nl"
            shown = "\n".join(all_that_is_shown(seen)).replace("Veel plezier", "")
            assert not english_in(shown, code), shown
            assert bool(re.search("[а-я]{3}", shown)) == (code == "ru"), shown
    if place == "thread":
        assert club.discord.rooms[ivan.board(1).source.room].name.startswith("Partij 1")


def capturing(position, turns):
    """A draughts player who gives pieces away, so that a game ends."""
    return max(turns, key=lambda turn: len(position.play(turn).routes()))


@pytest.mark.parametrize("code", ["nl", "ru"])
@pytest.mark.parametrize("key", ["button-rematch", "verdict-drawn", "record-event", "mail-footer"])
def test_english_would_be_noticed(code, key):
    assert english_in(Reader().sentence(key), code)
    assert not english_in(Reader(code).sentence(key), code)


@pytest.mark.parametrize(
    ("locale", "code"), [("nl", "nl"), ("ru", "ru"), ("fr", "fr"), ("ja", "en")]
)
async def test_a_newcomer_starts_in_the_language_of_their_discord(guild, locale, code):
    ann = guild.on_discord("Ann", room=None)
    locales = {ann.id: locale}
    speak_on_discord(guild.discord, locales, "en-US")
    greeting = Reader(code).sentence("games-none")
    assert greeting in await ann.slash("games")

    locales[ann.id] = "fr" if code == "nl" else "nl"
    assert greeting in await ann.slash("games")
