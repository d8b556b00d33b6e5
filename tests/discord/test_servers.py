"""A server: its welcome, its open challenges, its live games, and what its admin decides."""

import pytest

from tests.support.clock import eventually
from tests.support.discord_server import OTHER_ROOM, SERVER, Room
from tests.support.tapping import buttons, newest, tap

ROLE = 234567890123456789


@pytest.fixture
def admin(guild):
    player = guild.on_discord("Admin")
    guild.discord.admins.add(player.id)
    return player


@pytest.fixture
def lounge(guild):
    return guild.discord.rooms.setdefault(3002, Room(3002, 0, SERVER))


async def test_a_welcome_is_posted_once(guild, ann):
    assert not guild.discord.posted
    await guild.discord.join()
    (welcome,) = await eventually(lambda: guild.discord.posted)
    await guild.restart()
    await guild.settle()
    assert guild.discord.posted == [welcome]
    assert (await tap(ann, welcome, "Learn")).only_for == ann.id
    assert buttons(guild.discord.now(welcome)) == buttons(welcome)


async def test_an_open_challenge_is_taken_once(guild, ann, bob):
    await ann.slash("challenge", variant="draughts", clock="3 days")
    post, cy = newest(bob), guild.on_discord("Cy")
    seen = bob.latest()
    assert buttons(await tap(ann, post, "Play")) == ["Withdraw it"]
    await tap(bob, post, "Play")
    await bob.slash("challenge", variant="chebache")
    assert "no longer open" in await cy.press(seen, "Play")
    assert guild.store.matches.count("1") == 1


async def test_a_challenge_that_is_off_says_so(guild, ann, bob):
    await ann.slash("challenge", variant="draughts")
    withdrawn = newest(bob)
    await tap(ann, await tap(ann, withdrawn, "Play"), "Withdraw it")
    await ann.slash("challenge", variant="draughts", opponent=bob.id)
    declined = newest(bob)
    await tap(bob, declined, "Decline")
    await eventually(lambda: "no longer open" in guild.discord.now(withdrawn).text)
    await eventually(lambda: "is off" in guild.discord.now(declined).text)
    assert not guild.discord.now(withdrawn).controls + guild.discord.now(declined).controls


async def test_spectators_list_the_live_games_of_their_server(guild, ann, bob):
    await ann.type("challenge draughts computer as white", ann.dm)
    game = await guild.begin(ann, bob)
    eve, far = guild.on_discord("Eve"), guild.on_discord("Far", room=OTHER_ROOM)
    listed = await eve.slash("live")
    assert f"Ann – Bob, turn 1 <#{guild.discord.thread(game).id}>" in listed
    assert "Computer" not in listed
    assert "no game to watch" in await far.slash("live")


async def test_the_admin_chooses_the_channels(guild, ann, bob, admin, lounge):
    game = await guild.begin(ann, bob)
    assert "manages a Discord server" in await ann.do("channel off")
    assert "no other channel" in await admin.slash("channel", lounge, setting="only-here")
    await guild.restart()
    assert "do not play in this channel" in await ann.slash("challenge", variant="draughts")
    await ann.slash("move", guild.discord.thread(game), move="32-28")
    await ann.slash("challenge", lounge, variant="draughts")
    assert (guild.turns(game), guild.store.seeks.count("1")) == (["32-28"], 1)
    assert "all other channels." in await admin.do("channel everywhere")
    await admin.slash("channel", lounge, setting="off")
    assert "all other channels but 1" in await admin.slash("channel")


async def test_the_admin_chooses_the_language(guild, ann, bob, admin, lounge):
    await admin.slash("speak", language="nederlands")
    await admin.slash("speak", lounge, language="ru", where="only-here")
    await guild.restart()
    await ann.slash("challenge", variant="draughts", opponent=bob.id)
    await ann.slash("challenge", lounge, variant="draughts", opponent=bob.id)
    assert buttons(newest(bob))[:2] == ["Accepteren", "Weigeren"]
    post = newest(bob, lounge)
    await tap(bob, post, "Принять")
    await eventually(lambda: "играет белыми" in guild.discord.now(post).text)


async def test_an_officer_can_be_named_by_role(guild, ann, bob, admin):
    guild.discord.roles[ann.id] = [ROLE]
    await guild.restart(organisers=(f"role {ROLE}",))
    assert "Only the club's organiser" in await admin.slash("open", variant="draughts", name="Cup")
    assert "Only the club's organiser" in await ann.type("open draughts Cup", ann.dm)
    await ann.do("open draughts Cup")
    assert await bob.suggest("join", event="cu") == ["1"]
    assert await guild.on_discord("Far", room=OTHER_ROOM).suggest("join", event="") == []


async def test_standings_for_one_server_are_shared_by_a_button(guild, ann, bob):
    far, near = (guild.on_discord(name, room=OTHER_ROOM) for name in ("Far", "Near"))
    for white, black in ((ann, bob), (far, near)):
        game = await guild.begin(white, black)
        await guild.play(game, "draughts", white, black, turns=2)
        await white.do("resign", game)
    assert "Far" in await ann.slash("standings")
    await ann.slash("standings", where="this-server")
    assert newest(ann).only_for == ann.id
    await tap(ann, newest(ann), "Share in the channel")
    shared = newest(bob)
    assert ("Bob" in shared.text, "Far" in shared.text, shared.controls) == (True, False, [])
    assert "Far" not in await ann.do("standings here")
    assert "in that server" in await ann.type("standings draughts here", ann.dm)
