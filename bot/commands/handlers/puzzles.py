"""Commands for puzzles. The answer to one comes by `answer`, as for a lesson."""

from dataclasses import replace as with_fields

import engine
from bot import courses
from bot.clock import DAY
from bot.commands import confirmation, exercises
from bot.commands.arguments import ANY_GAME, GAME, game_named, number, optional
from bot.commands.declaration import Argument, Audience, Effect, Topic, command
from bot.commands.exercises import STEP, TRIED
from bot.commands.parsing.moves import split_run
from bot.commands.request import Request
from bot.courses import Step, daily_puzzles, lesson_notices, puzzle_notices, puzzles
from bot.courses.puzzles import PuzzleTurn
from bot.locales import Vocabulary
from bot.referee import venues
from bot.referee.context import RefusalError
from bot.referee.notices import outbox
from bot.store.rows import DailyPuzzle, State
from engine import Game, MoveError
from engine.puzzles import of_game
from engine.sentence import Item, Sentence, joined


def _game(text: str, words: Vocabulary) -> Game | None:
    if words.which(text, ["off"]):
        raise RefusalError("daily-puzzle-how-to-end")
    return None if words.which(text, ["please"]) else game_named(text, words)


@command(
    "puzzle",
    with_fields(ANY_GAME, pattern=exercises.game_before(f"{STEP.pattern}|%daily%"), read=_game),
    Argument("puzzle", "about-puzzle", r"[#№]?\d{1,4}", number, optional=True),
    STEP,
    optional(TRIED),
    topic=Topic.STUDY,
    loose=True,
    private=True,
)
def puzzle(
    request: Request,
    game: Game | None = None,
    puzzle: int | None = None,
    step: Step | None = None,
    move: str = "",
) -> None:
    asked = _choose(request, game, puzzle, is_under_way=bool(step or move))
    if step == Step.STOP:
        puzzles.remember(request.context, request.person, None)
        gets_daily = request.context.store.daily_puzzles.of(request.person.id)
        advice = [Sentence("daily-puzzle-how-to-end")] if gets_daily else []
        request.reply(puzzle_notices.closed(asked, Sentence("puzzle-closed"), *advice))
    elif step == Step.SKIP:
        _ask(request, _next(request, asked.start.game))
    elif step == Step.SHOW:
        puzzles.remember(request.context, request.person, None)
        request.reply(puzzle_notices.solution(asked.puzzle))
    elif move and step != Step.TRY:
        judge(request, asked, move)
    else:
        _ask(request, asked, tried=move)


def _choose(
    request: Request, game: Game | None, wanted: int | None, is_under_way: bool
) -> PuzzleTurn:
    present = courses.open_puzzle(request.person, request.message.regarding)
    if present and is_under_way and wanted in (None, present.puzzle.number):
        return _afresh_if_over(present)
    if wanted is not None:
        if not (found := puzzles.turn_of(wanted)):
            raise RefusalError("puzzle-unknown", number=wanted)
        if game and game.name != found.puzzle.game:
            title = found.start.game.title_sentence
            raise RefusalError("puzzle-of-other-game", number=wanted, title=title)
        return found
    if is_under_way:
        raise RefusalError("puzzle-not-open")
    return _next(request, game or _usual_game(request))


def _afresh_if_over(asked: PuzzleTurn) -> PuzzleTurn:
    return PuzzleTurn(asked.puzzle) if asked.is_over else asked


def _usual_game(request: Request) -> Game:
    """That of what they answer; else of their last puzzle, or of their latest game."""
    context, person, regarding = request.context, request.person, request.message.regarding
    if answered := puzzles.turn_of(regarding.puzzle):
        return answered.start.game
    if match := context.store.matches.get(regarding.match):
        return match.game
    played = (each.game.name for each in context.matches_of(person, *State, most=1))
    return engine.find_game([*reversed(person.last_puzzles), *played, *engine.GAMES][0])


