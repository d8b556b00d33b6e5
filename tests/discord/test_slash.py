"""The slash commands: where they stand, who sees them, and their options."""

from dataclasses import replace

import pytest

from bot.channels.discord import slash
from bot.clock import DAY
from bot.commands import COMMANDS
from bot.commands.declaration import Audience, Command
from bot.store.rows import Terms, TimeControl
from engine import Side
from tests.support import discord_limits
from tests.support.discord_server import BOT


async def test_every_command_is_offered_once_and_synced_only_on_a_change(guild, ann):
    guild.discord.admins.add(ann.id)
    assert len(guild.discord.commands) <= 20
    assert len(guild.discord.offered(ann.id, ann.room)) == sum(
        not it.needs_web for it in COMMANDS.values()
    )
    assert all(each["contexts"] for each in guild.discord.commands.values())
    await guild.restart()
    assert guild.discord.syncs == 1


async def test_officers_commands_are_hidden_from_others(guild, ann):
    public = {
        each.name
        for each in COMMANDS.values()
        if each.audience in (Audience.PLAYERS, Audience.WATCHERS)
    }
    for room in (ann.room, ann.dm):
        offered = {path.split()[-1] for path in guild.discord.offered(ann.id, room)}
        assert offered == public - {"tournament", "signin", "sessions", "signout"} | {"show"}


@pytest.mark.parametrize("model", ["resign", "openings"], ids=["too many", "too long"])
def test_what_a_group_cannot_hold_goes_into_a_second(monkeypatch, model):
    monkeypatch.setattr(Command, "word", property(lambda command: command.name))
    monkeypatch.setattr(Command, "summary", "x" * 100)
    for number in range(20):
        name = f"new-{number}"
        monkeypatch.setitem(COMMANDS, name, replace(COMMANDS[model], name=name))
    made = slash.definitions()
    discord_limits.check_commands(made)
    inner = [option["name"] for each in made for option in each["options"]]
    assert sum(name.startswith("new-") for name in inner) == 20
    assert any(each["name"].endswith("-2") for each in made)


async def test_terms_are_options(guild, ann, bob):
    assert await ann.suggest("challenge", clock="5") == ["5 days"]
    assert {"3 days", "30+1", "no clock"} <= set(await ann.suggest("seek", clock=""))
    start = "W:W28,33:B18"
    terms = {"colour": "black", "clock": "5 days", "public": True, "position": start}
    await ann.slash("challenge", variant="draughts", opponent=bob.id, **terms)
    await ann.slash(
        "challenge", variant="chebache", opponent=bob.id, clock="no clock", public=False
    )
    assert [match.terms for match in guild.store.matches.all()] == [
        Terms("draughts", TimeControl(5 * DAY), Side.BLACK, start, public=True),
        Terms("chebache", None),
    ]
    assert "`soon`" in await ann.slash("challenge", variant="czech", opponent=bob.id, clock="soon")


async def test_challenging_the_bot_is_playing_the_computer(guild, ann):
    await ann.slash("challenge", variant="draughts", opponent=BOT, colour="white")
    await ann.slash("challenge", variant="draughts", level="easy", colour="white")
    await ann.type(f"challenge draughts <@{BOT}> as white")
    await ann.do(f"challenge draughts <@{BOT}> as white")
    levels = [guild.store.people[match.black].level for match in guild.store.matches.all()]
    assert levels == ["normal", "easy", "normal", "normal"]


async def test_seek_none_and_help_on_a_command(guild, ann):
    await ann.slash("seek", variant="draughts")
    await ann.slash("seek", variant="none")
    assert not guild.store.seeks.all()
    assert await ann.suggest("help", about="chall") == ["challenge"]
    assert "Invite someone" in await ann.slash("help", about="challenge")


async def test_a_command_from_another_place_says_where_its_news_is(guild, ann, bob):
    game = await guild.begin(ann, bob)
    assert f"<#{guild.discord.thread(game).id}>" in await ann.slash("move", move="32-28")


async def test_a_command_with_the_options_of_the_first_release_does_nothing(guild, ann):
    options = [{"name": "terms", "type": 3, "value": "as white"}]
    data = {"id": "1", "name": "challenge", "type": 1, "options": options}
    assert "have changed" in await ann.tap(guild.discord.interact(ann.id, ann.room, 2, data))
