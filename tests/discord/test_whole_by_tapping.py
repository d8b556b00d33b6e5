"""Whole games and a tournament by taps alone, with a restart in the middle."""

import random
import re

import pytest

from tests.support.clock import eventually
from tests.support.tapping import as_seen, buttons, choices, newest, tap, tap_game, tap_turn

SHORT_GAME = "W:W28,33:B18"


async def open_challenge(player, rules):
    """From the help card. Returns the step that asks for an opponent."""
    await player.slash("help")
    variants = await tap(player, newest(player), "Challenge")
    label = next(it for it, value in choices(variants).items() if value.endswith(f" {rules}"))
    return await tap(player, variants, label)


@pytest.mark.parametrize("rules", ["chebache", "russian"])
async def test_a_whole_game(guild, ann, bob, rules):
    server, chance = guild.discord, random.Random(3)
    await tap(ann, await open_challenge(ann, rules), "Anyone")
    challenge = newest(bob)
    await tap(bob, challenge, "Play")
    thread = server.thread(1)
    await eventually(lambda: f"<#{thread.id}>" in server.now(challenge).text)
    assert not server.now(challenge).controls

    taps = await tap_game([ann, bob], thread, rules, chance, turns=9)
    await guild.restart()
    taps += await tap_game([ann, bob], thread, rules, chance)

    await eventually(lambda: thread.archived)
    *older, last = server.screen(ann.id, thread)
    assert thread.name.endswith(f" · {as_seen(last).fact('Result')}")
    assert [post for post in older if post.controls or not post.picture] == []
    for post in (*older, last):
        assert len(post.payload["content"].splitlines()) <= 8
        assert (len(post.files), len(post.alt_texts), post.payload["embeds"]) == (1, 1, [])
    assert all(re.search(r"<t:\d+:R>", post.text) for post in older)
    assert sorted(taps)[len(taps) // 2] <= (4 if rules == "chebache" else 2)
    assert buttons(server.now(challenge)) == ["Transcript", "Rematch"]
    assert '[Result "' in (await tap(ann, challenge, "Transcript")).text


async def test_a_whole_tournament(guild, ann, bob):
    server, chance = guild.discord, random.Random(3)
    olga, cy = guild.on_discord("Olga"), guild.on_discord("Cy")
    players = [ann, bob, cy]
    server.admins.add(olga.id)
    await guild.restart(organisers=(olga.id,))
    await olga.slash("open", variant="draughts", name="Cup", players=3, more=f"from {SHORT_GAME}")
    poster = newest(ann)
    await tap(ann, poster, "Join")
    await eventually(lambda: "1 of 3 players" in server.now(poster).text)
    await tap(bob, poster, "Join")
    await tap(cy, poster, "Join")

    (index,) = (post for post in server.screen(None, ann.room) if "My games" in buttons(post))
    assert sorted(index.pings) == [each.id for each in players]
    assert not [room for room in server.rooms.values() if room.parent]
    assert all(match.timer.since for match in guild.store.matches.all())
    await eventually(lambda: not server.now(poster).controls)

    for number in (1, 2, 3):
        name = guild.store.people[guild.store.matches[number].white].name
        white = next(each for each in players if each.name == name)
        games = await tap(white, index, "My games")
        label = next(it for it in choices(games) if it.startswith(f"Game {number}:"))
        await tap_turn(white, await tap(white, games, label), "draughts", chance)
        assert len([room for room in server.rooms.values() if room.parent]) == number
        if number == 2:
            await guild.restart()
        await tap_game(players, server.thread(number), "draughts", chance)

    threads = [server.thread(number) for number in (1, 2, 3)]
    await eventually(lambda: all(thread.archived for thread in threads))
    await eventually(lambda: not guild.store.posts.count("watched"))
    assert re.findall(r"<#(\d+)>", server.now(index).text) == [str(it.id) for it in threads]
    await olga.slash("tournament show", event=1)
    assert server.now(poster).text.removesuffix("```") in olga.latest().text
    assert "First place" in server.screen(None, ann.room)[-1].text


async def test_a_large_tournament_begins_with_one_index_and_no_thread(guild):
    players = [guild.on_discord(f"Player with a long name {letter}") for letter in "ABCDEFGHIJKL"]
    await guild.restart(organisers=(players[0].id,))
    await players[0].do("open draughts Cup, 12 players")
    poster = newest(players[0])
    for player in players:
        await tap(player, poster, "Join")
    (index,) = (post for post in guild.discord.posted if post.pings)
    assert sorted(index.pings) == [each.id for each in players]
    assert "21 more" in index.text
    assert not guild.store.threads.all()


async def test_the_card_leads_to_the_computer_a_course_and_a_member(guild, ann, bob):
    await ann.slash("help")
    card = newest(ann)
    assert len(card.text) < 300
    variants = await tap(ann, card, "Play the computer")
    await tap(ann, await tap(ann, variants, "International draughts"), "1 (easy)")
    assert "Computer (easy)" in guild.discord.thread(1).name

    lesson = await tap(ann, await tap(ann, card, "Learn"), "Chebache")
    assert "Lesson 1" in lesson.text

    step = await open_challenge(ann, "draughts")
    data = {"custom_id": step.controls[0]["custom_id"], "component_type": 5}
    data |= {"values": [str(bob.id)], "resolved": guild.discord.resolved([bob.id])}
    await ann.tap(guild.discord.interact(ann.id, ann.room, 3, data, step.payload))
    assert newest(bob).pings == [bob.id]

    assert f"<#{guild.discord.thread(1).id}>" in (await tap(ann, card, "My games")).text
    commands = (await tap(ann, card, "All commands")).text
    assert "`resign`" in commands
    assert "alone is enough" not in commands


async def test_the_rest_of_a_board_is_one_tap_away_in_private(guild, ann, bob):
    game = await guild.begin(ann, bob)
    await ann.do("32-28", game)
    board, eve = bob.board(game), guild.on_discord("Eve")
    shown = {
        label: await tap(eve, board.source, label)
        for label in ("Record", "Position", "Text", "Flip")
    }
    assert {post.only_for for post in shown.values()} == {eve.id}
    assert "1. 32-28" in shown["Record"].text
    assert f"`{board.fact('Position')}`" in shown["Position"].payload["content"]
    assert "```" in shown["Text"].text
    assert "From Black's side" in board.text
    assert "From White's side" in shown["Flip"].text
    assert [label for label, post in shown.items() if post.picture] == ["Flip"]

    question = await tap(bob, await tap(bob, board.source, "More"), "Resign")
    await tap(bob, question, "Yes")
    assert ann.board(game).fact("Result") == "2-0"
