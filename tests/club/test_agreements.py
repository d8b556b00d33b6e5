"""Conditional moves, takebacks, rematches, open challenges, ratings and arbiters."""

import pytest

from tests.support.club import racing


async def test_conditional_lines_are_checked_hidden_and_played(club, ann, bob):
    game = await club.begin(ann, bob)
    await ann.do("32-28\nif 19-23 then 28x19, if 14x23 then 37-32\nif 18-23 then 33-29", game)
    assert "cannot be played" in await ann.do("if 17-22 then 31-27", game)
    assert "already answer" in await ann.do("if 18-23 then 31-27", game)
    assert not any("33-29" in seen.text for seen in bob.seen)
    await bob.do("19-23", game)
    assert "prepared" in bob.latest().text
    await bob.do("13x24", game)
    assert club.turns(game) == ["32-28", "19-23", "28x19", "13x24"]
    assert "no answers" in await ann.do("if", game)


async def test_both_sides_lines_and_forced_moves_play_out(club, ann, bob):
    game = await club.begin(ann, bob)
    await ann.do("forced on", game)
    await ann.do("32-28", game)
    await bob.do("19-23\nif 28x19 then 14x23", game)
    assert club.turns(game) == ["32-28", "19-23", "28x19", "14x23"]


async def test_a_takeback_needs_consent_and_keeps_the_dice(club, ann, bob):
    game = await club.begin(ann, bob, "chebache")
    before = ann.board()
    await club.play(game, "chebache", ann, bob, turns=1, choose=racing)
    roll = bob.board().roll
    await ann.do("takeback", game)
    assert len(club.turns(game)) == 1
    await bob.do("takeback", game)
    assert (ann.board().fact("Position"), ann.board().roll) == (
        before.fact("Position"),
        before.roll,
    )
    assert "out of date" in await ann.answer(before, "resign")
    await club.play(game, "chebache", ann, bob, turns=3)
    assert roll == club.store.matches[game].dice.roll(2)
    assert "New ratings" not in await ann.do("resign", game)
    assert "Taken back by agreement" in await ann.do("transcript", game)


async def test_abort_only_before_both_have_moved(club, ann, bob):
    first, second = await club.begin(ann, bob), await club.begin(ann, bob)
    await club.play(first, "draughts", ann, bob, turns=1)
    await club.play(second, "draughts", ann, bob, turns=2)
    assert "no result" in await bob.do("abort", first)
    assert "Both sides have moved" in await bob.do("abort", second)


async def test_a_rematch_changes_colours(club, ann, bob):
    game = await club.begin(ann, bob, terms="3 days")
    await ann.do("resign", game)
    await ann.do("rematch", game)
    assert "3 days a move. Bob has White and Ann has Black" in await bob.do("rematch", game)


async def test_seek_pairs_like_with_like_and_never_the_blocked(club, ann, bob):
    cy = club.by_mail("Cy")
    await ann.do("seek chebache")
    await cy.do("block Ann")
    await cy.do("seek chebache")
    assert "not taking challenges" in await ann.do("challenge chebache Cy")
    assert "Ann is looking for" in await bob.do("seek chebache 3 days")
    assert club.store.matches.count("1") == 0
    assert "has begun" in await bob.do("seek chebache")
    assert "Dice hash" in ann.board().text
    assert [seek.person for seek in club.store.seeks.where("1")] == [2]


async def test_an_arbiter_s_acts_are_told_recorded_and_rated(club, ann, bob):
    arno = club.by_mail("Arno")
    game = await club.begin(ann, bob)
    await club.play(game, "draughts", ann, bob, turns=4)
    assert "Only an arbiter" in await ann.do("adjudicate white", game)
    await arno.do(f"game {game} extend white 2 days illness")
    await bob.do("resign", game)
    won = await ann.write("standings draughts")
    assert won.index("Ann") < won.index("Bob")
    await arno.do(f"game {game} adjudicate black use of an engine")
    assert ann.board().fact("Result") == bob.board().fact("Result") == "0-2"
    assert await ann.write("standings draughts") != won
    await arno.do(f"game {game} rewind to 1")
    assert len(club.turns(game)) == 2
    assert "No rated game" in await ann.write("standings")
    assert "Arbiter Arno took back" in bob.latest().text
    await club.play(game, "draughts", ann, bob, turns=1)
    record = await bob.do("transcript", game)
    for act in ("gave White 2 days more: illness", "won by Black: use of an engine", "took back"):
        assert act in record


async def test_a_game_whose_secret_is_out_cannot_go_on(club, ann, bob):
    game = await club.begin(ann, bob, "chebache")
    await ann.do("resign", game)
    assert "secret has been shown" in await club.by_mail("Arno").do(f"game {game} rewind to 0")


@pytest.mark.parametrize("text", ["28x19 draw", "28x19\nif 5-10 then 19-14"])
async def test_what_is_sent_with_the_last_move_does_not_undo_it(club, ann, bob, text):
    game = await club.begin(ann, bob, terms="from W:W28:B23")
    await ann.do(text, game)
    assert bob.board().fact("Result") == "2-0"


async def test_only_a_standing_offer_is_shown_as_open(club, ann, bob):
    game = await club.begin(ann, bob)
    await bob.do("if 32-28 then 20-25", game)
    await ann.do("32-28 draw", game)
    assert "can agree" not in bob.latest().text
    await ann.do("draw", game)
    assert 'can agree to the draw by replying "draw"' in await bob.do("accept", game)


async def test_a_request_to_take_back_names_every_turn_that_would_go(club, ann, bob):
    game = await club.begin(ann, bob)
    await ann.do("32-28\nif 19-23 then 28x19", game)
    await bob.do("19-23", game)
    await ann.do("takeback", game)
    assert "asks to take back 32-28, 19-23, 28x19." in bob.latest().text
    await bob.do("takeback", game)
    assert club.turns(game) == []
