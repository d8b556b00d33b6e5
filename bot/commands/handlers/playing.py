"""Commands within a running game."""

from bot.commands.arguments import NUMBER, TIME, notation
from bot.commands.declaration import BEGUN, RUNNING, Argument, Effect, Role, Topic, command
from bot.commands.request import Request
from bot.facts import lines, name
from bot.locales import Vocabulary
from bot.referee.context import RefusalError
from bot.referee.daily_limits import within_daily_limit
from bot.referee.matches import (
    challenges,
    clocks,
    conditional_moves,
    endings,
    offers,
    play,
    timeouts,
)
from bot.referee.notices import match_notices, outbox
from bot.store.rows import Ending, State
from engine.sentence import Sentence

REMARKS_A_DAY = 100


@command(
    "move",
    Argument("move", "about-move", r".*?(?:\d|pass).*", notation, is_move=True),
    topic=Topic.BASICS,
    effect=Effect.ON_BOARD,
    role=Role.MOVE,
    states=RUNNING,
    loose=True,
    in_course="answer",
)
def move(request: Request, move: str) -> None:
    play.move(request.context, request.match, request.person, move, request.mentioned_moves)
    if request.person.course:
        request.person.course = ""
        request.context.store.people.save(request.person)


@command(
    "resign",
    NUMBER,
    topic=Topic.BASICS,
    effect=Effect.ON_BOARD,
    states=RUNNING,
    alone=True,
    asks_if_tapped=True,
)
def resign(request: Request) -> None:
    side = request.match.side_of(request.person)
    endings.forfeit(request.context, request.match, side, Ending.RESIGNED)


@command("draw", NUMBER, topic=Topic.BASICS, effect=Effect.ON_BOARD, states=RUNNING)
def draw(request: Request) -> None:
    offers.draw(request.context, request.match, request.person)


@command("takeback", NUMBER, topic=Topic.PLAYING, effect=Effect.ON_BOARD, states=RUNNING)
def takeback(request: Request) -> None:
    offers.take_back(request.context, request.match, request.person)


@command(
    "abort",
    NUMBER,
    topic=Topic.PLAYING,
    effect=Effect.ACTION,
    states=(State.OFFERED, State.RUNNING),
    alone=True,
    for_challenger=True,
)
def abort(request: Request) -> None:
    offers.abort(request.context, request.match, request.person)


@command(
    "say",
    Argument("text", "about-remark", r".+"),
    topic=Topic.BASICS,
    effect=Effect.ACTION,
    role=Role.REMARK,
    states=BEGUN,
)
def say(request: Request, text: str) -> None:
    context, match, person = request.context, request.match, request.person
    opponent = context.opponent(match, person)
    if not outbox.can_reach(context, opponent, match.venue) and not opponent.level:
        # A note and no refusal, so that a move beside it still counts.
        request.notes.append(Sentence("say-unreachable", player=name(opponent.id)))
        return
    if not within_daily_limit(context, f"say in {match.id}", person.id, REMARKS_A_DAY):
        raise RefusalError("say-limit", most=REMARKS_A_DAY)
    if not challenges.is_blocked(person, opponent):
        remark = match_notices.note(
            match, Sentence("say-heading", player=name(person.id)), quote=text
        )
        outbox.tell_players(context, match, remark, opponent)
    if match.id not in context.news and not outbox.is_at(context, person, match.venue):
        request.say(Sentence("say-passed-on", player=name(opponent.id)))


@command("claim", NUMBER, topic=Topic.PLAYING, effect=Effect.ACTION, states=RUNNING)
def claim(request: Request) -> None:
    context, match = request.context, request.match
    if context.mover(match) is request.person or not clocks.is_overdue(context, match):
        raise RefusalError("claim-too-early", match)
    timeouts.lose_on_time(context, match)


@command("give", TIME, topic=Topic.PLAYING, effect=Effect.ACTION, states=RUNNING)
def give(request: Request, time: float) -> None:
    offers.give_time(request.context, request.match, request.person, time)


def _turns_in(line: str, words: Vocabulary) -> list[str]:
    """The four turns of `19-23 then 28x19, if 14x23 then 37-32`, and none for `none`."""
    if words.which(line, ["none"]):
        return []
    turns: list[str] = []
    for condition in words.pattern(r"[,;]? (?:%and% |%then% )?%command-if% ").split(line):
        pair = words.pattern(r",? %then% ").split(condition)
        if len(pair) != 2:
            raise RefusalError("if-form")
        turns += map(notation, pair)
    return turns


@command(
    "if",
    Argument("line", "about-line", r"[a-hасе]?\d.*? %then% .*\d|%none%", _turns_in, optional=True),
    topic=Topic.PLAYING,
    effect=Effect.ON_BOARD,
    states=RUNNING,
    private=True,
)
def prepare_answers(request: Request, line: list[str] | None = None) -> None:
    match, side = request.match, request.match.side_of(request.person)
    if match.game.dice:
        raise RefusalError("if-with-dice")
    if line and match.position.side == side:
        raise RefusalError("if-on-own-turn")
    if line:
        conditional_moves.add(match, side, line)
    elif line is not None:
        match.conditional_moves[side].clear()
    request.context.store.matches.save(match)
    if prepared := list(map(conditional_moves.spell, match.conditional_moves[side])):
        request.say(lines([Sentence("if-list"), *prepared]))
    else:
        request.say(Sentence("if-none"))
