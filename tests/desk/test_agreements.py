"""Conditional moves, takebacks, rematches, open challenges, ratings and arbiters."""

import re

import pytest

from benchmarks.archive import long_game
from bot.clock import DAY
from bot.facts import duration, typed
from engine.records import write_turns
from tests.engine.sentences import says


async def ranking(player):
    await player.write("standings draughts")
    return [row[1] for row in player.latest().rows]


async def test_conditional_lines_are_checked_hidden_and_played(club, ann, bob):
    game = await club.begin(ann, bob)
    await ann.do("32-28\nif 19-23 then 28x19, if 14x23 then 37-32\nif 18-23 then 33-29", game)
    assert (await ann.do("if 17-22 then 31-27", game)).says("if-illegal")
    assert (await ann.do("if 18-23 then 31-27", game)).says("if-conflict")
    assert not any("33-29" in seen.text for seen in bob.seen)
    await bob.do("19-23", game)
    assert bob.latest().says("turn-played", cause="prepared")
    await bob.do("13x24", game)
    assert club.turns(game) == ["32-28", "19-23", "28x19", "13x24"]
    assert (await ann.do("if", game)).says("if-none")


async def test_both_sides_lines_and_forced_moves_play_out(club, ann, bob):
    game = await club.begin(ann, bob)
    await ann.do("forced on", game)
    await ann.do("32-28", game)
    await bob.do("19-23\nif 28x19 then 14x23", game)
    assert club.turns(game) == ["32-28", "19-23", "28x19", "14x23"]


async def test_a_takeback_needs_consent_and_keeps_the_dice(club, ann, bob):
    game = await club.begin(ann, bob, "chebache")
    before = ann.board()
    await club.play(game, turns=1)
    roll = bob.board().roll
    await ann.do("takeback", game)
    assert len(club.turns(game)) == 1
    await bob.do("takeback", game)
    assert (ann.board().position, ann.board().roll) == (
        before.position,
        before.roll,
    )
    assert (await ann.answer(before, "resign")).says("board-out-of-date")
    await club.play(game, turns=3)
    assert roll == club.match(game).dice.roll(2)
    assert not (await ann.do("resign", game)).says("ratings-changed")
    assert [each.sentence.key for each in club.store.remarks.of(game)] == ["remark-takeback"]
    await ann.do("transcript", game)
    assert len(ann.latest().record.remarks) == 1


async def test_abort_only_before_both_have_moved(club, ann, bob):
    first, second = await club.begin(ann, bob), await club.begin(ann, bob)
    await club.play(first, turns=1)
    await club.play(second, turns=2)
    assert (await bob.do("abort", first)).says("verdict-void")
    assert (await bob.do("abort", second)).says("abort-too-late")


async def test_a_rematch_changes_colours(club, ann, bob):
    game = await club.begin(ann, bob, terms="3 days")
    await ann.do("resign", game)
    await ann.do("rematch", game)
    assert (await bob.do("rematch", game)).says("game-begun", white=bob.named, black=ann.named)
    assert club.match(game + 1).terms.time_control.per_move == 3 * DAY


async def test_seek_pairs_like_with_like_and_never_the_blocked(club, ann, bob):
    cy = club.player("Cy")
    await ann.do("seek chebache")
    await cy.do("block Ann")
    await cy.do("seek chebache")
    assert (await ann.do("challenge chebache Cy")).says("challenge-unwelcome")
    assert (await bob.do("seek chebache 3 days")).says("seek-other", player=ann.named)
    assert club.store.matches.count("1") == 0
    assert (await bob.do("seek chebache")).says("game-begun")
    assert ann.board().says("dice-hash")
    assert [seek.person for seek in club.store.seeks.where("1")] == [2]


async def test_an_arbiter_s_acts_are_told_recorded_and_rated(club, ann, bob):
    arno = club.player("Arno")
    game = await club.begin(ann, bob)
    await club.play(game, turns=4)
    assert (await ann.do("adjudicate white", game)).says("only-arbiter")
    await arno.do(f"game {game} extend white 2 days illness")
    await bob.do("resign", game)
    assert await ranking(ann) == ["Ann", "Bob"]
    await arno.do(f"game {game} adjudicate black use of an engine")
    assert ann.board().result == bob.board().result == "0-2"
    assert await ranking(ann) == ["Bob", "Ann"]
    await arno.do(f"game {game} rewind to 1")
    assert len(club.turns(game)) == 2
    assert (await ann.write("standings")).says("standings-none")
    assert bob.latest().says("remark-rewound", arbiter=arno.named)
    await club.play(game, turns=1)
    remarks = tuple(each.sentence for each in club.store.remarks.of(game))
    assert says(remarks, "remark-extended", time=duration(2 * DAY), reason=typed("illness"))
    assert says(remarks, "remark-adjudicated", verdict="black", reason=typed("use of an engine"))
    assert says(remarks, "remark-rewound", arbiter=arno.named)
    await bob.do("transcript", game)
    assert len(bob.latest().record.remarks) == 3


async def test_a_rewind_names_all_that_it_takes_back_however_much(club, ann, bob):
    record = long_game("chebache", 130, club.random)
    terms = f"from record\n{write_turns(record.start, record.turns)}"
    game = await club.begin(ann, bob, "chebache", terms)
    undone = ", ".join(f"`{turn}`" for turn in club.turns(game))
    assert len(undone) > 2500  # Fluent's own limit on a value
    await club.player("Arno").do(f"game {game} rewind to 0")
    assert undone in bob.latest().text


async def test_a_game_whose_secret_is_out_cannot_go_on(club, ann, bob):
    game = await club.begin(ann, bob, "chebache")
    await ann.do("resign", game)
    assert (await club.player("Arno").do(f"game {game} rewind to 0")).says("rewind-secret-shown")


@pytest.mark.parametrize("text", ["28x19 draw", "28x19\nif 5-10 then 19-14"])
async def test_what_is_sent_with_the_last_move_does_not_undo_it(club, ann, bob, text):
    game = await club.begin(ann, bob, terms="from W:W28:B23")
    await ann.do(text, game)
    assert bob.board().result == "2-0"


async def test_only_a_standing_offer_is_shown_as_open(club, ann, bob):
    game = await club.begin(ann, bob)
    await bob.do("if 32-28 then 20-25", game)
    await ann.do("32-28 draw", game)
    assert not bob.latest().says("offer-stands")
    await ann.do("draw", game)
    assert bob.latest().says("offer-stands", offer="draw")


async def test_a_request_to_take_back_names_every_turn_that_would_go(club, ann, bob):
    game = await club.begin(ann, bob)
    await ann.do("32-28\nif 19-23 then 28x19", game)
    await bob.do("19-23", game)
    await ann.do("takeback", game)
    undone = bob.latest().facts_of("offer-takeback")["turns"]
    assert re.findall(r"\d+[-x]\d+", str(undone)) == ["32-28", "19-23", "28x19"]
    await bob.do("takeback", game)
    assert club.turns(game) == []
