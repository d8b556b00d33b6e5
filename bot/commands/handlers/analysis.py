"""Commands that ask the computer. It answers in a message of its own, when it has thought."""

from bot.commands.declaration import NUMBER, RUNNING, Audience, Topic, command
from bot.commands.request import Request
from bot.referee.context import RefusalError
from bot.referee.matches import fair_play, play
from bot.referee.notices import outbox
from bot.store.rows import Job, State

A_DAY = {"hint": 300, "review": 20}


@command("hint", NUMBER, topic=Topic.STUDY, states=RUNNING, private=True)
def hint(request: Request) -> None:
    """Ask what the computer would play for you, in a game against the computer."""
    context, match, person = request.context, request.match, request.person
    if not context.opponent(match, person).level:
        raise RefusalError("Hints are only for games against the computer.")
    play.require_turn(context, match, person)
    fair_play.require_not_in_play(context, person, str(match.position))
    _ask(request, "hint")


@command(
    "review",
    NUMBER,
    topic=Topic.STUDY,
    states=(State.FINISHED,),
    audience=Audience.WATCHERS,
    example="review 12",
    private=True,
)
def review(request: Request) -> None:
    """See which turns of a finished game cost most, what was better, and who was lucky."""
    if request.match.number == 1:
        raise RefusalError("That game has no turns to review.")
    _ask(request, "review")


def _ask(request: Request, kind: str) -> None:
    context, match, account = request.context, request.match, request.account
    if not account.member:
        raise RefusalError(
            f"Reply to this mail with `{kind} {match.id}`, so that I know it is you."
        )
    if context.store.jobs.first(
        "account = ? and kind = ? and match = ?", account.id, kind, match.id
    ):
        raise RefusalError("I am still thinking about that.")
    if not outbox.within_daily_limit(context, kind, account.id, A_DAY[kind]):
        raise RefusalError(f"I give each player {A_DAY[kind]} {kind}s a day.")
    reply_to = request.message.reply_to
    context.store.jobs.save(
        Job(
            kind=kind,
            match=match.id,
            revision=match.revision,
            account=account.id,
            reply_to=reply_to,
        )
    )
    context.answered = True
