"""Asking for a level of the computer, and being offered the next one."""

import pytest

import engine
from engine.computer import find_level

LADDER = ("easy", "2", "normal", "4", "hard")


@pytest.fixture(autouse=True)
def ladder(monkeypatch):
    monkeypatch.setattr(engine.find_game("draughts"), "levels", LADDER)


def level(club, game):
    return max(each.level for each in club.desk.context().players(club.match(game)))


async def end(club, game, verdict):
    await club.player("Arno").do(f"game {game} adjudicate {verdict}")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("draughts computer", "normal"),
        ("draughts computer 4", "4"),
        ("draughts computer 3", "normal"),
        ("draughts the computer at level 2, 3 days", "2"),
        ("draughts computer (level 4)", "4"),
        ("draughts level 5 computer", "hard"),
        ("draughts computer 2 30+1", "2"),
        ("draughts computer 2 days", "normal"),
        ("computer to draughts level 4", "4"),
    ],
)
async def test_a_level_by_name_or_number(club, ann, typed, meant):
    await ann.do(f"challenge {typed} as white")
    assert level(club, 1) == meant


@pytest.mark.parametrize("number", [0, 6, 100])
async def test_a_number_past_the_ladder_is_refused(club, ann, number):
    assert (await ann.do(f"challenge draughts computer {number}")).says("level-unknown", most=5)
    assert not club.store.matches.all()


async def test_a_win_brings_the_next_level(club, ann):
    await ann.do("challenge draughts computer normal as white")
    await end(club, 1, "white")
    last = ann.board(1)
    assert last.says("level-suggested", direction="harder", place=4)
    await ann.answer(last, last.worded.buttons[0].typed)
    assert level(club, 2) == "4"
    assert club.match(2).black == ann.person.id


async def test_three_losses_in_a_row_bring_the_level_below(club, ann):
    suggested = []
    for game, verdict in enumerate(["black", "draw", "black", "black", "black"], 1):
        await ann.do("challenge draughts computer normal as white")
        await end(club, game, verdict)
        suggested.append(ann.board(game).says("level-suggested", direction="easier", place=2))
    assert suggested == [False, False, False, False, True]
    await ann.do("rematch easier", 5)
    assert level(club, 6) == "2"


async def test_the_ladder_ends(club, ann, bob):
    await ann.do("challenge draughts computer hard as white")
    await end(club, 1, "white")
    assert not ann.board(1).says("level-suggested")
    assert (await ann.do("rematch harder", 1)).says("level-last", direction="harder")
    game = await club.begin(ann, bob)
    await bob.do("resign", game)
    assert not ann.board(game).says("level-suggested")
    assert (await ann.do("rematch harder", game)).says("level-only-computer")


def test_the_engine_takes_a_name_or_a_number():
    game = engine.find_game("draughts")
    found = [find_level(game, it) for it in (1, "2", "normal", 5, 6, "wild")]
    assert found == ["easy", "2", "normal", "hard", None, None]
    assert engine.best_turn(game.position(), level=1) in game.position().turns()
