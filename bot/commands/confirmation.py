"""Whether a message really comes from its sender, and asking for a `yes` where that is in doubt."""

from msgspec.structs import replace

from bot.commands.declaration import Command, Effect
from bot.commands.parsing.parser import Instruction
from bot.commands.request import Request
from bot.notice import Action, Notice, Regarding
from bot.referee.context import Context, RefusalError
from bot.referee.matches import challenges
from bot.referee.notices import match_notices, outbox
from bot.referee.people import members
from bot.store.rows import Pending, State

WARNINGS_A_DAY = 3


def is_proven(request: Request) -> bool:
    message = request.message
    return not message.forwarded and (message.vouched or message.token_of == request.account.id)


def allows(request: Request, command: Command) -> bool:
    """A token speaks for its own game only, since boards get forwarded."""
    if command.effect == Effect.QUESTION:
        return True
    if command.name == "stop" and not _has_games(request):
        return True  # forged, it costs nobody a game; real, it must work at once
    if needs_yes(request, command) or not is_proven(request):
        return False
    message = request.message
    return message.vouched or not command.states or request.match.id == message.regarding.match


def needs_yes(request: Request, command: Command) -> bool:
    """Even from a sender who is proven."""
    return command.effect == Effect.IRREVERSIBLE or (
        command.asks_if_tapped and request.message.tapped
    )


def _has_games(request: Request) -> bool:
    context, person = request.context, request.person
    entered = "person = ? and tournament in (select id from tournaments where state = ?)"
    return bool(
        context.matches_of(person, State.RUNNING, most=1)
        or context.store.entries.count(entered, person.id, State.OFFERED)
    )


def recognise(request: Request) -> None:
    if is_proven(request) and not request.account.member:
        members.welcome(request.context, request.account, request.message.sender.name)
        challenges.send_held(request.context, request.account)


def require_own_token(request: Request) -> None:
    if request.message.token_of not in (0, request.account.id):
        raise RefusalError(
            "That answers a mail that was sent to another address, so nothing was done. Reply "
            "from the address that the mail went to, or write a fresh mail."
        )


def warn_token_owner(request: Request) -> None:
    context, message = request.context, request.message
    owner = context.store.accounts.get(message.token_of)
    if not owner or owner.id == request.account.id or owner.paused:
        return
    if outbox.within_daily_limit(context, "warning", owner.id, WARNINGS_A_DAY):
        warning = (
            "An answer to one of your mails came from an address that is not yours, so nothing "
            "was done. If it was you, reply from this address. A board that you forward lets "
            "nobody else move."
        )
        match = context.store.matches.get(message.regarding.match)
        plain = Notice("An answer from another address", (warning,))
        outbox.send(context, owner, match_notices.note(context, match, warning) if match else plain)


def confirmation(context: Context, pending: Pending, *lines: str) -> Notice:
    """Hold a request, and word the question that its `yes` will answer."""
    context.store.pending.save(pending)
    return Notice(
        "Please confirm",
        (*lines, "Reply `yes` to confirm. If this was not you, do nothing, and nothing happens."),
        actions=(Action("Yes", "yes"),),
        regarding=replace(pending.regarding, request=pending.id),
        private=True,
    )


def ask(request: Request, instructions: list[Instruction]) -> None:
    text = "\n".join(each.text for each in instructions)
    warnings = [each.command.summary for each in instructions if needs_yes(request, each.command)]
    context, match = request.context, request.about
    regarding = match.regarding if match else Regarding()
    pending = Pending(account=request.account.id, text=text, regarding=regarding, at=context.now)
    where = f" ({match_notices.subject(context, match)})" if match else ""
    asked = ", ".join(f"`{each.text.splitlines()[0][:200]}`" for each in instructions)
    request.reply(confirmation(context, pending, f"You asked for {asked}{where}.", *warnings))


def recall(request: Request) -> None:
    """Put in the place of a `yes` the request that it answers, and never any other."""
    message, store = request.message, request.context.store
    asked, match = message.regarding.request, store.matches.get(message.regarding.match)
    pending = store.pending.first("id = ? and account = ?", asked, request.account.id)
    proven = is_proven(request)
    if proven and pending:
        store.pending.delete("id = ?", pending.id)
        request.message = replace(message, text=pending.text, regarding=pending.regarding)
    elif proven and asked:
        raise RefusalError("Nothing is waiting for that `yes`. It is done already, or has expired.")
    elif proven and match and match.state == State.OFFERED:
        request.message = replace(message, text="accept")
    else:
        raise RefusalError(
            "Nothing was done. A `yes` has to reply to the message that asks for one."
        )
