"""Commands within a running game."""

import re

from bot.commands.declaration import BEGUN, NUMBER, RUNNING, Argument, Effect, Topic, command
from bot.commands.parsing.terms import TIME, seconds
from bot.commands.request import Request
from bot.referee.context import RefusalError
from bot.referee.matches import (
    challenges,
    clocks,
    conditional_moves,
    endings,
    play,
    records,
    timeouts,
)
from bot.referee.notices import match_notices, outbox
from bot.store.rows import State
from bot.views.words import duration
from engine import Side

MOVE = Argument("move", "Your move, such as 32-28 or S-5 8-6", r".*?(?:\d|pass).*")
REMARKS_A_DAY = 100
NUDGES_A_DAY = 10


@command(
    "move",
    MOVE,
    topic=Topic.BASICS,
    effect=Effect.ON_BOARD,
    states=RUNNING,
    example="32-28",
    loose=True,
)
def move(request: Request, move: str) -> None:
    """Play your turn: the move alone is enough. In Chebache it looks like `2/7, 8\\6`."""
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
    aliases=("i resign",),
    asks_if_tapped=True,
)
def resign(request: Request) -> None:
    """Give the game up."""
    side = request.match.side_of(request.person)
    endings.forfeit(request.context, request.match, side, "resigned")


@command(
    "draw",
    NUMBER,
    topic=Topic.BASICS,
    effect=Effect.ON_BOARD,
    states=RUNNING,
    aliases=("offer draw", "accept draw"),
)
def draw(request: Request) -> None:
    """Offer a draw, or accept the one on offer. An offer lapses when the opponent moves."""
    if request.context.opponent(request.match, request.person).level:
        raise RefusalError("The computer plays every game out, though you can `resign`.")
    if _agree(request, "draw", "offers a draw"):
        endings.finish(request.context, request.match, None, "the players agreed a draw")


@command("takeback", NUMBER, topic=Topic.PLAYING, effect=Effect.ON_BOARD, states=RUNNING)
def takeback(request: Request) -> None:
    """Ask to take your last turn back, or allow it. The dice stay; the game becomes unrated."""
    context, match = request.context, request.match
    if match.tournament:
        raise RefusalError("In a tournament only an arbiter can put a game back.")
    side = match.side_of(request.person)
    if (match.offer, match.offered_by) == ("takeback", side.other):
        side = side.other  # this is consent, so the turn in question is the opponent's
    turn = context.store.turns.first(
        "match = ? and side = ? and chosen order by number desc", match.id, side
    )
    if not turn:
        raise RefusalError("You have no turn to take back.")
    opponent = context.opponent(match, request.person)
    asked = f"asks to take back {play.turns_from(context, match, turn)}"
    if opponent.level or _agree(request, "takeback", asked):
        undone = play.rewind(context, match, turn)
        match.rated = False
        records.remark(context, match, f"Taken back by agreement: {undone}. The game is unrated.")


def _agree(request: Request, offer: str, wording: str) -> bool:
    """Make an offer. True if the opponent had made the same one."""
    match, side = request.match, request.match.side_of(request.person)
    if (match.offer, match.offered_by) == (offer, side.other):
        return True
    if (match.offer, match.offered_by) == (offer, side):
        raise RefusalError(f"Your `{offer}` already stands, and waits for your opponent.")
    match.offer, match.offered_by = offer, side
    _nudge(request, f"{request.person.name} {wording}.")
    return False


def _nudge(request: Request, news: str) -> None:
    """Send both players a board with no move in it."""
    context, match = request.context, request.match
    if not outbox.within_daily_limit(
        context, f"nudge in {match.id}", request.person.id, NUDGES_A_DAY
    ):
        raise RefusalError(f"I pass on {NUDGES_A_DAY} offers and gifts of time a day in one game.")
    context.report(match, news)


@command(
    "abort",
    NUMBER,
    topic=Topic.PLAYING,
    effect=Effect.ACTION,
    states=(State.OFFERED, State.RUNNING),
)
def abort(request: Request) -> None:
    """Call off a challenge, or a game in which both have not yet moved."""
    match = request.match
    if match.state == State.OFFERED:
        name = match_notices.name_of(match, request.person)
        challenges.drop(request.context, match, f"{name} called the game off.")
    elif match.tournament:
        raise RefusalError(
            "A tournament game cannot be called off. You can `resign` or `withdraw`."
        )
    elif match.number > len(Side) + len(match.terms.turns):
        raise RefusalError("Both sides have moved, so you can only `resign` or offer a `draw`.")
    elif match.rated and match.game.dice:  # or a bad first roll would cost nothing
        if _agree(request, "abort", "asks to call the game off, which takes both once dice roll"):
            endings.annul(request.context, match, "the players called the game off")
    else:
        colour = match.side_of(request.person).colour
        endings.annul(request.context, match, f"{colour} called the game off")


