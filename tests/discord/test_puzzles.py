"""Puzzles by tapping, and one a day in a channel."""

import pytest

from tests.support import puzzles
from tests.support.tapping import buttons, choices, newest, tap


async def solve(player, post, puzzle):
    for asked in puzzles.choices(puzzle):
        wanted = asked.start.draft(puzzles.right(asked), asked.dice).text
        while f"`{wanted}`" not in post.text or "Confirm" not in buttons(post):
            offered = choices(player.server.now(post)).items()
            label = next(it for it, to in offered if wanted.startswith(to.rpartition("|")[2]))
            post = await tap(player, post, label)
        post = await tap(player, post, "Confirm")
    return post


@pytest.mark.parametrize(("game", "count"), [("draughts", 2), ("chebache", 1)])
async def test_a_puzzle_by_tapping(ann, game, count):
    puzzle = puzzles.with_choices(count, game)
    await ann.slash("puzzle", puzzle=str(puzzle.number))
    solved = await solve(ann, newest(ann), puzzle)
    assert ("Solved!" in solved.text, solved.only_for) == (True, ann.id)
    assert choices(await tap(ann, solved, "Next puzzle"))


async def test_a_channel_gets_one_a_day_and_each_solves_it_in_private(guild, ann, bob):
    assert "manages a Discord server" in await bob.do("channel puzzle draughts")
    guild.discord.admins.add(ann.id)
    await ann.slash("channel-puzzle", variant="draughts")
    first = newest(bob)
    await guild.restart()
    await guild.wait(days=1)
    post = newest(bob)
    assert (post.only_for, post.text != first.text) == (None, True)
    assert "whole line" in (await tap(bob, post, "Show the answer")).text
    assert (await tap(bob, post, next(iter(choices(post))))).only_for == bob.id
    assert guild.discord.now(post).text == post.text

    await ann.slash("channel", setting="off")
    await guild.wait(days=1)
    await ann.slash("channel", setting="on")
    await ann.slash("channel-puzzle", variant="off")
    await guild.wait(days=1)
    assert guild.discord.screen(None, ann.room)[-1].text == post.text
