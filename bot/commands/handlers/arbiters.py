"""An arbiter's commands."""

from functools import partial

from bot.commands.arguments import TIME, choice
from bot.commands.declaration import BEGUN, RUNNING, Argument, Audience, Effect, Topic, command
from bot.commands.request import Request
from bot.referee.matches.arbitration import LONGEST_REASON, Ruling, Verdict
from engine import Side
from engine.sentence import Sentence

REASON = Argument("reason", "about-reason", rf".{{1,{LONGEST_REASON}}}", optional=True)

arbiters = partial(command, topic=Topic.OFFICERS, effect=Effect.ACTION, audience=Audience.ARBITERS)


@arbiters(
    "adjudicate", choice("verdict", "about-verdict", {v: v for v in Verdict}), REASON, states=BEGUN
)
def adjudicate(request: Request, verdict: Verdict, reason: str = "") -> None:
    _tell(request, _ruling(request, reason).adjudicate(verdict))


@arbiters(
    "extend",
    choice("side", "about-side", {side.key: side for side in Side}),
    TIME,
    REASON,
    states=RUNNING,
)
def extend(request: Request, side: Side, time: float, reason: str = "") -> None:
    _tell(request, _ruling(request, reason).extend(side, time))


@arbiters(
    "rewind",
    Argument("turn", "about-kept-turn", r"\d{1,4}[wb]?", lead="back-to"),
    REASON,
    states=BEGUN,
)
def rewind(request: Request, turn: str, reason: str = "") -> None:
    _tell(request, _ruling(request, reason).rewind(turn))


def _ruling(request: Request, reason: str) -> Ruling:
    return Ruling(request.context, request.match, request.person, reason)


def _tell(request: Request, act: Sentence) -> None:
    request.say(act, Sentence("arbiter-both-told"))
