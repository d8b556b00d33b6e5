"""Whether a message really comes from its sender, and asking for a `yes` where that is in doubt."""

from itertools import groupby

from msgspec.structs import replace

from bot.commands import spelling
from bot.commands.declaration import COMMANDS, Command, Effect
from bot.commands.request import Request
from bot.facts import as_code, lines, typed
from bot.notice import Call, Notice, Regarding, button
from bot.referee.context import Context, RefusalError
from bot.referee.daily_limits import within_daily_limit
from bot.referee.matches import challenges
from bot.referee.notices import match_notices, outbox
from bot.referee.people import members
from bot.store.rows import Overview, Pending
from engine.sentence import Item, Sentence, joined

WARNINGS_A_DAY = 3


def is_proven(request: Request) -> bool:
    message = request.message
    return not message.forwarded and (message.vouched or message.token_of == request.account.id)


def allows(request: Request, command: Command, asked: Call) -> bool:
    """Whether it needs no `yes`. A token counts only for its own games, as mail is forwarded."""
    if command.effect == Effect.QUESTION or command.needs_no_proof(request):
        return True
    if needs_yes(request, command, asked) or not is_proven(request):
        return False
    is_covered = not command.states or request.seen_revision(request.match) is not None
    return request.message.vouched or is_covered


def needs_yes(request: Request, command: Command, asked: Call) -> bool:
    """Whether even a proven sender has to confirm the command."""
    tapped = request.message.tapped or asked.text.startswith("/")
    return command.effect == Effect.IRREVERSIBLE or (command.asks_if_tapped and tapped)


def recognise(request: Request) -> None:
    if is_proven(request):
        challenges.recognise(request.context, request.account, request.message.sender.name)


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
    """Each call that is about a match names it."""
    context, message = request.context, request.message
    named = {value for each in calls for value in each.arguments.values()}
    for mention in named & message.mentions.keys():  # so that the `yes` finds a newcomer too
        members.account_of(context, message.mentions[mention], message.venue)
    matches = {each.game: context.store.matches[each.game] for each in calls if each.game > 0}
    regarding = next((match.regarding for match in matches.values()), Regarding())
    if len(matches) > 1:
        revisions = {id: match.revision for id, match in matches.items()}
        overview = context.store.overviews.save(Overview(revisions=revisions, at=context.now))
        regarding = Regarding(overview=overview.id)
    pending = Pending(
        account=request.account.id, calls=tuple(calls), regarding=regarding, at=context.now
    )
    ask_again(request, pending)


def ask_again(request: Request, pending: Pending, *news: Item) -> None:
    asked = (
        [Sentence("confirm-asked", commands=as_code(typed(pending.text)))] if pending.text else []
    )
    for game, calls in groupby(pending.calls, key=lambda call: call.game):
        commands = joined((as_code(spelling.echo(each)) for each in calls), ", ")
        if match := request.context.store.matches.get(game):
            subject = match_notices.subject(match)
            asked.append(Sentence("confirm-asked-in", commands=commands, game=subject))
        else:
            asked.append(Sentence("confirm-asked", commands=commands))
    declared = [(COMMANDS[each.command], each) for each in pending.calls]
    warnings = [command.summary for command, each in declared if needs_yes(request, command, each)]
    request.about = request.context.store.matches.get(pending.regarding.match)
    request.reply(question(request.context, pending, *news, lines(asked), *warnings))
