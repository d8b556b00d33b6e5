"""Playing on Discord."""

import asyncio

from bot.config import DiscordConfig
from tests.support.clock import eventually
from tests.support.discord_server import BOT, OTHER_ROOM, OTHER_SERVER, ROOM, TOKEN
from tests.support.tapping import buttons


async def test_a_game_by_slash_commands_and_buttons(guild, ann, bob):
    await ann.slash("challenge", variant="draughts", opponent=bob.id, colour="white")
    invitation = bob.latest()
    assert (invitation.source.room, invitation.source.pings) == (ROOM, [bob.id])
    assert "not playing" in await guild.on_discord("Eve").press(invitation, "Accept")
    await bob.press(invitation, "Accept")
    thread = guild.discord.thread(1)
    assert await ann.suggest("move", thread, move="32") == ["32-27", "32-28"]
    assert await ann.suggest("board", game="bob") == ["1"]
    await ann.slash("move", thread, move="32-28")
    await bob.slash("move", move="19-23", game=1)
    assert "You must capture" in await ann.slash("move", thread, move="31-27")
    assert ann.latest().source.only_for == ann.id
    assert guild.turns(1) == ["32-28", "19-23"]
    boards = [post for post in guild.discord.posted if post.room == thread.id and not post.only_for]
    assert [post.pings for post in boards] == [[ann.id], [bob.id], [ann.id]]
    assert len(boards[-1].files) == 1
    assert "1. 32-28 19-23" in boards[-1].text


async def test_decline_by_button(ann, bob):
    await ann.do(f"challenge chebache {bob.handle}")
    assert "Bob declined" in await bob.press(bob.latest(), "Decline")


async def test_a_bare_move_needs_the_intent_and_talk_is_left_alone(guild, ann, bob):
    game = await guild.begin(ann, bob)
    thread, eve = guild.discord.thread(game), guild.on_discord("Eve")
    assert "unless it pings me" in await ann.type(
        "32-28", thread, reply_to=ann.board().source, ping=False
    )
    await guild.restart(discord=DiscordConfig(token=TOKEN, message_content=True))
    posts = len(guild.discord.posted)
    for player, text in ((eve, "31-27"), (ann, "resign"), (ann, "what about 31-27")):
        await guild.discord.type(player.id, thread, text)
    await ann.type("`32-28`", thread)
    assert guild.turns(game) == ["32-28"]
    assert len(guild.discord.posted) == posts + 1


async def test_an_old_button_or_a_reply_to_an_old_board_does_nothing(guild, ann, bob):
    game = await guild.begin(ann, bob)
    await bob.do("draw", game)
    old = ann.board()
    await guild.play(game, "draughts", ann, bob, turns=2)
    await guild.restart()
    await bob.do("draw", game)
    await eventually(lambda: not guild.discord.now(old.source).controls)
    assert "out of date" in await ann.press(old, "Agree to the draw")
    assert "out of date" in await ann.answer(old, "resign")
    assert "drawn" in await ann.press(ann.board(), "Agree to the draw")


async def test_of_two_racing_moves_one_is_played(guild, ann, bob):
    game = await guild.begin(ann, bob)
    await asyncio.gather(ann.slash("move", move="32-28"), ann.slash("move", move="31-27"))
    assert len(guild.turns(game)) == 1
    assert sum("nothing was played" in post.text for post in guild.discord.posted) == 1


async def test_a_server_s_games_are_open_to_that_server_only(guild, ann, bob):
    game = await guild.begin(ann, bob)
    eve, far = guild.on_discord("Eve"), guild.on_discord("Far", room=OTHER_ROOM)
    assert '[White "Ann"]' in await eve.do(f"transcript {game}")
    assert f"game-{game}.pdn" in eve.latest().files
    assert "that you can see" in await far.slash("transcript", game=game)


async def test_what_is_private_is_never_posted_in_a_channel(guild):
    ann, bob = guild.on_discord("Ann"), guild.on_discord("Bob")
    await bob.do("help")
    await ann.type("challenge draughts Bob as white", ann.dm)
    await bob.type("accept", bob.dm)
    for text in ("board", "games", "32-23", "32-28", "if 19-23 then 28x19", "transcript", "data"):
        await ann.do(text)
    assert guild.turns(1) == ["32-28"]
    assert not [post for post in guild.discord.posted if post.room == ROOM]


