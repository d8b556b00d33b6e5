"""Turns and lessons made by tapping alone."""

import random

import pytest

import engine
from bot.courses import course
from tests.support import tapping
from tests.support.clock import eventually
from tests.support.discord_server import ROOM

MANY_JUMPS = "W:W4KK@S,1@1,1@3,1@5,1@7,4@10:B12@S"


def choices(seen):
    return tapping.choices(seen.source)


def buttons(seen):
    return tapping.buttons(seen.source)


async def begin(white, black, rules="draughts", **terms):
    await white.slash("challenge", variant=rules, opponent=black.id, colour="white", **terms)
    await black.press(black.latest(), "Accept")
    return white.board().game


async def tap(player, label):
    return await player.press(player.latest(), label)


async def tap_a_turn(player, game, chance):
    """Choose at random, with second thoughts. Returns the text that was confirmed."""
    await player.press(player.board(game), chance.choice(list(choices(player.board(game)))))
    await tap(player, "Undo")
    assert buttons(player.latest()) == []
    while choices(builder := player.latest()):
        await tap(player, label := chance.choice(list(choices(builder))))
        text = choices(builder)[label].rpartition("|")[2]
        assert player.latest().source.picture
        assert not player.latest().fact("Position")
        if "Confirm" in buttons(player.latest()) and chance.random() < 0.3:
            break
    await tap(player, "Confirm")
    return text


@pytest.mark.parametrize("rules", ["chebache", "draughts"])
@pytest.mark.parametrize("room", [ROOM, None], ids=["thread", "dm"])
async def test_whole_turns_by_tapping(guild, rules, room):
    ann, bob = (guild.on_discord(name, room=room) for name in ("Ann", "Bob"))
    game, chance = await begin(ann, bob, rules), random.Random(1)
    for number, player in enumerate([ann, bob, ann]):
        board = player.board(game)
        position = engine.position(rules, board.fact("Position"))
        text = await tap_a_turn(player, game, chance)
        assert guild.turns(game)[number:] == [position.write(position.read(text, board.roll))]
    place = guild.discord.rooms[ann.board(game).source.room]
    await eventually(
        lambda: (
            [bool(it.controls) for it in guild.discord.screen(ann.id, place) if it.picture]
            == [False, False, False, True]
        )
    )


async def test_a_draughts_move_is_a_choice_and_a_confirmation_and_leaves_nothing(guild, ann, bob):
    game = await begin(ann, bob)
    assert list(choices(ann.board(game)))[:2] == ["31-26", "31-27"]
    await bob.press(bob.board(game), "32-28")
    assert "Confirm" not in buttons(bob.latest())
    await ann.press(ann.board(game), "32-28")
    assert (ann.latest().source.only_for, guild.turns(game)) == (ann.id, [])
    preview = ann.latest()
    await tap(ann, "Confirm")
    assert guild.turns(game) == ["32-28"]
    await eventually(
        lambda: all(
            reader == bob.id for it in guild.discord.rooms.values() for _, reader in it.private
        )
    )
    assert "already played" in await ann.press(preview, "Confirm")
    assert ann.latest().source.only_for == ann.id


async def test_a_turn_typed_into_the_form(guild, ann, bob):
    game = await begin(ann, bob, "chebache")
    board = ann.board(game)
    await ann.press(board, "Type a move")
    form = list(guild.discord.callbacks)[-1]
    assert "Nothing was played" in await ann.tap(guild.discord.fill_in(form, "3-9"))
    start = engine.position("chebache")
    turn = start.write(start.turns(board.roll)[0])
    await ann.tap(guild.discord.fill_in(form, f" {turn} "))
    assert "already played" in await ann.tap(guild.discord.fill_in(form, turn))
    assert guild.turns(game) == [turn]


async def test_a_builder_from_an_earlier_board_is_out_of_date(guild, ann, bob):
    game = await begin(ann, bob)
    board = ann.board(game)
    await ann.press(board, "31-27")
    whole = ann.latest()
    await ann.slash("move", move="32-28")
    await bob.slash("move", move="20-25")
    assert "out of date" in await ann.press(board, "35-30")
    assert "out of date" in await ann.press(whole, "Undo")
    assert "out of date" in await ann.press(whole, "Confirm")
    assert guild.turns(game) == ["32-28", "20-25"]


async def test_more_jumps_than_one_menu_holds(guild, ann, bob):
    game = await begin(ann, bob, "chebache", position=MANY_JUMPS)
    while "Confirm" not in buttons(ann.latest()):
        await tap(ann, list(choices(ann.latest()))[-1])
    if "Jump from Start" in choices(ann.latest()):  # the roll may have opened others
        await tap(ann, "Jump from Start")
    assert len(choices(ann.latest())) == 11 * 4  # each group that can leave, to 2, 4, 6 or 8
    await tap(ann, list(choices(ann.latest()))[-1])
    await tap(ann, "Confirm")
    assert "(S^" in guild.turns(game)[0]


@pytest.mark.parametrize("family", ["chebache", "draughts"])
async def test_a_whole_course_by_tapping(ann, family):
    await ann.slash("learn", variant=family)
    for lesson in course(family):
        wanted = lesson.start.draft(lesson.answers[0], lesson.dice).text
        while f"`{wanted}`" not in ann.latest().text:
            offered = choices(ann.latest()).items()
            await tap(
                ann, next(it for it, to in offered if wanted.startswith(to.rpartition("|")[2]))
            )
        assert "Right!" in await tap(ann, "Confirm")
        assert ann.latest().source.only_for == ann.id
    assert buttons(ann.latest()) == ["Play the computer"]


async def test_a_lessons_old_button_never_moves_in_a_game(guild, ann, bob):
    game = await begin(ann, bob)
    await ann.slash("learn", guild.discord.thread(game), variant="draughts")
    assert "The answer is `32-28`" in await tap(ann, "Show the answer")
    await tap(ann, "Do it myself")
    await tap(ann, "32-28")
    old = ann.latest()
    await tap(ann, "Stop")
    await ann.slash("move", move="31-27", game=game)
    await bob.slash("move", move="20-25")
    assert "Right!" in await ann.press(old, "Confirm")
    assert guild.turns(game) == ["31-27", "20-25"]


async def test_suggestions_go_one_choice_further(ann, bob):
    game = await begin(ann, bob, "chebache")
    first = await ann.suggest("move", move="")
    following = await ann.suggest("move", move=first[0].lower().replace("/", "-"))
    draft = engine.position("chebache").draft(first[0], ann.board(game).roll)
    assert following == [choice.text for choice in draft.choices]
    assert {text[:3] for text in await ann.suggest("try", move="10-1")} == {"10/"}
    assert await ann.suggest("move", move="3-9") == []
    await ann.slash("learn", variant="draughts")
    assert await ann.suggest("answer", move="32-2") == ["32-27", "32-28"]
