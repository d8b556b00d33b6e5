"""Discord misbehaves; no move is lost or doubled, and every board arrives."""

import pytest

from bot.config import ConfigError, DiscordConfig
from tests.support.clock import eventually
from tests.support.discord_server import BOT, ROOM, SERVER, TOKEN
from tests.support.outages import hurry


@pytest.fixture
async def game(guild, ann, bob):
    return await guild.begin(ann, bob)


def boards_after(guild, move):
    return [post for post in guild.discord.posted if f"played `1. {move}`" in post.text]


@pytest.mark.parametrize("failures", [[429, 429], [500], [503, 503]])
async def test_a_refused_post_is_sent_again(guild, ann, bob, game, failures):
    guild.discord.failures += failures
    await guild.discord.type(ann.id, ann.room, f"<@{BOT}> 32-28")
    await eventually(lambda: boards_after(guild, "32-28"))
    await guild.settle()
    assert [post.pings for post in boards_after(guild, "32-28")] == [[bob.id]]
    assert boards_after(guild, "32-28")[0].picture.startswith(b"\x89PNG")


async def test_an_archived_thread_is_opened_again(guild, ann, game):
    thread = guild.discord.thread(game)
    thread.archived = True
    await ann.do("32-28")
    assert [post.room for post in boards_after(guild, "32-28")] == [thread.id]


@pytest.mark.parametrize("refusal", [(403, 160005), (404, 10003), (403, 50013)])
async def test_with_the_thread_shut_the_game_goes_on_in_the_channel(guild, ann, game, refusal):
    guild.discord.thread(game).refusal = refusal
    await ann.do("32-28")
    assert [post.room for post in boards_after(guild, "32-28")] == [ROOM]


async def test_with_the_channel_deleted_the_game_goes_on_by_dm(guild, ann, bob, game):
    del guild.discord.rooms[ROOM], guild.discord.rooms[guild.discord.thread(game).id]
    await guild.restart()
    await ann.type("32-28", ann.dm)
    assert {post.room for post in boards_after(guild, "32-28")} == {ann.dm.id, bob.dm.id}
    await bob.do("19-23", game)
    assert len(guild.turns(game)) == 2


async def test_closed_dms_stop_the_clock_and_hold_up_nobody(guild, ann, bob, game):
    await ann.type("challenge draughts Bob as white", ann.dm)
    await bob.type("accept", bob.dm)
    bob.dm.refusal = (403, 50007)
    assert "Bob cannot be reached" in await ann.do("32-28", 2)
    assert guild.store.matches[2].timer.since is None
    await ann.do("32-28", game)
    assert bob.board(game).source.pings == [bob.id]
    assert "DMs are closed" in await bob.do("games")
    await bob.slash("move", move="19-23", game=2)
    assert len(guild.turns(2)) == 2


async def test_moves_typed_while_the_bot_is_down_are_played_once(guild, ann, bob, game):
    await ann.type("challenge draughts Bob as white", ann.dm)
    await bob.type("accept", bob.dm)
    await guild.stop()
    await guild.discord.type(ann.id, guild.discord.thread(game), f"<@{BOT}> 32-28")
    await guild.discord.type(ann.id, ann.dm, "31-27", reply_to=ann.board(2).source)
    guild.clock.skip(3600)
    for _ in range(2):
        await guild.restart()
        await guild.settle()
    assert (guild.turns(game), guild.turns(2)) == (["32-28"], ["31-27"])
    assert len(boards_after(guild, "32-28")) == 1


async def test_a_move_typed_during_a_disconnect_is_played_once(guild, ann, game):
    await guild.discord.socket.close(code=4000)
    await guild.discord.type(ann.id, guild.discord.thread(game), f"<@{BOT}> 32-28")
    await eventually(lambda: boards_after(guild, "32-28"))
    assert guild.turns(game) == ["32-28"]
    assert guild.discord.logins == 1


async def test_a_bad_token_is_tried_once_and_named(servers):
    club = await servers(discord=True)
    with pytest.raises(ConfigError, match=r"discord\.token"):
        await club.start(discord=DiscordConfig(token="wrong"))
    assert club.discord.logins == 1


async def test_mail_goes_on_without_discord(servers, errors):
    club = await servers(mail=True, discord=True)
    await club.start(discord=DiscordConfig(token="wrong"))
    assert "challenge" in await club.by_mail("Ann").write("help")
    assert "discord.token" in errors.pop()