async def test_players_words_ping_and_format_nothing(guild, ann, bob):
    game = await guild.begin(ann, bob)
    await ann.slash("name", name="__Ann__")
    await ann.slash("say", text=f"@everyone <@{ann.id}> **hi** [x](https://x.org)")
    post = bob.latest(game).source
    assert post.pings == [bob.id]
    assert rf"> \@everyone \<\@{ann.id}\> \*\*hi\*\* \[x\](https\://x.org)" in post.text
    assert r"\_\_Ann\_\_ says" in post.text


async def test_long_answers_fit(guild, ann):
    for text in ("rules chebache", "rules draughts", "help", "help officers"):
        assert len(await ann.do(text)) > 300


async def test_a_club_can_keep_to_listed_servers(guild, ann):
    await guild.restart(discord=DiscordConfig(token=TOKEN, servers=(OTHER_SERVER,)))
    member = guild.on_discord("Member", room=OTHER_ROOM)
    await guild.discord.type(ann.id, ann.room, f"<@{BOT}> help")
    await guild.discord.type(ann.id, ann.dm, "help")
    await member.do("games")
    assert await member.type("games", member.dm)
    assert len(guild.discord.posted) == 2


async def test_resigning_by_a_slash_command_is_asked_about(guild, ann, bob):
    game = await guild.begin(ann, bob)
    await ann.slash("resign")
    assert guild.store.matches[game].state == "running"

    await ann.press(ann.latest(), "Yes")
    assert bob.board(game).fact("Result") == "0-2"


async def test_someone_who_is_offered_a_draw_out_of_turn_is_not_told_to_move(guild, ann, bob):
    game = await guild.begin(ann, bob)
    await ann.do("draw", game)

    offer = bob.board(game)
    assert offer.source.pings == [bob.id]
    assert "Reply with your move" not in offer.text
    assert "Agree to the draw" in buttons(offer.source)


async def test_talk_in_a_thread_gets_no_answer(guild, ann, bob):
    game = await guild.begin(ann, bob)
    thread, board, eve = guild.discord.thread(game), ann.board().source, guild.on_discord("Eve")
    posts = len(guild.discord.posted)
    for player, text, ping in (
        (eve, "nice move!", True),
        (eve, "32-28", True),
        (eve, "resign", True),
        (eve, f"<@{BOT}> nice move!", True),
        (eve, "nice move!", False),
        (bob, "I hope for 31-26", True),
        (bob, "good luck", False),
        (ann, "thanks, you too", True),
        (ann, "yes", True),
    ):
        await guild.discord.type(player.id, thread, text, reply_to=board, ping=ping)
    assert "out of a sentence" in await ann.type("perhaps 32-28 is best", thread, reply_to=board)
    assert len(guild.discord.posted) == posts + 1
    assert '[White "Ann"]' in await eve.type("transcript", thread, reply_to=board)


async def test_plain_words_answer_a_question_only_from_whoever_is_asked(guild, ann, bob):
    await ann.do(f"challenge draughts {bob.handle}")
    invitation = bob.latest()
    await guild.discord.type(ann.id, ann.room, "come on!", reply_to=invitation.source)
    await bob.answer(invitation, "sure!")
    assert guild.store.matches[1].state == "running"
    assert len(guild.discord.posted) == 2


async def test_a_wrong_move_is_explained_without_the_board(guild, ann, bob):
    game = await guild.begin(ann, bob)
    board = ann.board(game)
    assert "Nothing was played" in await ann.answer(board, "32-23")
    assert not ann.latest().files
    assert "is to move" not in ann.latest().text
    assert guild.discord.now(board.source).controls
    await ann.answer(ann.latest(), "32-28")
    assert guild.turns(game) == ["32-28"]


async def test_a_refused_line_leaves_the_board_of_the_next(guild, ann, bob):
    await guild.begin(ann, bob)
    await guild.begin(ann, bob)
    await ann.type("game 1 32-23\ngame 2 board", ann.dm)
    assert {seen.game: bool(seen.files) for seen in ann.seen[-2:]} == {1: False, 2: True}


async def test_the_buttons_of_the_first_release_still_work(guild, ann, bob):
    game = await guild.begin(ann, bob)
    thread, board = guild.discord.thread(game), ann.board().source.payload

    async def press(custom_id, message, **data):
        data |= {"custom_id": custom_id, "component_type": 3 if data else 2}
        return await ann.tap(guild.discord.interact(ann.id, thread, 3, data, message))

    await press("1:1:0:0:try", board)
    await press("1:1:0:1:menu 0", ann.latest().source.payload, values=["try 32-28"])
    await press("1:1:0:1:32-28", ann.latest().source.payload)
    assert guild.turns(game) == ["32-28"]
    await press("0:0:0:0:seek chebache 3 days", board)
    assert guild.store.seeks.count("1") == 1
