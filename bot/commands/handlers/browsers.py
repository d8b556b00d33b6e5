"""Commands about the browsers in which a player is signed in."""

from bot.commands.arguments import number
from bot.commands.declaration import Argument, Effect, Topic, command
from bot.commands.request import Request
from bot.facts import lines
from bot.referee.context import RefusalError
from bot.referee.daily_limits import within_daily_limit
from bot.referee.people import web_sessions
from engine.sentence import Sentence

LINKS_A_DAY = 20


@command("signin", topic=Topic.YOU, loose=True, private=True, needs_web=True)
def sign_in(request: Request) -> None:
    """It needs no proof, since the link goes only to the sender's own address."""
    context = request.context
    if not context.config.web:
        raise RefusalError("sign-in-no-web")
    if not within_daily_limit(context, "sign in", request.account.id, LINKS_A_DAY):
        raise RefusalError("sign-in-limit", most=LINKS_A_DAY)
    web_sessions.send_link(context, request.account)


@command("sessions", topic=Topic.YOU, loose=True, private=True, needs_web=True)
def sessions(request: Request) -> None:
    told = [Sentence("sessions-none")]
    if found := request.context.store.web_sessions.of(request.person.id):
        told = [lines(map(web_sessions.described, found)), Sentence("sessions-how")]
    request.say(*told, subject="subject-sessions")


@command(
    "signout",
    Argument("number", "about-session", r"#?\d{1,9}", number, optional=True),
    topic=Topic.YOU,
    effect=Effect.ACTION,
    loose=True,
    private=True,
    needs_web=True,
)
def sign_out(request: Request, number: int | None = None) -> None:
    store = request.context.store
    if number is None:
        web_sessions.end_all(request.context, request.person)
        request.say(Sentence("sessions-none"), subject="subject-sessions")
        return
    named = [each for each in store.web_sessions.of(request.person.id) if each.id == number]
    if not named:
        raise RefusalError("session-unknown", number=number)
    store.web_sessions.remove(*named)
    request.say(Sentence("session-ended", number=number), subject="subject-sessions")
