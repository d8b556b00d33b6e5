"""No clock runs on what has not arrived, and only a dead address pauses a player."""

import pytest

from bot.delivery import Failure
from bot.store.rows import Ending, Pause, State
from bot.upkeep.health import findings


def unwell(club):
    return [
        each.text for each in findings(club.store, club.config, club.clock.now()) if not each.well
    ]


@pytest.fixture
async def duel(club, olga, ann, bob):
    """A tournament game at one day a move."""
    await olga.do("open draughts Duel, 1 day, 2 players")
    await ann.do("join 1")
    await bob.do("join 1")
    return 1


@pytest.mark.parametrize("failure", [Failure.TRY_LATER, Failure.OWN_ACCOUNT])
async def test_a_bounced_board_is_sent_again_and_its_time_given_back(club, ann, bob, game, failure):
    await ann.do("32-28", game)
    board = bob.latest()
    await club.wait(days=2)
    await club.bounce(bob, board, failure)
    assert bool(unwell(club)) == (failure == Failure.OWN_ACCOUNT)
    await club.wait(days=9)

    assert bob.latest().notice == board.notice
    assert bob.latest().item.key != board.item.key
    assert (bob.account.paused, club.days_left(game), unwell(club)) == (Pause.NONE, 7, [])


async def test_a_dead_address_pauses_its_player_and_their_clock(club, ann, bob, game):
    await ann.do("32-28", game)
    await club.bounce(bob, bob.latest(), Failure.DEAD_ADDRESS)
    await club.wait(days=20)

    assert (bob.account.paused, club.match(game).timer.since) == (Pause.BOUNCED, None)
    await bob.do("start")
    assert club.days_left(game) == 7


async def test_a_report_that_could_be_made_from_a_forwarded_board_pauses_nobody(club, ann, game):
    board = ann.latest()
    token = {"account": ann.account.id, "regarding": board.notice.regarding}
    await club.bounce(ann, board, Failure.DEAD_ADDRESS, **token)
    await club.wait(days=1)
    assert ann.latest().notice == board.notice

    await club.wait(days=1)
    await club.bounce(ann, ann.latest(), Failure.DEAD_ADDRESS)
    assert ann.account.paused == Pause.NONE


async def test_a_board_that_always_bounces_is_given_up_and_the_opponent_told(club, ann, bob, game):
    await ann.do("32-28", game)
    for _ in range(15):
        if bob.latest().notice.regarding == club.match(game).regarding:
            await club.bounce(bob, bob.latest(), Failure.TRY_LATER)
        await club.wait(days=1)

    assert ann.latest().says("opponent-paused", pause="bounced")
    assert (bob.account.paused, club.match(game).timer.used[1]) == (Pause.BOUNCED, 0)


async def test_a_board_that_a_later_one_has_replaced_is_not_sent_again(club, ann, bob, game):
    first = bob.latest()
    await ann.do("32-28", game)
    await club.bounce(bob, first, Failure.TRY_LATER)

    assert not club.store.outbox.count("1")


async def test_nobody_loses_on_time_while_a_question_is_stuck(club, duel):
    white = club.mover(duel)
    await club.wait(days=0.5)
    club.block()
    await white.write("game 1 32-28")
    for _ in range(5):
        await club.wait(days=1)
    club.unblock()
    await club.wait(days=0.1)
    assert (club.match(duel).state, club.days_left(duel)) == (State.RUNNING, 0.5)

    await club.wait(days=0.1)
    await white.answer(white.latest(), "yes")
    assert club.turns(duel) == ["32-28"]


async def test_nobody_loses_on_time_while_the_reminder_is_stuck(club, duel):
    club.block()
    await club.wait(days=0.9)
    await club.wait(days=3)
    club.unblock()
    await club.wait(days=0.1)
    assert club.days_left(duel) == 0.1

    await club.wait(days=0.2)
    assert club.match(duel).state == State.FINISHED


async def test_a_wait_that_began_after_the_deadline_does_not_undo_it(club, ann, bob, game):
    await club.wait(days=8)
    club.block()
    await ann.write("games")
    await club.wait(days=2)
    await bob.do("claim", game)

    assert club.match(game).state == State.FINISHED


async def test_an_invitation_that_was_stuck_has_its_whole_time(club, ann, bob):
    club.refuse = lambda item: bob.address in item.readers.values() and Failure.OWN_ACCOUNT
    await ann.do(f"challenge draughts {bob.address}")
    await club.wait(days=10)
    club.unblock()
    await club.wait(days=1)
    await club.wait(days=10)
    await bob.do("accept", 1)

    assert club.match(1).state == State.RUNNING


async def test_both_are_told_when_time_is_up(club, ann, bob, game):
    await club.wait(days=6)
    await club.wait(days=2)

    assert ann.latest().says("time-up-yours")
    assert bob.latest().says("time-up-theirs")


async def test_a_remark_that_cannot_go_is_not_called_gone(club, ann, bob, game):
    await bob.do("stop", game)

    assert (await ann.do("32-28\nsay Hello", game)).says("say-unreachable")
    assert club.turns(game) == ["32-28"]


async def bounce_boards(club, player, game, most=None):
    """Those that showed the player the present position, oldest first."""
    regarding = club.match(game).regarding
    boards = [each for each in player.seen if each.position and each.notice.regarding == regarding]
    for board in [each for each in boards if not each.result][:most]:
        await club.bounce(player, board, Failure.TRY_LATER)


async def run_out_of_time(club):
    for days in (0.1, 0.8, 0.2):  # so that a reminder repeats the board
        await club.wait(days=days)


async def test_a_loss_on_time_is_undone_once_when_every_board_of_that_turn_bounces(club, duel):
    await club.play(duel, turns=2)
    late = club.mover(duel)
    await run_out_of_time(club)
    await bounce_boards(club, late, duel, most=1)
    assert club.match(duel).ending == Ending.OUT_OF_TIME

    await bounce_boards(club, late, duel)
    assert (club.match(duel).state, club.days_left(duel)) == (State.RUNNING, 1)
    assert (club.store.tournaments[1].state, club.store.ratings.all()) == (State.RUNNING, [])
    assert late.board().says("remark-time-out-undone", side="white")

    await run_out_of_time(club)
    await bounce_boards(club, late, duel)
    assert club.match(duel).ending == Ending.OUT_OF_TIME
    assert len(club.store.remarks.of(duel)) == 1
