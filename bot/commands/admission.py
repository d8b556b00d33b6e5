"""Who is let in: bans, a club for members only, and addresses that have changed hands."""

from msgspec.structs import replace

from bot.commands.declaration import Audience, Command, Effect, Topic
from bot.commands.request import Request
from bot.message import Message
from bot.referee.context import Context, RefusalError
from bot.referee.people import roll


def with_own_token(context: Context, message: Message) -> Message:
    """Let a mail that went to one of a person's addresses be answered from another.

    A former address may be read by someone else, so its token says which board is answered and
    proves nothing. A request for a `yes` can be answered only where it was asked.
    """
    sender = context.store.accounts[context.sender]
    addressed = context.store.accounts.get(message.token_of)
    if not addressed or message.regarding.request:
        return message
    if addressed.person == sender.person:
        return replace(message, token_of=sender.id)
    return replace(message, token_of=0) if addressed.former_owner == sender.person else message


def require_admitted(request: Request, command: Command) -> None:
    context, person = request.context, request.person
    if command.audience == Audience.OFFICERS and not roll.is_officer(context, person):
        raise RefusalError("only-officer", command=command.word)
    if command.for_anyone:
        return
    if person.banned:
        raise RefusalError("ban-refusal")
    if request.account.former_owner and not command.joins_accounts:
        raise RefusalError("address-taken-off")
    # A guest can finish or leave what they have begun, read the help, and see to their account.
    reads_basics = command.topic == Topic.BASICS and command.effect == Effect.QUESTION
    leaves = command.effect == Effect.IRREVERSIBLE
    for_guests = command.states or leaves or reads_basics or command.topic == Topic.YOU
    if not (for_guests or roll.may_play(context, person)):
        raise RefusalError("club-members-only", club=context.config.club)
