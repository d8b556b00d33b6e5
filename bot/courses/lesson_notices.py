"""What a learner is shown. Every button names its lesson, so none can be taken for a real move."""

import engine
from bot.courses.lessons import Lesson, course
from bot.facts import lines, word
from bot.notice import Action, Board, Call, Notice, Regarding, button, call, draft_actions
from engine.sentence import Item, Sentence, joined


def question(lesson: Lesson, news: tuple[Item, ...], advice: Item, tried: str = "") -> Notice:
    """The lesson, or an answer that is being put together, between the news and the advice."""
    draft, task = lesson.start.draft(tried, lesson.dice), lesson.sentence("task")
    if lesson.dice:
        task = joined([Sentence("roll-yours", first=lesson.dice[0], second=lesson.dice[1]), task])
    if draft.undo is None:
        told = [lines([_heading(lesson), lesson.sentence("teaching")]), task, advice]
    else:
        key = "course-draft-whole" if draft.is_whole else "course-draft"
        told = [task, Sentence(key, move=draft.text)]
    board = _board(lesson, None if draft.undo is None else draft.text)
    actions = (
        *draft_actions(draft, _step(lesson, "try"), _step(lesson, "answer")),
        Action(Sentence("button-show-answer"), _step(lesson, "show")),
        Action(Sentence("button-skip"), _step(lesson, "skip")),
        button("button-stop", "learn", step="stop"),
    )
    return _notice(lesson, (*news, *told), board, actions)


def solution(lesson: Lesson) -> Notice:
    answer = lesson.answers[0]
    described = lesson.start.description(lesson.start.read(answer, lesson.dice))
    told = (
        joined([Sentence("course-solution", move=answer), described]),
        Sentence("course-practise"),
    )
    actions = (
        Action(Sentence("button-go-on"), _step(lesson, "skip")),
        Action(Sentence("button-do-it-myself"), _step(lesson, "")),
    )
    return _notice(lesson, told, _board(lesson, answer), actions)


def farewell(lesson: Lesson, *news: Item) -> Notice:
    offer = Sentence("course-first-game", game=word(lesson.family))
    play = button("button-play-computer", "challenge", game=lesson.family, opponent="computer easy")
    return _notice(lesson, (*news, offer), None, (play,))


def _step(lesson: Lesson, step: str) -> Call:
    return call("learn", game=lesson.family, lesson=lesson.number, step=step)


def _heading(lesson: Lesson) -> Sentence:
    last, title = len(course(lesson.family)), lesson.sentence("title")
    return Sentence("course-heading", number=lesson.number, last=last, title=title)


def _board(lesson: Lesson, draft: str | None) -> Board:
    start = lesson.start
    return Board(lesson.family, str(start), start.side, lesson.dice, draft=draft)


def _notice(
    lesson: Lesson, told: tuple[Item, ...], board: Board | None, actions: tuple[Action, ...]
) -> Notice:
    return Notice(
        Sentence("subject-course", title=engine.find_game(lesson.family).title_sentence),
        tuple(filter(None, told)),
        board=board,
        actions=actions,
        regarding=Regarding(lesson=lesson.number),
        passing=board is not None,
    )
