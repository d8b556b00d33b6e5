"""Everyone is answered, now or later, or is told why not."""

import pytest

from bot.clock import HOUR
from bot.config import Limits
from bot.store.rows import State
from bot.upkeep.health import findings


def status(club):
    return "\n".join(each.text for each in findings(club.store, club.config, club.clock.now()))


async def test_junk_costs_no_newcomer_an_answer_or_an_invitation(club, ann, bob):
    club.configure(limits=Limits(mails_to_strangers=40))
    spammers = [club.player(f"Spam{number}") for number in range(50)]
    for spammer in spammers:
        await spammer.write("Cheap watches\n+1 555 0100")

    assert sum(len(each.seen) for each in spammers) == 4
    assert "spent for junk answers; 46 held" in status(club)
    await ann.do(f"challenge draughts {bob.address}")
    assert bob.latest().game == 1


async def test_a_club_s_first_day_is_answered_in_full(club, ann, bob):
    members = [club.player(f"Member{number}") for number in range(25)]
    for question in ("help", "games", "rules", "standings"):
        for member in members:
            assert await member.write(question)

    await ann.do(f"challenge draughts {bob.address}")
    assert bob.seen


async def test_what_does_not_fit_the_allowance_goes_later(club, ann, bob):
    await ann.do("name Ann")
    club.configure(limits=Limits(mails_to_strangers=2))
    askers = [club.player(f"Asker{number}") for number in range(3)]
    for asker in askers:
        await asker.write("help")
    assert (await ann.do(f"challenge draughts {bob.address}")).says("challenge-sent", fate="held")
    assert [len(each.seen) for each in (*askers, bob)] == [1, 1, 0, 0]

    await club.wait(days=1.1)
    assert [len(each.seen) for each in (*askers, bob)] == [1, 1, 1, 1]


async def test_a_stranger_s_last_answer_of_the_day_says_so(ann):
    answers = [await ann.write("help") for _ in range(12)]

    assert [each.says("stranger-last-answer") for each in answers if each] == [False] * 9 + [True]
    assert await ann.answer(ann.latest(), "help")
    assert await ann.write("help")


@pytest.mark.parametrize("days", [1, 0.05])
async def test_a_question_now_and_then_is_always_answered(club, ann, game, days):
    for _ in range(45):
        await club.wait(days=days)
        assert not (answer := await ann.write("standings")).says("silence-begins")
        assert answer


async def test_a_silence_is_announced_and_swallows_no_move(club, ann, game):
    answers = [await ann.do("games", game) for _ in range(22)]
    assert [each.says("silence-begins") for each in answers if each] == [False] * 19 + [True]

    assert (await ann.do("32-23", game)).says("move-refused")
    assert (await ann.do("32-28\nor perhaps 31-27 instead", game)).says("move-also-mentioned")
    await ann.do("32-28")
    assert club.turns(game) == ["32-28"]


@pytest.mark.parametrize(("text", "hours_between"), [("help", 0), ("Thank you.", 5)])
async def test_a_loop_with_a_program_that_answers_everything_dies(
    club, ann, bob, text, hours_between
):
    game, answers = await club.begin(ann, bob, terms="no clock"), 0
    while answers < 50 and await ann.answer(ann.latest(), text):
        answers += 1
        club.clock.time += hours_between * HOUR

    assert answers == 20
    await ann.do("32-28", game)
    assert club.turns(game) == ["32-28"]


async def test_a_loop_of_wrong_moves_dies_too(ann, game):
    answers = [await ann.do("32-23", game) for _ in range(45)]

    assert [each.says("silence-begins") for each in answers if each] == [False] * 39 + [True]


async def test_a_newcomer_can_be_challenged_again_after_an_abort(club, ann, bob):
    await ann.do(f"challenge draughts {bob.address}")
    await ann.do("abort", 1)
    await ann.do(f"challenge draughts {bob.address}")

    assert [each.game for each in bob.seen] == [1, 2]
    assert (await bob.do("accept", 1)).says("match-state", open=2)
    await bob.do("accept", 2)
    assert club.match(2).state == State.RUNNING


async def test_an_invitation_that_waited_follows_one_that_is_called_off(club, ann, bob):
    await ann.do(f"challenge draughts {bob.address}")
    await club.player("Cy").do(f"challenge chebache {bob.address}")
    await ann.do("abort", 1)

    assert [each.game for each in bob.seen] == [1, 2]


async def test_calling_off_is_no_way_to_flood_a_stranger(ann, bob):
    for game in range(1, 6):
        await ann.do(f"challenge draughts {bob.address}")
        await ann.do(f"abort {game}")

    assert len(bob.seen) == 3
