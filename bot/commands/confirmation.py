"""Whether a message really comes from its sender, and asking for a `yes` where that is in doubt."""

from msgspec.structs import replace

from bot.commands import spelling
from bot.commands.declaration import COMMANDS, Command, Effect
from bot.commands.request import Request
from bot.notice import Call, Notice, Regarding, button, call
from bot.referee.context import Context, RefusalError
from bot.referee.daily_limits import within_daily_limit
from bot.referee.matches import challenges
from bot.referee.notices import match_notices, outbox
from bot.referee.people import members
from bot.store.rows import Pending, State
from engine.sentence import Item, Sentence, joined

WARNINGS_A_DAY = 3


def is_proven(request: Request) -> bool:
    message = request.message
    return not message.forwarded and (message.vouched or message.token_of == request.account.id)


def allows(request: Request, command: Command, asked: Call) -> bool:
    """A token speaks for its own game only, since boards get forwarded."""
    if command.effect == Effect.QUESTION or command.needs_no_proof(request):
        return True
    if needs_yes(request, command, asked) or not is_proven(request):
        return False
    message = request.message
    return message.vouched or not command.states or request.match.id == message.regarding.match


def needs_yes(request: Request, command: Command, asked: Call) -> bool:
    """Even from a sender who is proven."""
    tapped = request.message.tapped or asked.text.startswith("/")
    return command.effect == Effect.IRREVERSIBLE or (command.asks_if_tapped and tapped)


def recognise(request: Request) -> None:
    if is_proven(request) and not request.account.member:
        members.welcome(request.context, request.account, request.message.sender.name)
        challenges.send_held(request.context, request.account)


def require_own_token(request: Request) -> None:
    if request.message.token_of not in (0, request.account.id):
        raise RefusalError("token-of-another")


def warn_token_owner(request: Request) -> None:
    context, message = request.context, request.message
    owner = context.store.accounts.get(message.token_of)
    if not owner or owner.id == request.account.id or owner.paused:
        return
    if within_daily_limit(context, "warning", owner.id, WARNINGS_A_DAY):
        warning = Sentence("token-used-elsewhere")
        match = context.store.matches.get(message.regarding.match)
        plain = Notice(Sentence("subject-other-address"), (warning,))
        outbox.send(context, owner, match_notices.note(match, warning) if match else plain)


def question(context: Context, pending: Pending, *lines: Item) -> Notice:
    """Hold a request, and make the question that its `yes` will answer."""
    context.store.pending.save(pending)
    return Notice(
        Sentence("subject-confirm"),
        (*lines, Sentence("confirm-how")),
        actions=(button("button-yes", "yes"),),
        regarding=replace(pending.regarding, request=pending.id),
        private=True,
    )


def ask(request: Request, calls: list[Call]) -> None:
    context, match = request.context, request.about
    commands = [(COMMANDS[each.command], each) for each in calls]
    warnings = [command.summary for command, each in commands if needs_yes(request, command, each)]
    pending = Pending(
        account=request.account.id,
        calls=tuple(calls),
        regarding=match.regarding if match else Regarding(),
        at=context.now,
    )
    asked = joined((joined(["`", spelling.echo(each), "`"], "") for each in calls), ", ")
    repeated = Sentence("confirm-asked", commands=asked)
    if match:
        repeated = Sentence("confirm-asked-in", commands=asked, game=match_notices.subject(match))
    request.reply(question(context, pending, repeated, *warnings))


def recall(request: Request) -> None:
    """Put in the place of a `yes` the request that it answers, and never any other."""
    message, store = request.message, request.context.store
    asked, match = message.regarding.request, store.matches.get(message.regarding.match)
    pending, proven = store.pending.get(asked), is_proven(request)
    if proven and pending and pending.account == request.account.id:
        store.pending.remove(pending)
        request.message = replace(
            message, calls=pending.calls, text=pending.text, regarding=pending.regarding
        )
    elif proven and asked:
        raise RefusalError("yes-expired")
    elif proven and match and match.state == State.OFFERED:
        request.message = replace(message, calls=(call("accept"),))
    else:
        raise RefusalError("yes-unasked")
