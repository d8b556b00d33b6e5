"""Commands for learning a game and trying a turn."""

from dataclasses import replace as with_fields

from msgspec.structs import replace

import engine
from bot import courses
from bot.commands import confirmation, exercises, match_lookup
from bot.commands.arguments import ANY_GAME, number, optional
from bot.commands.declaration import RUNNING, Argument, Role, Topic, command
from bot.commands.exercises import STEP, TRIED
from bot.commands.handlers import puzzles
from bot.commands.parsing.moves import split_run
from bot.commands.request import Request
from bot.courses import Lesson, Step, lesson_notices
from bot.facts import lines, typed, word
from bot.notice import Notice, Regarding, call, draft_actions
from bot.referee.context import RefusalError
from bot.referee.matches import play
from bot.referee.notices import match_notices
from bot.store.rows import State
from engine import Game, MoveError
from engine.sentence import Item, Sentence, joined


@command(
    "try",
    optional(TRIED),
    topic=Topic.STUDY,
    role=Role.PREVIEW,
    states=RUNNING,
    loose=True,
    private=True,
)
def try_turn(request: Request, move: str = "") -> None:
    context, match = request.context, request.match
    match_lookup.require_present_board(request)
    pieces = request.words.pattern(r",? %then% ").split(move)
    line = pieces if match.game.dice else [it for each in pieces for it in split_run(each, False)]
    if line[1:] or (move and context.mover(match) is not request.person):
        _try_line(request, line)
        return
    play.require_turn(context, match, request.person)
    with play.refusing_bad_moves(match):
        draft = match.position.draft(move, match.roll)
    board = match_notices.board(context, match, match.position.side)
    paragraphs = [Sentence("try-choose")]
    if draft.undo is not None:
        paragraphs = [Sentence("try-preview", move=draft.text)]
        board = replace(board, draft=draft.text)
    if draft.remarks:
        paragraphs.append(lines(draft.remarks))
    if draft.is_whole:
        paragraphs.append(Sentence("try-confirm", move=draft.text))
    notice = match_notices.note(match, *paragraphs)
    actions = draft_actions(draft, call("try"), call("move"))
    request.reply(replace(notice, board=board, actions=actions, passing=True))


def _try_line(request: Request, line: list[str]) -> None:
    """Several turns, or the opponent's. With dice, each turn after the first states its roll."""
    context, match = request.context, request.match
    position, roll, written = match.position, match.roll, list[str]()
    for text in line:
        before = position
        try:
            turn = before.read(text, roll)
        except MoveError as error:
            facts: dict[str, Item] = {
                "move": typed(text),
                "line": " ".join(written),
                "reason": error.sentence,
            }
            raise RefusalError("if-illegal", None, turns=len(written), **facts) from None
        position, roll = before.play(turn), ()
        written.append(before.write(turn))
    board = match_notices.board(context, match, match.side_of(request.person))
    dice = turn.roll if match.game.dice else ()
    board = replace(board, position=before.snapshot(), dice=dice, draft=written[-1])
    notice = match_notices.note(match, Sentence("try-preview", move=" ".join(written)))
    request.reply(replace(notice, board=board, passing=True))


@command(
    "learn",
    with_fields(ANY_GAME, pattern=exercises.game_before(STEP.pattern)),
    Argument("lesson", "about-lesson", r"\d{1,3}", number, optional=True),
    STEP,
    optional(TRIED),
    topic=Topic.BASICS,
    loose=True,
    private=True,
)
def learn(
    request: Request,
    game: Game | None = None,
    lesson: int | None = None,
    step: Step | None = None,
    move: str = "",
) -> None:
    if step and not game and not courses.open_lesson(request.person):
        raise RefusalError("course-not-open")
    chosen, news = _choose(request, game, lesson)
    if step == Step.STOP:
        closed = Sentence("course-closed", game=word(chosen.family), number=chosen.number)
        _close(request, chosen, closed)
    elif step == Step.SKIP:
        _go_on(request, chosen)
    elif step == Step.ANSWER:
        _judge(request, chosen, move)
    elif step == Step.SHOW:
        _remember(request, chosen.family, chosen.number)
        request.reply(lesson_notices.solution(chosen))
    else:
        _ask(request, chosen, *news, tried=move)


