"""What a learner is shown. Every button names its lesson, so none can be taken for a real move."""

import engine
from bot.courses.lessons import Lesson, course
from bot.notice import Action, Board, Notice, Regarding, draft_actions


def command_for(lesson: Lesson) -> str:
    return f"learn {lesson.family} {lesson.number}"


def question(lesson: Lesson, news: tuple[str, ...], advice: str, tried: str = "") -> Notice:
    """The lesson, or an answer that is being put together, between the news and the advice."""
    start, this = lesson.start, command_for(lesson)
    draft = start.draft(tried, lesson.dice)
    roll = " and ".join(map(str, lesson.dice))
    task = (roll and f"You rolled {roll}. ") + lesson.task
    if draft.undo is None:
        words = [f"{_heading(lesson)}\n{lesson.teaching}", task, advice]
    else:
        now = "Confirm it if that is your answer." if draft.is_whole else "Choose what follows."
        words = [task, f"So far: `{draft.text}`. {now}"]
    board = _board(lesson, None if draft.undo is None else draft.text)
    actions = (
        *draft_actions(draft, f"{this} try", f"{this} answer {draft.text}"),
        Action("Show the answer", f"{this} show"),
        Action("Skip", f"{this} skip"),
        Action("Stop", "learn stop"),
    )
    return _notice(lesson, (*news, *words), board, actions)


def solution(lesson: Lesson) -> Notice:
    this, answer = command_for(lesson), lesson.answers[0]
    told = lesson.start.describe(lesson.start.read(answer, lesson.dice))
    words = (
        f"The answer is `{answer}`. {told}",
        "Send it yourself for practice, or `learn skip` to go on.",
    )
    actions = (Action("Go on", f"{this} skip"), Action("Do it myself", this))
    return _notice(lesson, words, _board(lesson, answer), actions)


def farewell(lesson: Lesson, *news: str) -> Notice:
    first_game = f"challenge {lesson.family} computer easy"
    offer = (
        f"`{first_game}` starts a game that you can win. In a game, `try` shows what a turn would "
        f"do before you play it, and `rules {lesson.family}` has the rules on one page."
    )
    return _notice(lesson, (*news, offer), None, (Action("Play the computer", first_game),))


def _heading(lesson: Lesson) -> str:
    return f"Lesson {lesson.number} of {len(course(lesson.family))}: {lesson.title}"


def _board(lesson: Lesson, draft: str | None) -> Board:
    start = lesson.start
    return Board(lesson.family, str(start), start.side, lesson.dice, draft=draft)


def _notice(
    lesson: Lesson, words: tuple[str, ...], board: Board | None, actions: tuple[Action, ...]
) -> Notice:
    return Notice(
        f"Learning {engine.find_game(lesson.family).title}",
        tuple(filter(None, words)),
        board=board,
        actions=actions,
        regarding=Regarding(lesson=lesson.number),
        passing=board is not None,
    )
