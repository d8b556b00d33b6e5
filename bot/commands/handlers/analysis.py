"""Commands that ask the computer. It answers in a message of its own, when it has thought."""

from bot.archive import numbers
from bot.archive.archived_game import ArchivedGame
from bot.commands.arguments import NUMBER, choice
from bot.commands.declaration import COMMANDS, RUNNING, Audience, Topic, command
from bot.commands.request import Request
from bot.referee.context import RefusalError
from bot.referee.daily_limits import within_daily_limit
from bot.referee.matches import fair_play, play
from bot.store.rows import Job, JobKind, State
from engine.sentence import Sentence

A_DAY = {JobKind.HINT: 300, JobKind.REVIEW: 20, JobKind.ANNOTATE: 20}


@command("hint", NUMBER, topic=Topic.STUDY, states=RUNNING, private=True)
def hint(request: Request) -> None:
    context, match, person = request.context, request.match, request.person
    if not context.opponent(match, person).level:
        raise RefusalError("hint-only-computer")
    play.require_turn(context, match, person)
    fair_play.require_not_in_play(context, person, str(match.position))
    _ask(request, JobKind.HINT)


def _review_archived(request: Request, game: ArchivedGame, form: JobKind = JobKind.REVIEW) -> None:
    if not game.record.turns:
        raise RefusalError("review-no-turns")
    _ask(request, form, game.number)


@command(
    "review",
    NUMBER,
    choice("form", "about-review-form", {"pdn": JobKind.ANNOTATE}, optional=True),
    topic=Topic.STUDY,
    states=(State.FINISHED,),
    audience=Audience.WATCHERS,
    private=True,
    for_archived=_review_archived,
)
def review(request: Request, form: JobKind = JobKind.REVIEW) -> None:
    if request.match.number == 1:
        raise RefusalError("review-no-turns")
    _ask(request, form)


def _ask(request: Request, kind: JobKind, archived: int = 0) -> None:
    context, account = request.context, request.account
    number, revision = (archived, 0) if archived else (request.match.id, request.match.revision)
    if not account.member:
        command = COMMANDS[request.call.command].word
        raise RefusalError("analysis-for-members", command=command, number=numbers.written(number))
    if context.store.jobs.is_asked(account.id, kind, number):
        raise RefusalError("analysis-under-way")
    if not within_daily_limit(context, kind, account.id, A_DAY[kind]):
        raise RefusalError("analysis-limit", kind=kind, most=A_DAY[kind])
    job = Job(kind=kind, match=number, revision=revision, account=account.id)
    job.reply_to = request.message.reply_to
    context.store.jobs.save(job)
    context.answered = True
    if kind == JobKind.ANNOTATE and request.message.on_page:  # a page takes no files
        request.say(Sentence("review-to-be-sent"))
