"""Answers to one reader: who sees them, what they hold, and when their buttons go."""

import pytest

from tests.support.clock import eventually
from tests.support.discord_server import BOT
from tests.support.tapping import buttons, choices, newest, tap


def in_public(guild):
    rooms = guild.discord.rooms
    return [it for it in guild.discord.posted if rooms[it.room].server and not it.only_for]


async def test_notes_conditionals_and_sentences_shown_back_stay_private(guild, ann, bob):
    game = await guild.begin(ann, bob)
    thread = guild.discord.thread(game)
    await ann.slash("note", thread, text="Secret plan")
    for text in ("board", "32-20", "games", "note"):
        await ann.type(f"<@{BOT}> {text}", thread)
    assert "Secret words" in await ann.type("32-28\nSecret words for nobody yet", ann.dm)
    await ann.slash("if", thread, line="19-23 28x19")
    assert "28x19" in await ann.type(f"<@{BOT}> if", thread)
    await bob.do("20-25", game)
    await bob.slash("nudge", thread)
    assert "Secret plan" in await ann.slash("board", thread)
    assert not [it.text for it in in_public(guild) if "Secret" in it.text or "28x19" in it.text]


async def test_an_answer_to_a_tap_that_discord_no_longer_takes_comes_by_dm(guild, ann, bob):
    thread = guild.discord.thread(await guild.begin(ann, bob))
    before = in_public(guild)
    guild.discord.takes_answers = False
    await guild.discord.slash(ann.id, thread, "move", move="32-20")
    await eventually(lambda: guild.discord.screen(ann.id, ann.dm) or in_public(guild) != before)
    assert in_public(guild) == before
    assert "Nothing was played" in newest(ann, ann.dm).text


async def test_plain_words_answer_an_offer_and_a_question(guild, ann, bob):
    game = await guild.begin(ann, bob)
    await guild.play(game, "draughts", ann, bob, turns=2)
    await ann.slash("draw")
    assert bob.latest().source.controls[0]["custom_id"].startswith("1:3:-1:")
    assert "declines" in await bob.answer(bob.latest(), "No thanks")
    await bob.slash("takeback")
    await ann.answer(ann.latest(), "Sure!")
    assert len(guild.turns(game)) == 1
    await ann.slash("resign", ann.dm)
    await ann.answer(ann.latest(), "no")
    assert not guild.store.matches[game].ended


async def test_one_typed_message_plays_in_several_games(guild, ann, bob):
    first, second = await guild.begin(ann, bob), await guild.begin(ann, bob)
    await ann.do(f"game {first} 32-28\n{second}: 31-27")
    assert (guild.turns(first), guild.turns(second)) == (["32-28"], ["31-27"])


async def test_with_receipts_off_a_board_in_a_dm_loses_its_buttons(guild):
    ann, bob = (guild.on_discord(name, room=None) for name in ("Ann", "Bob"))
    await ann.slash("challenge", variant="draughts", opponent=bob.id, colour="white")
    await tap(bob, newest(bob), "Accept")
    board = newest(ann)
    await ann.slash("receipts", setting="off")
    assert not await ann.slash("move", move="32-28")
    await eventually(lambda: not guild.discord.now(board).controls)
    assert choices(newest(bob))


async def test_a_board_that_was_asked_for_loses_its_buttons_with_the_rest(guild, ann, bob):
    game = await guild.begin(ann, bob)
    thread = guild.discord.thread(game)
    movers = newest(ann, thread)
    await bob.type(f"<@{BOT}> board", thread)
    extra = newest(bob, thread)
    assert not guild.store.posts.count("watched and kind = 'board'")
    await tap(ann, await tap(ann, movers, "32-28"), "Confirm")
    await eventually(lambda: not any(guild.discord.now(it).controls for it in (movers, extra)))


async def test_an_invitation_that_was_repeated_loses_its_buttons(guild, ann, bob):
    await ann.slash("challenge", variant="draughts", opponent=bob.id)
    await bob.answer(bob.latest(), "hmm, maybe later")
    invitations = guild.discord.screen(None, ann.room)
    assert [buttons(it)[0] for it in invitations] == ["Accept", "Accept"]
    await bob.answer(bob.latest(), "👍")
    await eventually(lambda: not any(guild.discord.now(it).controls for it in invitations))


