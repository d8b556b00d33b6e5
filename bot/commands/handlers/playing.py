"""Commands within a running game."""

from bot.commands.arguments import NUMBER, TIME, notation
from bot.commands.declaration import BEGUN, RUNNING, Argument, Effect, Role, Topic, command
from bot.commands.parsing.moves import split_run
from bot.commands.request import Request
from bot.facts import lines, name, typed
from bot.locales import Vocabulary
from bot.referee.context import RefusalError
from bot.referee.matches import (
    chat,
    clocks,
    conditional_moves,
    endings,
    offers,
    play,
    timeouts,
)
from bot.referee.notices import outbox
from bot.store.rows import Ending, State
from engine.sentence import Sentence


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
    play.require_turn(request.context, request.match, request.person)
    play.require_as_recorded(request.context, request.match, request.call.repeats)
    play.move(request.context, request.match, request.person, move, request.mentioned_moves)
    if request.person.is_studying:
        request.person.course, request.person.puzzle = "", 0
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
    opponent = name(context.opponent(match, person).id)
    if not chat.pass_on(context, match, person, text):
        # A note and no refusal, so that a move beside it still counts.
        request.notes.append(Sentence("say-unreachable", player=opponent))
    elif match.id not in context.news and not outbox.is_at(context, person, match.venue):
        request.say(Sentence("say-passed-on", player=opponent))


@command("nudge", NUMBER, topic=Topic.PLAYING, effect=Effect.ACTION, states=RUNNING)
def nudge(request: Request) -> None:
    offers.nudge(request.context, request.match, request.person)
    request.say(Sentence("nudge-sent", player=name(request.context.mover(request.match).id)))


def _note(text: str, words: Vocabulary) -> str:
    return "" if words.which(text.rstrip(".!"), ["none"]) else text


@command(
    "note",
    Argument("text", "about-note", r"(?!%not-a-note% ).+", _note, optional=True),
    topic=Topic.PLAYING,
    effect=Effect.ACTION,
    role=Role.NOTE,
    states=RUNNING,
    private=True,
)
def note(request: Request, text: str | None = None) -> None:
    match, side = request.match, request.match.side_of(request.person)
    if text is not None:
        match.notes[side] = text
        request.context.store.matches.save(match)
    kept = match.notes[side]
    request.say(
        Sentence("note-kept", note=typed(kept, len(kept))) if kept else Sentence("note-none")
    )


@command("claim", NUMBER, topic=Topic.PLAYING, effect=Effect.ACTION, states=RUNNING)
def claim(request: Request) -> None:
    context, match = request.context, request.match
    if context.mover(match) is request.person or not clocks.is_overdue(context, match):
        raise RefusalError("claim-too-early", match)
    timeouts.lose_on_time(context, match)


@command("give", TIME, topic=Topic.PLAYING, effect=Effect.ACTION, states=RUNNING)
def give(request: Request, time: float) -> None:
    offers.give_time(request.context, request.match, request.person, time)


_IF_THEN = r"[a-hасе]?\d.*? %then% .*\d"
_PLAIN_RUN = r"(?:%any%|[a-hасе]?\d)(?:%then%|%command-if%|%and%|%any%|[\d .,;:…!?x×хa-hасе–—-])+"


def _turns_in(line: str, words: Vocabulary) -> list[str]:
    """The turns of `19-23 then 28x19, if any 37-32` or `19-23 28x19`, and none for `none`."""
    if words.which(line, ["none"]):
        return []
    turns: list[str] = []
    for condition in words.pattern(r"[,;]? (?:%and% |%then% )?%command-if% ").split(line):
        for piece in words.pattern(r",? %then% |(?<!\S)(%any%),?(?= )").split(condition):
            if piece and words.which(piece, ["any"]):
                turns.append(conditional_moves.ANY)
            elif piece and piece.strip(" ,"):
                turns += split_run(notation(piece.strip(" ,")), numbered_only=False)
        if len(turns) % 2 or conditional_moves.ANY in turns[1::2]:
            raise RefusalError("if-form")
    return turns


@command(
    "if",
    Argument("line", "about-line", f"{_IF_THEN}|{_PLAIN_RUN}|%none%", _turns_in, optional=True),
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
