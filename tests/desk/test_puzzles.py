"""Puzzles: solving one, and getting one a day."""

import pytest

from bot.courses.puzzles import PuzzleTurn
from bot.notice import Regarding
from engine import puzzles
from tests.support.puzzles import choices, right, with_choices, wrong


async def reply(player, text):
    return await player.answer(player.latest(), text)


def shown(player):
    return puzzles.by_number()[player.latest().notice.regarding.puzzle]


@pytest.mark.parametrize(("game", "count"), [("draughts", 1), ("draughts", 2), ("chebache", 1)])
async def test_a_puzzle_costs_a_mail_for_each_choice_and_each_slip(ann, game, count):
    puzzle = with_choices(count, game)
    await ann.write(f"puzzle {puzzle.number}")
    for asked in choices(puzzle):
        assert ann.latest().notice.board.position == str(asked.start)
        assert (await reply(ann, wrong(asked))).says("puzzle-wrong")
        await reply(ann, right(asked))
    assert ann.latest().says("puzzle-solved")
    assert len(ann.seen) == 1 + 2 * count
    assert (await ann.write("32-28")).says("no-match-for")


async def test_a_whole_line_is_an_answer_and_so_is_one_that_repeats_the_reply(ann):
    puzzle = with_choices(2)
    first, second = choices(puzzle)
    await ann.write(f"puzzle {puzzle.number}")
    question = ann.latest()
    for text in ("answer {}", "1. {}", "{}"):
        heard = await ann.answer(question, text.format(" ".join(puzzle.line)))
        assert heard.says("puzzle-solved"), text
    astray = " ".join([*puzzle.line[: second.played], wrong(second)])
    assert (await ann.answer(question, f"answer {astray}")).says("puzzle-wrong")
    assert ann.latest().notice.regarding == second.regarding
    repeated = f"Your move: {second.board.turn}\nMy move: {right(second)}"
    assert (await reply(ann, repeated)).says("puzzle-solved")
    assert (await ann.answer(question, right(first))).says("answer-right")


async def test_each_gets_the_next_of_the_game_that_they_last_asked_for(club, ann):
    first, second, third, *_ = puzzles.of_game("russian")
    await ann.write("puzzle russian")
    assert shown(ann) == first
    await reply(ann, "puzzle skip")
    assert shown(ann) == second
    club.restart()
    assert (await reply(ann, "puzzle show")).says("puzzle-line", line=" ".join(second.line))
    await ann.write("Puzzle")
    assert shown(ann) == third
    assert (await ann.write("puzzle stop")).says("puzzle-closed")
    assert (await ann.write("puzzle show")).says("puzzle-not-open")
    assert (await ann.write("puzzle 9999")).says("puzzle-unknown")
    assert (await ann.write("puzzle rusian")).says("game-misspelt")
    assert (await ann.write(f"puzzle chebache {first.number}")).says("puzzle-of-other-game")
    assert (await ann.do("Puzzle please")).says("puzzle-side")


async def test_an_answer_goes_to_what_it_answers_and_never_to_a_game(club, ann, bob):
    game, puzzle = await club.begin(ann, bob), with_choices(1)
    await ann.write("learn draughts")
    lesson = ann.latest()
    await ann.write(f"puzzle {puzzle.number}")
    question = ann.latest()
    assert (await ann.write("31-26")).says("course-real-game", number=game)
    assert (await ann.answer(lesson, "32-28")).says("course-heading", number=2)
    assert (await ann.answer(question, puzzle.line[0])).says("puzzle-solved")
    await reply(ann, "32-28")
    assert club.turns(game) == []
    await ann.answer(ann.board(game), "32-28")
    assert club.turns(game) == ["32-28"]


def test_a_token_has_room_for_every_puzzle():
    last = PuzzleTurn(puzzles.by_number()[max(puzzles.by_number())], 2).regarding
    assert Regarding.from_numbers(*last.numbers) == last
    assert max(last.numbers) < 10**6


@pytest.mark.parametrize("words", ["daily puzzle", "puzzle daily", "daily-puzzle"])
async def test_one_mail_a_day_until_it_is_ended(club, ann, bob, words):
    assert (await ann.do(f"{words} draughts")).says("daily-puzzle-on")
    await bob.do("daily puzzle draughts")
    before, seen = len(ann.seen), [shown(ann)]
    for _ in range(6):
        await club.wait(days=0.5)
        seen.append(shown(ann))
        assert shown(bob) == shown(ann)
    assert (len(ann.seen) - before, len(set(seen))) == (3, 4)
    await club.go_down(days=5)
    await club.wait(days=0)
    assert len(ann.seen) - before == 4
    assert not (await reply(ann, shown(ann).line[0])).says("puzzle-wrong")
    for attempt in ("puzzle stop", "puzzles off"):
        assert (await reply(ann, attempt)).says("daily-puzzle-how-to-end")
    assert (await reply(ann, f"{words} off")).says("daily-puzzle-off")
    await club.wait(days=2)
    assert ann.latest().says("daily-puzzle-off")


async def test_a_forged_mail_orders_nothing_and_stop_or_forget_ends_it(club, ann, bob):
    await ann.write("daily puzzle draughts")
    assert not club.store.daily_puzzles.all()
    await reply(ann, "yes")
    await bob.do("daily puzzle chebache")
    await ann.do("stop")
    await bob.do("forget me")
    before = len(ann.seen + bob.seen)
    await club.wait(days=1)
    assert len(ann.seen + bob.seen) == before
    assert len(club.store.daily_puzzles.all()) == 1


async def test_in_a_chat_a_bare_answer_to_the_daily_puzzle_is_not_played(club, bob):
    dee = club.on_discord("Dee")
    await dee.do("daily puzzle draughts")
    game = await club.begin(dee, bob)
    await dee.do("puzzle stop")
    await club.wait(days=1)
    assert (await dee.write("32-28")).says("course-real-game", number=game)
    assert club.turns(game) == []


async def test_a_daily_puzzle_that_was_not_sent_takes_no_move(club, bob):
    dee = club.on_discord("Dee")
    await dee.do("daily puzzle draughts")
    game = await club.begin(dee, bob)
    await dee.do("puzzle stop")
    await dee.do("stop")
    await club.wait(days=1)
    await dee.write("32-28")
    assert club.turns(game) == ["32-28"]
