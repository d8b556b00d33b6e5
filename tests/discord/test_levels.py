"""Each of a game's levels can be chosen."""

import engine
from tests.support.tapping import buttons, newest, tap


async def test_every_level_has_a_button_and_an_option(guild, ann):
    levels = engine.find_game("draughts").levels
    await ann.slash("help")
    games = await tap(ann, newest(ann), "Play the computer")
    card = await tap(ann, games, "International draughts")
    assert len(buttons(card)) == len(levels)
    await tap(ann, card, "2")
    await ann.slash("challenge", variant="draughts", level=str(len(levels)), colour="white")
    assert [it.level for it in guild.store.people.all() if it.level] == [levels[1], "hard"]