def _with_puzzles(game: Game) -> Game:
    if not of_game(game.name):
        raise RefusalError("puzzle-none", title=game.title_sentence)
    return game


def _next(request: Request, game: Game) -> PuzzleTurn:
    person = request.person
    following = puzzles.next_for(person, _with_puzzles(game))
    person.last_puzzles.pop(game.name, None)  # so that the latest stands last
    person.last_puzzles[game.name] = following.number
    return PuzzleTurn(following)


def judge(request: Request, asked: PuzzleTurn, move: str, *notes: Item) -> None:
    asked = _afresh_if_over(asked)
    texts = [move] if asked.dice else [*request.call.repeats, *split_run(move, False)]
    played, wrong = asked.check(texts)
    if wrong:
        asked = PuzzleTurn(asked.puzzle, played)
        try:
            described = asked.start.description(asked.start.read(wrong, asked.dice))
        except MoveError as error:
            _ask(request, asked, error.cause, *notes)
        else:
            _ask(request, asked, joined([described, Sentence("puzzle-wrong")]), *notes)
        return
    request.changed_something = confirmation.is_proven(request)
    if following := asked.next_choice(played):
        before, reply = following.positions[following.played - 1], following.board.turn
        described = before.description_for(before.read(reply), following.start.side)
        _ask(request, following, joined([Sentence("answer-right"), described]), *notes)
    else:
        puzzles.remember(request.context, request.person, None)
        request.reply(puzzle_notices.solution(asked.puzzle, [Sentence("puzzle-solved")], notes))


def _ask(request: Request, asked: PuzzleTurn, *news: Item, tried: str = "") -> None:
    puzzles.remember(request.context, request.person, asked)
    advice = joined([exercises.how_to_answer(request), Sentence("puzzle-commands")])
    request.reply(lesson_notices.question(asked, news, advice, tried))


def _game_or_off(text: str, words: Vocabulary) -> Game | str:
    return words.which(text, ["on", "off", "stop"]) or game_named(text, words)


_WHICH = Argument(
    "game",
    "about-daily-puzzle",
    ANY_GAME.pattern,
    _game_or_off,
    optional=True,
    choices=(*GAME.choices, "off"),
)


@command("daily-puzzle", _WHICH, topic=Topic.YOU, effect=Effect.ACTION, loose=True, private=True)
def daily_puzzle(request: Request, game: Game | str = "on") -> None:
    orders = request.context.store.daily_puzzles
    orders.remove(*orders.of(request.person.id))
    if order := _order(request, game, DailyPuzzle(person=request.person.id)):
        puzzles.remember(request.context, request.person, daily_puzzles.latest(order))
        request.reply(daily_puzzles.question(order, Sentence("daily-puzzle-on")))


@command(
    "channel-puzzle",
    _WHICH,
    topic=Topic.OFFICERS,
    effect=Effect.ACTION,
    audience=Audience.ADMINS,
    loose=True,
)
def channel_puzzle(request: Request, game: Game | str = "on") -> None:
    context, venue = request.context, venues.managed(request.message)
    context.store.daily_puzzles.remove(*context.store.daily_puzzles.at(venue))
    blank = DailyPuzzle(venue=venue, parent_room=request.message.parent_room)
    if order := _order(request, game, blank):
        venues.require_open(context, None)
        outbox.post_at_venue(context, venue, daily_puzzles.question(order))
        request.say(Sentence("channel-puzzle-on"), subject="subject-daily-puzzle")


def _order(request: Request, asked: Game | str, order: DailyPuzzle) -> DailyPuzzle | None:
    """Fill in and store the order or, where they asked for an end, say that it has ended."""
    if asked in ("off", "stop"):
        request.say(Sentence("daily-puzzle-off"), subject="subject-daily-puzzle")
        return None
    game = _with_puzzles(asked if isinstance(asked, Game) else _usual_game(request))
    order.game, order.due = game.name, request.context.now + DAY
    return request.context.store.daily_puzzles.save(order)
