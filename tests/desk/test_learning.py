"""The courses, and trying a turn."""

import re

import pytest

import engine
from bot.courses import course
from bot.facts import typed, word
from bot.views.reader import Reader
from tests.engine.sentences import parts

FAMILIES = sorted({engine.find_game(name).family for name in engine.GAMES})
LESSONS = [lesson for family in FAMILIES for lesson in course(family)]


def text(lesson, part):
    return Reader().write(lesson.hint if part == "hint" else lesson.sentence(part))


async def reply(player, text):
    return await player.answer(player.latest(), text)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_has_its_answers_and_a_hint_wherever_one_can_go_wrong(lesson):
    verdicts = [lesson.is_solved_by(turn) for turn in lesson.start.turns(lesson.dice)]
    assert sum(verdicts) == len(lesson.answers)
    assert bool(text(lesson, "hint")) == (not all(verdicts))
    assert len(re.findall(r"\.(?: |$)", text(lesson, "teaching"))) == 2


@pytest.mark.parametrize("family", FAMILIES)
async def test_a_whole_course_with_slips_on_the_way(ann, family):
    """Three slips a lesson would be a mail loop, did the right answers not count."""
    await ann.write(f"learn {family}")
    for lesson in course(family):
        assert ann.latest().says(lesson.sentence("title").key)
        assert ann.latest().notice.board
        for slip in ("1-2", "1-3", "1-4"):
            assert (await reply(ann, slip)).says(lesson.sentence("task").key)
        assert (await reply(ann, lesson.answers[-1])).says("answer-right")
    assert ann.latest().says("course-first-game", game=word(family))
    assert not any(seen.position for seen in ann.seen)
    assert (await ann.write("32-28")).says("no-match-for")


async def test_an_answer_is_judged_by_its_result(ann):
    await ann.write("learn chebache")
    assert (await reply(ann, "S-5 4-6")).says(course("chebache")[0].hint.key)
    lesson = course("chebache")[0]
    with pytest.raises(engine.IllegalMoveError) as refusal:
        lesson.start.read("3-8 S-2", lesson.dice)
    await reply(ann, "3-8 S-2")
    told = list(parts(ann.latest().notice.paragraphs))
    assert refusal.value.cause in told
    assert refusal.value.sentence not in told  # which goes on to give a legal turn
    assert (await reply(ann, "Hello,\n[2 5]; s/2, 4/9.")).says("course-heading", number=2)
    assert (await reply(ann, "answer 10\\6 4/6")).says("course-heading", number=3)


async def test_showing_skipping_stopping_and_coming_back(club, ann):
    await ann.write("learn")
    assert (await reply(ann, "learn show")).says("course-solution", move="4-9 S-2")
    assert (await reply(ann, "Learn skip")).says("course-heading", number=2)
    club.restart()
    assert (await reply(ann, "learn chebache")).says("course-heading", number=2)
    assert (await reply(ann, "learn stop")).says("course-closed", number=2)
    assert (await reply(ann, "learn skip")).says("course-not-open")
    assert (await reply(ann, "learn chebache 9")).says("course-no-such-lesson", last=8)
    assert (await reply(ann, "learn chebache 8 skip")).says("course-ended")
    assert (await reply(ann, "learn chebach")).says("game-misspelt")


@pytest.mark.parametrize(
    ("game", "taught"),
    [("checkers", "draughts"), ("chebache-basic", "chebache")],
)
async def test_a_game_with_no_course_gets_that_of_its_family(ann, game, taught):
    heard = await ann.write(f"learn {game}")
    assert heard.says("course-of-family", title=engine.find_game(taught).title_sentence)
    assert heard.says("course-heading", number=1)


async def test_an_answer_to_a_lesson_stays_out_of_a_real_game(club, ann, bob):
    game = await club.begin(ann, bob)
    await ann.answer(ann.board(game), "learn draughts")
    old_link = "learn draughts 1 answer 32-28"
    assert (await reply(ann, "32-28")).says("course-real-game", number=game, move=typed("32-28"))
    await reply(ann, "learn stop")
    assert (await reply(ann, "32-28")).says("answer-no-course")
    assert (await ann.write("32-28")).says("answer-no-course")
    assert (await reply(ann, old_link)).says("answer-right")
    assert club.turns(game) == []

    await ann.do(f"game {game} 31-27")
    await bob.do("20-25", game)
    await ann.do("32-28")
    assert club.turns(game) == ["31-27", "20-25", "32-28"]


async def test_right_answers_under_a_forged_address_are_capped(club, ann):
    for _ in range(club.config.limits.mails_per_stranger + 1):
        await ann.write("learn draughts 1 answer 32-28")
    assert len(ann.seen) == club.config.limits.mails_per_stranger


async def test_only_the_player_on_turn_builds_a_turn_and_only_on_the_present_board(club, ann, bob):
    game = await club.begin(ann, bob)
    first = ann.board(game)
    assert (await bob.do("try", game)).says("move-out-of-turn", player=ann.named)
    assert (await ann.do("try 32-22", game)).says("draughts-no-diagonal")
    await ann.do("32-28", game)
    await bob.do("20-25", game)
    assert (await ann.answer(first, "try 31-27")).says("board-out-of-date")


@pytest.mark.parametrize("prose", ["Try again", "Try some tea.", "Answer soon!", "Learn more"])
async def test_prose_beside_a_move_is_no_command(club, ann, bob, prose):
    game = await club.begin(ann, bob)
    assert not (await ann.do(prose, game)).says("try-preview")
    await ann.do(f"32-28\n{prose}", game)
    assert club.turns(game) == ["32-28"]