@command(
    "say",
    Argument("text", "What to tell your opponent", r".+"),
    topic=Topic.BASICS,
    effect=Effect.ACTION,
    states=BEGUN,
    example="say Good luck!",
    aliases=("say:",),
)
def say(request: Request, text: str) -> None:
    """Pass a few words to your opponent."""
    context, match, person = request.context, request.match, request.person
    opponent = context.opponent(match, person)
    if not outbox.can_reach(context, opponent, match.venue) and not opponent.level:
        refusal = f"I cannot reach {opponent.name}, so your remark was not passed on."
        request.notes.append(refusal)  # a move beside it still counts
        return
    if not outbox.within_daily_limit(context, f"say in {match.id}", person.id, REMARKS_A_DAY):
        raise RefusalError(f"I pass on {REMARKS_A_DAY} remarks a day in one game.")
    if not challenges.is_blocked(person, opponent):
        remark = match_notices.note(context, match, f"{person.name} says:", quote=text)
        outbox.tell_players(context, match, remark, opponent)
    if match.id not in context.news and not outbox.is_at(context, person, match.venue):
        request.say(f"That has gone to {opponent.name}. No move was played.")


@command("claim", NUMBER, topic=Topic.PLAYING, effect=Effect.ACTION, states=RUNNING)
def claim(request: Request) -> None:
    """Take the win when your opponent's time is up."""
    context, match = request.context, request.match
    if context.mover(match) is request.person or not clocks.is_overdue(context, match):
        raise RefusalError(
            "Your opponent's time is not up, so there is nothing to claim.", show=match
        )
    timeouts.lose_on_time(context, match)


@command(
    "give", TIME, topic=Topic.PLAYING, effect=Effect.ACTION, states=RUNNING, example="give 3 days"
)
def give(request: Request, time: str) -> None:
    """Give your opponent more time."""
    context, match = request.context, request.match
    if match.tournament:
        raise RefusalError("In a tournament only an arbiter can add time.")
    opponent = context.opponent(match, request.person)
    clocks.add(context, match, opponent, seconds(time))
    _nudge(request, f"{request.person.name} gives {opponent.name} {duration(seconds(time))} more.")


@command(
    "if",
    Argument("line", "Such as: 19-23 then 28x19", r"[a-h]?\d.*? then .*\d|none", optional=True),
    topic=Topic.PLAYING,
    effect=Effect.ON_BOARD,
    states=RUNNING,
    example="if 19-23 then 28x19, if 14x23 then 37-32",
    private=True,
)
def plan(request: Request, line: str = "") -> None:
    """Prepare secret answers in draughts. `if` alone lists them, and `if none` clears them."""
    match, side = request.match, request.match.side_of(request.person)
    if match.game.dice:
        raise RefusalError("Answers cannot be prepared in a game with dice.")
    if line.lower() == "none":
        match.conditional_moves[side].clear()
    elif line and match.position.side == side:
        raise RefusalError("It is your turn. Move first; the `if` line can follow your move.")
    elif line:
        conditional_moves.add(match, side, _turns_in(line))
    request.context.store.matches.save(match)
    if lines := [f"`{conditional_moves.spell(each)}`" for each in match.conditional_moves[side]]:
        request.say("\n".join(["Your opponent cannot see your answers:", *lines]))
    else:
        request.say("You have no answers prepared.")


def _turns_in(line: str) -> list[str]:
    """The four turns of `19-23 then 28x19, if 14x23 then 37-32`."""
    turns = []
    for condition in re.split(r"[,;]? (?:and |then )?if ", line, flags=re.IGNORECASE):
        pair = re.split(r",? then ", condition, flags=re.IGNORECASE)
        if len(pair) != 2:
            raise RefusalError("Write a line as `if 19-23 then 28x19, if 14x23 then 37-32`.")
        turns += pair
    return turns
