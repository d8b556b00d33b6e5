"""What a player or an organiser types amiss is done as meant, asked about, or named."""

import pytest

from bot.clock import DAY
from bot.facts import typed
from bot.store.rows import Ending, Pause, State


@pytest.mark.parametrize("move", ["32-28", "game 1 32-28"])
async def test_a_move_in_a_fresh_mail_after_stop_gets_its_question(club, ann, game, move):
    await ann.do("stop", game)
    assert (await ann.write(move)).says("confirm-how")
    assert (club.turns(game), ann.account.paused) == ([], Pause.STOPPED)

    await ann.answer(ann.latest(), "yes")
    assert (club.turns(game), ann.account.paused) == (["32-28"], Pause.NONE)


async def test_a_tournament_s_terms_may_follow_on_the_next_line(club, olga):
    await olga.do("open draughts Cup,\n3 days, double, 8 players")

    made = club.store.tournaments[1]
    assert (made.name, made.cycles, made.seats) == ("Cup", 2, 8)
    assert made.terms.time_control.per_move == 3 * DAY


@pytest.mark.parametrize("line", ["if 19-23 than 28x19", "draw please", "Draw maybe?"])
async def test_a_mistyped_line_beside_a_move_is_named(club, ann, game, line):
    heard = await ann.do(f"32-28\n{line}", game)

    assert heard.says("line-passed-over", line=typed(line))
    match = club.match(game)
    assert (club.turns(game), match.offer, match.conditional_moves) == (["32-28"], "", ([], []))


@pytest.mark.parametrize("channel", ["mail", "discord"])
async def test_a_typed_slash_resign_asks_first(club, bob, channel):
    ann = club.player("Ann") if channel == "mail" else club.on_discord("Ann")
    game = await club.begin(ann, bob)
    assert (await ann.answer(ann.board(), "/resign")).says("confirm-how")
    assert club.match(game).state == State.RUNNING

    await ann.answer(ann.latest(), "yes")
    assert club.match(game).ending == Ending.RESIGNED
