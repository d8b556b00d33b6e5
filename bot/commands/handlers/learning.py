"""Commands for learning a game and trying a turn."""

from msgspec.structs import replace

import engine
from bot import courses
from bot.commands import confirmation, match_lookup
from bot.commands.declaration import COMMANDS, RUNNING, Argument, Topic, command
from bot.commands.parsing.parser import Instruction
from bot.commands.parsing.terms import game_named
from bot.commands.request import Request
from bot.courses import Lesson, lesson_notices
from bot.notice import Notice, Regarding, draft_actions
from bot.referee.context import RefusalError
from bot.referee.matches import play
from bot.referee.notices import match_notices
from bot.store.rows import State
from engine import MoveError

# What begins like notation, so that "Try again" stays prose.
_TURN = r"(?:[\d\[]|[a-h][1-8]|[wb]:|k{1,2} ?[(\d]|(?:k ?)?s(?:tart)?(?:\b|x)|pass\b).*"
_STEP = rf"(?:show|skip|stop|try(?: {_TURN})?|answer {_TURN})"


@command(
    "try",
    Argument("move", "A whole turn or its beginning, such as 2-7", _TURN, optional=True),
    topic=Topic.STUDY,
    states=RUNNING,
    example="try 2-7",
    aliases=("try:",),
    loose=True,
    private=True,
)
def try_turn(request: Request, move: str = "") -> None:
    """Preview a turn, or part of one, without playing it. `try` alone builds one by tapping."""
    context, match = request.context, request.match
    match_lookup.require_present_board(request, Instruction(COMMANDS["try"], {}, "try"))
    play.require_turn(context, match, request.person)
    with play.refusing_bad_moves(match):
        draft = match.position.draft(move, match.roll)
    board = match_notices.board(context, match, match.position.side)
    if draft.undo is None:
        opening = "Choose your move. Nothing is played until you confirm it."
    else:
        opening = f"Not played yet: this is only a preview of `{draft.text}`."
        board = replace(board, draft=draft.text)
    paragraphs = [opening]
    if draft.remarks:
        paragraphs.append("\n".join(map(str, draft.remarks)))
    if draft.is_whole:
        paragraphs.append(f"To play it, tap Confirm or send `{draft.text}`.")
    notice = match_notices.note(context, match, *paragraphs)
    actions = draft_actions(draft, "try", draft.text)
    request.reply(replace(notice, board=board, actions=actions, passing=True))


@command(
    "learn",
    Argument("game", "Which game", rf"(?!{_STEP}\b)[a-z][\w-]*", True, engine.GAMES),
    Argument("lesson", "Which lesson, such as 3", r"\d{1,3}", optional=True),
    Argument("step", "show (the answer), skip or stop", _STEP, optional=True),
    topic=Topic.BASICS,
    example="learn chebache",
    loose=True,
    private=True,
)
def learn(request: Request, game: str = "", lesson: str = "", step: str = "") -> None:
    """Learn a game in five minutes, move by move."""
    verb, _, typed = step.lower().partition(" ")
    if verb and not game and not courses.open_lesson(request.person):
        raise RefusalError("No course is open. `learn chebache` or `learn draughts` begins one.")
    chosen, news = _choose(request, game, lesson)
    if verb == "stop":
        back = f"The course is closed. `{lesson_notices.command_for(chosen)}` takes it up again."
        _close(request, chosen, back)
    elif verb == "skip":
        _go_on(request, chosen)
    elif verb == "answer":
        _judge(request, chosen, typed)
    elif verb == "show":
        _remember(request, chosen.family, chosen.number)
        request.reply(lesson_notices.solution(chosen))
    else:
        _ask(request, chosen, *news, tried=typed)


@command(
    "answer",
    Argument("move", "Your answer, such as 32-28 or S-5 8-6", _TURN),
    topic=Topic.STUDY,
    example="answer 32-28",
    loose=True,
    private=True,
)
def answer(request: Request, move: str) -> None:
    """Answer a lesson. While a course is open, the move alone is enough."""
    lesson = courses.open_lesson(request.person, request.message.regarding.lesson)
    if lesson:
        _judge(request, lesson, move, *_real_game(request, move))
        return
    words = "I took that for the answer to a lesson, but no course is open, so nothing was played."
    ways = _real_game(request, move) or ["`learn` begins a course."]
    request.reply(Notice("Your message", (words, *ways), regarding=Regarding(lesson=1)))


def _choose(request: Request, game: str, number: str) -> tuple[Lesson, list[str]]:
    """The lesson that is meant, and why, where that is not plain."""
    wanted = game_named(game or request.person.course or engine.GAMES[0])
    lessons, news = courses.course(wanted.family), []
    if wanted.name != wanted.family:
        taught = engine.find_game(wanted.family).title
        news.append(f"This course teaches {taught}. `rules {wanted.name}` shows what differs.")
    if number:
        if not 1 <= int(number) <= len(lessons):
            raise RefusalError(f"That course has lessons 1 to {len(lessons)}.")
        return lessons[int(number) - 1], news
    reached = courses.open_lesson(request.person)
    if reached and reached in lessons[1:]:
        return reached, [*news, f"You had got this far. `learn {wanted.family} 1` starts afresh."]
    return lessons[0], news


def _judge(request: Request, lesson: Lesson, typed: str, *mentioned_moves: str) -> None:
    start = lesson.start
    try:
        turn = start.read(typed, lesson.dice)
    except MoveError as error:
        # The engine's example is legal, but a learner would take it for the answer.
        _ask(request, lesson, str(error.cause), *mentioned_moves)
        return
    if not lesson.is_solved_by(turn):
        verdict = f"That is legal, but not what is asked. {start.describe(turn)}"
        _ask(request, lesson, verdict, lesson.hint, *mentioned_moves)
        return
    # Without proof of the sender, right answers would be a way round the caps on mail to strangers.
    request.changed_something = confirmation.is_proven(request)
    _go_on(request, lesson, f"Right! {start.describe(turn)} {lesson.moral}", *mentioned_moves)


def _go_on(request: Request, lesson: Lesson, *news: str) -> None:
    if lesson.following:
        _ask(request, lesson.following, *news)
    else:
        _close(request, lesson, *news, "That is the end of the course.")


def _ask(request: Request, lesson: Lesson, *news: str, tried: str = "") -> None:
    _remember(request, lesson.family, lesson.number)
    how = "Reply with your move."
    if request.message.venue:
        how = "Choose below, or use `/answer`: a move typed in a game's thread is played there."
    advice = f"{how} `learn show` gives the answer, `learn skip` goes on, and `learn stop` ends."
    request.reply(lesson_notices.question(lesson, news, advice, tried))


def _close(request: Request, lesson: Lesson, *news: str) -> None:
    """A late answer must not land in a game, so a player's next move has to name theirs."""
    playing = request.context.matches_of(request.person, State.RUNNING, most=1)
    _remember(request, lesson.family if playing else "", 0)
    request.reply(lesson_notices.farewell(lesson, *news, *_real_game(request, "MOVE")))


def _remember(request: Request, course: str, lesson: int) -> None:
    person = request.person
    person.course, person.lesson = course, lesson
    request.context.store.people.save(person)


def _real_game(request: Request, move: str) -> list[str]:
    """How to play the move in a game, for someone who has one."""
    context, person = request.context, request.person
    matches = context.matches_of(person, State.RUNNING)
    if not matches:
        return []
    match = max(
        matches, key=lambda each: (each.game.is_notation(move), context.mover(each).id == person.id)
    )
    return [f"To move in a real game, answer its board or name it: `game {match.id} {move[:60]}`."]
