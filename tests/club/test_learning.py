"""The courses, and trying a turn, by mail."""

import re
from urllib.parse import unquote

import pytest

import engine
from bot.courses import course
from bot.views.reader import Reader

FAMILIES = sorted({engine.find_game(name).family for name in engine.GAMES})
LESSONS = [lesson for family in FAMILIES for lesson in course(family)]


def text(lesson, part):
    return Reader().write(lesson.hint if part == "hint" else lesson.sentence(part))


def links(seen):
    """What each link in the HTML would write, by its label."""
    html = seen.source.get_body("html").get_content()
    found = re.findall(r'body=([^"]*)"[^>]*>([^<]*)</a>', html)
    return {label: unquote(body).splitlines()[0] for body, label in found}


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
        assert text(lesson, "title") in ann.latest().text
        assert "board.png" in ann.latest().files
        for slip in ("1-2", "1-3", "1-4"):
            assert text(lesson, "task") in await reply(ann, slip)
        assert "Right!" in await reply(ann, lesson.answers[-1])
    assert f"challenge {family} computer easy" in ann.latest().text
    assert not any(seen.fact("Position") for seen in ann.seen)
    assert "You have no game" in await ann.write("32-28")


async def test_an_answer_is_judged_by_its_result(ann):
    await ann.write("learn chebache")
    assert text(course("chebache")[0], "hint")[:30] in await reply(ann, "S-5 4-6")
    assert "You have no piece on your 3" in await reply(ann, "3-8 S-2")
    assert "turn that works" not in ann.latest().text
    assert "Lesson 2 of 8" in await reply(ann, "Hello,\n[2 5]; s/2, 4/9.")
    assert "Lesson 3 of 8" in await reply(ann, "answer 10\\6 4/6")


async def test_showing_skipping_stopping_and_coming_back(club, ann):
    await ann.write("learn")
    assert "The answer is 4-9 S-2" in await reply(ann, "learn show")
    assert "Lesson 2 of 8" in await reply(ann, "Learn skip")
    await club.restart()
    assert "Lesson 2 of 8" in await reply(ann, "learn chebache")
    assert '"learn chebache 2" takes it up' in await reply(ann, "learn stop")
    assert "No course is open" in await reply(ann, "learn skip")
    assert "lessons 1 to 8" in await reply(ann, "learn chebache 9")
    assert "end of the course" in await reply(ann, "learn chebache 8 skip")
    assert "Did you mean" in await reply(ann, "learn chebach")


@pytest.mark.parametrize(
    ("game", "taught"),
    [("checkers", "International draughts"), ("chebache-basic", "Chebache")],
)
async def test_a_game_with_no_course_gets_that_of_its_family(ann, game, taught):
    heard = await ann.write(f"learn {game}")
    assert f"This course teaches {taught}" in heard
    assert "Lesson 1 of" in heard


async def test_an_answer_to_a_lesson_stays_out_of_a_real_game(club, ann, bob):
    game = await club.begin(ann, bob)
    await ann.answer(ann.board(game), "learn draughts")
    old_link = "learn draughts 1 answer 32-28"
    assert f'name it: "game {game} 32-28"' in await reply(ann, "32-28")
    await reply(ann, "learn stop")
    assert "no course is open" in await reply(ann, "32-28")
    assert "no course is open" in await ann.write("32-28")
    assert "Right!" in await reply(ann, old_link)
    assert club.turns(game) == []

    await ann.do(f"game {game} 31-27")
    await bob.do("20-25", game)
    await ann.do("32-28")
    assert club.turns(game) == ["31-27", "20-25", "32-28"]


@pytest.mark.parametrize("channel", ["mail", "discord"])
async def test_a_reply_to_a_lesson_is_no_move_long_after_the_course(servers, channel):
    club = await servers(**{channel: True})
    await club.start()
    enter = club.by_mail if channel == "mail" else club.on_discord
    ann, bob = enter("Ann"), enter("Bob")
    await ann.do("learn draughts")
    lesson = ann.latest()
    await ann.do("learn stop")
    game = await club.begin(ann, bob)
    assert f"game {game} 32-28" in await ann.answer(lesson, "32-28")
    assert club.turns(game) == []


async def test_right_answers_under_a_forged_address_are_capped(club, ann):
    for _ in range(club.config.limits.mails_per_stranger + 1):
        await ann.write("learn draughts 1 answer 32-28")
    assert len(ann.seen) == club.config.limits.mails_per_stranger


async def test_trying_a_turn_and_confirming_it_by_its_links(club, ann, bob):
    game = await club.begin(ann, bob, "chebache")
    before = len(bob.seen)
    await ann.answer(ann.board(game), "try")
    while "Confirm" not in (offered := links(ann.latest())):
        assert "Dice left" in ann.latest().text
        assert "Not played yet" in await reply(ann, next(iter(offered.values())))
        assert not ann.latest().fact("Position")
    assert (club.turns(game), len(bob.seen)) == ([], before)
    await reply(ann, offered["Confirm"])
    assert offered["Confirm"] in club.turns(game)[0]


async def test_only_the_player_on_turn_may_try_and_only_on_the_present_board(club, ann, bob):
    game = await club.begin(ann, bob)
    first = ann.board(game)
    assert "It is Ann's turn" in await bob.do("try 19-23", game)
    assert "No diagonal leads" in await ann.do("try 32-22", game)
    await ann.do("32-28", game)
    await bob.do("20-25", game)
    assert "out of date" in await ann.answer(first, "try 31-27")


@pytest.mark.parametrize("prose", ["Try again", "Try some tea.", "Answer soon!", "Learn more"])
async def test_prose_beside_a_move_is_no_command(club, ann, bob, prose):
    game = await club.begin(ann, bob)
    assert "preview" not in await ann.do(prose, game)
    await ann.do(f"32-28\n{prose}", game)
    assert club.turns(game) == ["32-28"]