@command(
    "answer", with_fields(TRIED, help="about-answer"), topic=Topic.STUDY, loose=True, private=True
)
def answer(request: Request, move: str) -> None:
    regarding = request.message.regarding
    if asked := courses.open_puzzle(request.person, regarding):
        puzzles.judge(request, asked, move, *_real_game(request, move))
        return
    lesson = None if regarding.puzzle else courses.open_lesson(request.person, regarding.lesson)
    if lesson:
        _judge(request, lesson, move, *_real_game(request, move))
        return
    told = Sentence("answer-no-course"), *(_real_game(request, move) or [Sentence("course-how")])
    request.reply(Notice(Sentence("subject-your-message"), told, regarding=Regarding(lesson=1)))


def _choose(request: Request, game: Game | None, wanted: int | None) -> tuple[Lesson, list[Item]]:
    """The lesson that is meant, and why, where that is not plain."""
    game = game or engine.find_game(request.person.course or engine.GAMES[0])
    lessons = courses.course(game.family)
    news: list[Item] = []
    if game.name != game.family:
        taught = engine.find_game(game.family).title_sentence
        news.append(Sentence("course-of-family", title=taught, game=word(game.name)))
    if wanted is not None:
        if not 1 <= wanted <= len(lessons):
            raise RefusalError("course-no-such-lesson", last=len(lessons))
        return lessons[wanted - 1], news
    reached = courses.open_lesson(request.person)
    if reached and reached in lessons[1:]:
        return reached, [*news, Sentence("course-resumed", game=word(game.family))]
    return lessons[0], news


def _judge(request: Request, lesson: Lesson, move: str, *notes: Item) -> None:
    start = lesson.start
    try:
        turn = start.read(move, lesson.dice)
    except MoveError as error:
        # The engine's example is legal, but a learner would take it for the answer.
        _ask(request, lesson, error.cause, *notes)
        return
    described = start.description(turn)
    if not lesson.is_solved_by(turn):
        _ask(request, lesson, joined([Sentence("answer-wrong"), described]), lesson.hint, *notes)
        return
    # Without proof of the sender, right answers would be a way round the caps on mail to strangers.
    request.changed_something = confirmation.is_proven(request)
    _go_on(request, lesson, joined([Sentence("answer-right"), described, lesson.moral]), *notes)


def _go_on(request: Request, lesson: Lesson, *news: Item) -> None:
    if lesson.following:
        _ask(request, lesson.following, *news)
    else:
        _close(request, lesson, *news, Sentence("course-ended"))


def _ask(request: Request, lesson: Lesson, *news: Item, tried: str = "") -> None:
    _remember(request, lesson.family, lesson.number)
    advice = joined([exercises.how_to_answer(request), Sentence("course-commands")])
    request.reply(lesson_notices.question(lesson, news, advice, tried))


def _close(request: Request, lesson: Lesson, *news: Item) -> None:
    """End the course. A player's next move has to name its game, as it may be a late answer."""
    playing = request.context.matches_of(request.person, State.RUNNING, most=1)
    _remember(request, lesson.family if playing else "", 0)
    request.reply(lesson_notices.farewell(lesson, *news, *_real_game(request, "")))


def _remember(request: Request, course: str, lesson: int) -> None:
    person = request.person
    person.course, person.lesson, person.puzzle = course, lesson, 0
    request.context.store.people.save(person)


def _real_game(request: Request, move: str) -> list[Item]:
    """How to play the move in a game, for someone who has one."""
    context, person = request.context, request.person
    matches = context.matches_of(person, State.RUNNING)
    if not matches:
        return []
    match = max(
        matches, key=lambda each: (each.game.is_notation(move), context.mover(each).id == person.id)
    )
    shown = typed(move) if move else Sentence("usage-name", argument="move")
    return [Sentence("course-real-game", number=match.id, move=shown)]
