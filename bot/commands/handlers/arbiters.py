"""An arbiter's commands, and a player's report to the arbiters."""

from functools import partial

from bot.commands.arguments import TIME, choice
from bot.commands.declaration import BEGUN, RUNNING, Argument, Audience, Effect, Topic, command
from bot.commands.request import Request
from bot.locales import Vocabulary
from bot.referee.context import RefusalError
from bot.referee.matches import oversight, reports
from bot.referee.matches.arbitration import LONGEST_REASON, Ruling, Verdict, endgame_verdict
from bot.store.rows import State
from engine import Side
from engine.sentence import Sentence

REASON = Argument("reason", "about-reason", rf".{{1,{LONGEST_REASON}}}", optional=True)

arbiters = partial(command, topic=Topic.OFFICERS, effect=Effect.ACTION, audience=Audience.ARBITERS)


def _free_text(text: str, _: Vocabulary) -> str:
    if len(text) > reports.LONGEST:
        raise RefusalError("text-too-long", letters=reports.LONGEST)
    return text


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


@arbiters(
    "tell-players",
    Argument("text", "about-arbiter-words", r".+", _free_text),
    states=tuple(State),
    takes_rest=True,
)
def tell_players(request: Request, text: str) -> None:
    _ruling(request, "").write_to_players(text)
    request.say(Sentence("arbiter-both-told"))


@arbiters("endgame", effect=Effect.QUESTION, states=BEGUN, loose=True, private=True)
def endgame(request: Request) -> None:
    request.say(endgame_verdict(request.context, request.match, request.person))


@command("stalled", topic=Topic.OFFICERS, audience=Audience.OFFICERS, loose=True, private=True)
def stalled(request: Request) -> None:
    found = oversight.stalled_games(request.context, request.person)
    request.say(*(found or [Sentence("stalled-none")]), subject="subject-stalled")


@command(
    "report",
    Argument("text", "about-report", r"(?!%not-a-report%(?!\w)).+", _free_text),
    topic=Topic.PLAYING,
    effect=Effect.ACTION,
    states=(State.OFFERED, *BEGUN),
    loose=True,
    private=True,
    takes_rest=True,
)
def report(request: Request, text: str) -> None:
    reached = reports.report(request.context, request.match, request.person, text)
    request.say(Sentence("report-sent" if reached else "report-nobody"))


def _ruling(request: Request, reason: str) -> Ruling:
    return Ruling(request.context, request.match, request.person, reason)


def _tell(request: Request, act: Sentence) -> None:
    request.say(act, Sentence("arbiter-both-told"))
