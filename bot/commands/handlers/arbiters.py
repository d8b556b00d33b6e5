"""What an arbiter can do to a game. Each act goes into its record, and to both players."""

from functools import partial

from bot.commands.declaration import BEGUN, RUNNING, Argument, Audience, Effect, Topic, command
from bot.commands.parsing.terms import TIME, seconds
from bot.commands.request import Request
from bot.referee.context import RefusalError
from bot.referee.matches import clocks, dice, endings, play, records
from bot.store.rows import State
from bot.views.words import duration
from engine import Side

VERDICTS = ("white", "black", "draw", "void")
REASON = Argument("reason", "Why; it goes into the record", r".{1,300}", optional=True)

arbiters = partial(command, topic=Topic.OFFICERS, effect=Effect.ACTION, audience=Audience.ARBITERS)


@arbiters(
    "adjudicate",
    Argument("verdict", "Who wins", "|".join(VERDICTS), choices=VERDICTS),
    REASON,
    states=BEGUN,
    example="game 12 adjudicate white",
)
def adjudicate(request: Request, verdict: str, reason: str = "") -> None:
    """Arbiter: decide a game, or change its result: `white`, `black`, `draw` or `void`."""
    context, match, verdict = request.context, request.match, verdict.lower()
    ruling = {"draw": "drawn", "void": "void"}.get(verdict, f"won by {verdict.title()}")
    _act(request, f"ruled the game {ruling}", reason)
    if verdict == "void":
        endings.annul(context, match, records.BY_ARBITER)
    else:
        winner = None if verdict == "draw" else Side[verdict.upper()]
        endings.finish(context, match, winner, records.BY_ARBITER)


@arbiters(
    "extend",
    Argument("side", "Whose clock", "white|black", choices=VERDICTS[:2]),
    TIME,
    REASON,
    states=RUNNING,
    example="game 12 extend black 3 days",
)
def extend(request: Request, side: str, time: str, reason: str = "") -> None:
    """Arbiter: add time to a player's clock."""
    context, match = request.context, request.match
    clocks.add(context, match, context.player(match, Side[side.upper()]), seconds(time))
    _act(request, f"gave {side.title()} {duration(seconds(time))} more", reason)


@arbiters(
    "rewind",
    Argument("turn", "The last move to keep, such as 23 or 23w", r"\d{1,4}[wb]?", lead="to"),
    REASON,
    states=BEGUN,
    example="game 12 rewind to 23",
)
def rewind(request: Request, turn: str, reason: str = "") -> None:
    """Arbiter: put a game back to just after a move, and let it go on from there."""
    context, match = request.context, request.match
    if match.state != State.RUNNING and match.game.dice:
        raise RefusalError(
            "Its dice secret has been shown, so this game cannot go on. You can `adjudicate` it."
        )
    if match.state != State.RUNNING:
        endings.require_both_present(context, match)
    kept = records.turns_up_to(context.store, match, turn)
    first_undone = records.turn(context.store, match, kept + 1)
    if not first_undone and (match.state == State.RUNNING or match.position.outcome()):
        raise RefusalError("The game already stands at that move.")
    if match.state != State.RUNNING:
        endings.reopen(context, match)
    if first_undone:
        _act(request, f"took back {play.rewind(context, match, first_undone)}", reason)
        dice.replace_secret(context, match)
    else:
        play.set_position(context, match, match.current, match.number)
        _act(request, "let the game go on", reason)


def _act(request: Request, act: str, reason: str) -> None:
    if request.person.id in request.match.players:
        raise RefusalError("An arbiter cannot rule on their own game.")
    why = f": {reason}" if reason else ""
    told = records.remark(request.context, request.match, f"{act}{why}.", request.person)
    request.say(told, "Both players are being told.")