async def test_an_edit_is_never_played(guild, ann, game):
    thread = guild.discord.thread(game)
    await ann.type(f"<@{BOT}> 32-23", thread)
    await guild.stop()
    await guild.discord.type(ann.id, thread, f"<@{BOT}> 32-28")
    for message in thread.messages:
        if message["author"]["id"] == str(ann.id):
            message |= {"content": f"<@{BOT}> 32-27", "edited_timestamp": "2027-01-02T14:00:00Z"}
    await guild.start()
    await guild.settle()
    assert guild.turns(game) == []
    assert sum("was edited" in seen.text for seen in ann.seen) == 1


async def test_reading_back_opens_no_dm_and_passes_over_quiet_places(guild, ann, bob, game):
    await guild.begin(bob, guild.on_discord("Cy"))
    await ann.slash("games", ann.dm)
    await guild.stop()
    await guild.discord.type(ann.id, ann.dm, "32-28")
    guild.clock.skip(3600)
    await guild.start()
    await guild.settle()
    assert (guild.turns(game), guild.discord.dms_opened) == (["32-28"], 0)

    guild.clock.skip(3600)
    await guild.wait(days=0)
    await guild.stop()
    await guild.discord.type(bob.id, guild.discord.thread(game), f"<@{BOT}> 19-23")
    guild.discord.requests.clear()
    await guild.start()
    read = {path for method, path in guild.discord.requests if method == "GET"}
    assert {int(path.split("/")[2]) for path in read if path.endswith("/messages")} == {
        guild.discord.thread(game).id,
        ann.dm.id,
    }
    assert guild.turns(game) == ["32-28", "19-23"]


async def test_closing_dms_does_not_undo_a_time_out(guild, ann, bob):
    await bob.do("games")
    await ann.type("challenge draughts Bob as white", ann.dm)
    await bob.type("accept", bob.dm)
    await guild.wait(days=8)
    ann.dm.refusal = (403, 50007)
    await bob.do("say Are you there?", 1)
    assert "ran out of time" in await bob.do("claim", 1)


@pytest.mark.parametrize("status", [400, 403])
async def test_a_throttle_on_opening_dms_loses_no_move_and_pauses_nobody(
    guild, ann, bob, game, status
):
    guild.discord.dm_throttle = status
    await bob.do("games")
    await ann.do("32-28", game)
    assert guild.turns(game) == ["32-28"]

    guild.discord.dm_throttle = None
    await hurry(guild, lambda: guild.discord.dms_opened)
    await guild.settle()
    assert not guild.store.accounts.count("paused != ''")
    assert any("Your games" in seen.text for seen in bob.seen)


async def test_a_dm_is_opened_only_once(guild, ann, bob, game):
    for _ in range(3):
        await guild.restart()
        await ann.do("games")

    assert guild.discord.dms_opened == 1


async def test_an_edit_that_is_put_off_is_made_after_a_restart(guild, ann, game):
    first = ann.board(game).source
    guild.discord.edit_failures += [(400, 30046)] * 2
    await ann.do("32-28", game)
    await guild.restart()
    await hurry(guild, lambda: not guild.discord.now(first).controls)
    assert len(boards_after(guild, "32-28")) == 1


async def test_a_deleted_message_holds_up_no_other_edit(guild, ann, bob, game):
    thread = guild.discord.thread(game)
    thread.messages.clear()
    await ann.slash("move", thread, move="32-28")
    await bob.slash("move", thread, move="19-23")
    await eventually(lambda: not guild.store.posts.count("kind = 'board' and watched"))
    assert [bool(post.controls) for post in guild.discord.screen(ann.id, thread)] == [False, True]


async def test_a_player_who_has_left_the_server_gets_boards_by_dm(guild, ann, bob, game):
    await guild.restart(discord=DiscordConfig(token=TOKEN, servers=(SERVER,)))
    guild.discord.left.add(bob.id)
    await ann.do("32-28", game)
    assert {post.room for post in boards_after(guild, "32-28")} == {
        guild.discord.thread(game).id,
        bob.dm.id,
    }
    await bob.type("19-23", bob.dm)
    await ann.slash("move", move="28x19")
    assert bob.dm.id in [post.room for post in guild.discord.posted if "2. 28x19" in post.text]
    assert not [post for post in guild.discord.posted[-4:] if bob.id in post.pings]
