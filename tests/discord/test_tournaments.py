"""Opening each kind of tournament by its options, and what its poster then shows."""

import pytest

from tests.support.clock import eventually
from tests.support.tapping import buttons, newest, tap


@pytest.fixture
async def olga(guild):
    player = guild.on_discord("Olga")
    guild.discord.admins.add(player.id)
    await guild.restart(organisers=(player.id,))
    return player


async def test_format_and_rounds_are_options(guild, olga):
    formats = ["round-robin", "groups", "knock-out", "ladder"]
    for format in formats:
        await olga.slash("open", variant="draughts", name=format, format=format)
    await olga.slash("open", variant="draughts", name="Cup", format="swiss", rounds=5, players=40)
    await olga.slash("open", variant="draughts", name="Derby", teams="Noord tegen Zuid")
    await olga.slash("open", variant="draughts", name="Later", starts="1 maart 2099")
    *plain, swiss, derby, later = guild.store.tournaments.all()
    assert [each.format for each in plain] == formats
    assert (swiss.format, swiss.rounds, swiss.seats) == ("swiss", 5, 40)
    assert (derby.teams, bool(later.starts)) == (["Noord", "Zuid"], True)


async def test_a_team_matchs_poster_lists_each_team(guild, olga, ann, bob):
    await olga.slash("open", variant="draughts", name="Derby", teams="North v South")
    poster = newest(ann)
    assert "`join" not in poster.text
    for player, team in ((ann, "South"), (bob, "North"), (olga, "South")):
        await tap(player, poster, f"Join {team}")
    await eventually(lambda: "\nNorth: Bob\nSouth: Ann, Olga" in guild.discord.now(poster).text)


async def test_a_running_ladder_can_be_joined_from_its_poster(guild, olga, ann, bob):
    await olga.slash("open", variant="draughts", name="Rungs", format="ladder")
    poster = newest(ann)
    await tap(ann, poster, "Join")
    await tap(olga, poster, "Join")
    await olga.slash("begin", event=1)
    await eventually(lambda: "under way" in guild.discord.now(poster).text)
    await tap(bob, poster, "Join")
    await eventually(lambda: "3 Bob" in guild.discord.now(poster).text)


async def test_a_second_tournament_of_one_name_is_questioned_once(olga):
    await olga.slash("open", variant="draughts", name="Cup")
    assert "same name" in await olga.slash("open", variant="draughts", name="Cup")
    assert "same name" not in await olga.press(olga.latest(), "Yes")
    assert buttons(newest(olga)) == ["Join"]


async def test_a_yes_remembers_who_was_chosen_even_a_newcomer(guild, olga, bob):
    assert f"`ban` <@{bob.id}> `for Spam`" in await olga.slash("ban", player=bob.id, reason="Spam")
    assert not olga.latest().source.pings
    await olga.press(olga.latest(), "Yes")
    assert [each.name for each in guild.store.people.all() if each.banned] == ["Bob"]