async def test_a_hints_button_plays_it(guild, ann):
    await ann.slash("challenge", variant="draughts", level="easy", colour="white")
    await ann.slash("hint")
    hint = newest(ann)
    assert (hint.only_for, bool(hint.picture)) == (ann.id, True)
    await tap(ann, hint, "Play it")
    assert f"`{guild.turns(1)[0]}`" in hint.text


async def test_a_review_has_a_picture_for_each_mistake(guild, ann, bob):
    game = await guild.begin(ann, bob)
    await guild.play(game, "draughts", ann, bob, turns=16)
    await ann.do("resign", game)
    await ann.slash("review", game=game)
    review = newest(ann)
    assert review.text.count("Better:") > 1
    assert next(iter(review.files)) == "graph.png"
    assert len(review.files) == len(review.alt_texts) == review.text.count("Better:") + 1
    shown = [each["image"]["url"] for each in review.payload["embeds"]]
    assert shown == [f"attachment://{name}" for name in list(review.files)[1:]]


async def test_a_rematch_does_not_point_at_the_old_thread(guild, ann, bob):
    game = await guild.begin(ann, bob)
    await ann.do("resign", game)
    assert f"<#{guild.discord.thread(game).id}>" not in await ann.slash("rematch", game=game)


async def test_a_digest_is_offered_times_of_day(ann):
    assert await ann.suggest("digest", time="18") == ["18:00"]
    assert await ann.suggest("digest", time="") == ["off", *(f"{it}:00" for it in range(24))]


@pytest.mark.parametrize("locale", ["en-US", "nl"])
async def test_the_first_releases_buttons_work_in_any_language(guild, ann, bob, locale):
    server = guild.discord
    server.admins.add(ann.id)
    server.locales = dict.fromkeys((ann.id, bob.id), locale)
    await guild.restart(organisers=(ann.id,))
    await ann.slash("speak", language=locale[:2])
    await ann.slash("open", variant="draughts", name="Cup")
    await ann.slash("challenge", variant="draughts", opponent=bob.id, colour="white")
    old = newest(bob).payload

    async def press(player, custom_id):
        data = {"custom_id": custom_id, "component_type": 2}
        await player.tap(server.interact(player.id, player.room, 3, data, old))
        return newest(player)

    await press(bob, "0:0:0:0:join 1")
    assert guild.store.entries.count_places(1) == 1
    await press(bob, "1:0:0:0:accept")
    assert "`32-28`" in (await press(ann, "1:1:0:0:moves")).text
    await press(ann, "1:1:0:0:32-28")
    await press(bob, "1:2:0:0:19-23")
    assert "`32-28`" in (await press(bob, "0:1:0:0:learn draughts 1 show")).text
    await ann.slash("draw")
    await press(bob, "1:3:0:0:draw")
    assert '[Result "1-1"]' in (await press(bob, "1:3:0:0:transcript")).text
    await press(ann, "1:3:0:0:rematch")
    await press(bob, "2:0:0:0:decline")
    assert guild.store.matches[2].ended


async def test_a_spectator_is_not_offered_to_resign(guild, ann, bob):
    board = newest(ann, guild.discord.thread(await guild.begin(ann, bob)))
    assert "Resign" in buttons(await tap(bob, board, "More"))
    assert "Resign" not in buttons(await tap(guild.on_discord("Eve"), board, "More"))


async def test_a_challenges_options_that_clash_are_named(guild, ann, bob):
    for values in ({"note": "Anyone?"}, {"colour": "white"}):
        assert "choose an opponent" in await ann.slash("challenge", variant="draughts", **values)
    refusal = await ann.slash("challenge", variant="draughts", opponent=bob.id, level="easy")
    assert "only the computer has a level" in refusal
    assert not guild.store.matches.all() + guild.store.seeks.all()
