"""What a learner is shown. Every button names its lesson, so none can be taken for a real move."""

from msgspec.structs import replace

from bot.courses.exercise import Exercise, Step
from bot.courses.lessons import Lesson
from bot.facts import lines, word
from bot.notice import Action, Board, Notice, button, draft_actions
from engine.sentence import Item, Sentence, joined


def question(asked: Exercise, news: tuple[Item, ...], advice: Item, tried: str = "") -> Notice:
    """The exercise, or an answer that is being put together, between the news and the advice."""
    draft, task, board = asked.start.draft(tried, asked.dice), asked.task, asked.board
    if asked.dice:
        task = joined([Sentence("roll-yours", first=asked.dice[0], second=asked.dice[1]), task])
    if draft.undo is None:
        heading = [] if asked.heading == asked.subject else [asked.heading]
        told = [lines([*heading, asked.teaching]), task, advice]
    else:
        key = "course-draft-whole" if draft.is_whole else "course-draft"
        told, board = [task, Sentence(key, move=draft.text)], replace(board, draft=draft.text)
    actions = (
        *draft_actions(draft, asked.call(Step.TRY), asked.call(Step.ANSWER)),
        Action(Sentence("button-show-answer"), asked.call(Step.SHOW)),
        Action(Sentence("button-skip"), asked.call(Step.SKIP)),
        Action(Sentence("button-stop"), asked.call(Step.STOP)),
    )
    return _notice(asked, (*news, *told), board, actions)


def solution(lesson: Lesson) -> Notice:
    answer = lesson.answers[0]
    described = lesson.start.description(lesson.start.read(answer, lesson.dice))
    told = (
        joined([Sentence("course-solution", move=answer), described]),
        Sentence("course-practise"),
    )
    actions = (
        Action(Sentence("button-go-on"), lesson.call(Step.SKIP)),
        Action(Sentence("button-do-it-myself"), lesson.call()),
    )
    return _notice(lesson, told, replace(lesson.board, draft=answer), actions)


def farewell(lesson: Lesson, *news: Item) -> Notice:
    offer = Sentence("course-first-game", game=word(lesson.family))
    play = button("button-play-computer", "challenge", game=lesson.family, opponent="computer easy")
    return _notice(lesson, (*news, offer), None, (play,))


def _notice(
    asked: Exercise, told: tuple[Item, ...], board: Board | None, actions: tuple[Action, ...]
) -> Notice:
    return Notice(
        asked.subject,
        tuple(filter(None, told)),
        board=board,
        actions=actions,
        regarding=asked.regarding,
        passing=board is not None,
    )
