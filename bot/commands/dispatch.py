"""One message, from its text to its notices. Every refusal is turned into words here."""

import logging
from dataclasses import replace

from msgspec import structs

import engine
from bot.commands import confirmation, match_lookup, rate_limit
from bot.commands.declaration import COMMANDS, RUNNING, Effect
from bot.commands.parsing import parser
from bot.commands.parsing.parser import Instruction, ParsedText
from bot.commands.parsing.suggestions import advice, almost_a_move
from bot.commands.request import Request
from bot.message import Message
from bot.referee.context import Context, RefusalError
from bot.referee.matches import play
from bot.referee.notices import delivery_status
from bot.referee.people import members
from bot.store import is_temporary
from bot.store.rows import OutboxItem, Pause
from engine import registry
from engine.words import listed

log = logging.getLogger(__name__)


class UnconfirmedError(Exception):
    """The message would have worked, but needs a `yes` first."""

    def __init__(self, instructions: list[Instruction], match: int) -> None:
        self.instructions, self.match = instructions, match


def handle(context: Context, message: Message) -> str:
    """Act on a message, wholly or not at all. Returns a few words for the log."""
    sender = message.sender
    if not context.store.mark_seen(sender.channel, sender.address, message.id, message.variant):
        return "seen before"
    context.message = message
    context.sender = members.account_of(context, sender, message.venue).id
    request = _request(context, message)
    was_stopped = request.account.paused == Pause.STOPPED
    newest = context.store.outbox.first("1 order by id desc")
    try:
        with context.store.attempt():
            outcome = _carry_out(request)
            play.conclude(request.context)
    except Exception as error:
        if is_temporary(error):
            raise
        # The rollback has left the first request's rows and news stale.
        request = replace(
            _request(context, message),
            private=request.private,
            attempt=request.attempt,
            commands=request.commands,
            notes=request.notes if isinstance(error, UnconfirmedError) else [],
        )
        outcome = _explain(request, error)
    if not _finish_answers(request, newest.id if newest else 0, was_stopped):
        context.silenced = True
        return f"{outcome}, not answered"
    context.answered = request.context.answered
    return outcome


def _finish_answers(request: Request, after: int, was_stopped: bool) -> bool:
    """Apply the rate limit to the items from `after` on, and add the notes. False if none go."""
    outbox = request.context.store.outbox

    def answers() -> list[OutboxItem]:
        return outbox.where("id > ? and recipient = ? order by id", after, request.account.id)

    if request.notes and not answers():
        request.private = True
        request.say()
    made = answers()
    going = rate_limit.limit_answers(request, made, was_stopped)
    for item in made[len(going) :]:
        outbox.delete("id = ?", item.id)
    if going and request.notes:
        last = going[-1]
        paragraphs = (*last.notice.paragraphs, *request.notes)
        last.notice = structs.replace(last.notice, paragraphs=paragraphs)
        outbox.save(last)
    return bool(going or not made)


def _request(context: Context, message: Message) -> Request:
    return Request(replace(context, news={}), message, context.store.accounts[context.sender])


def _carry_out(request: Request) -> str:
    if request.message.problem:
        raise RefusalError(request.message.problem)
    confirmation.require_own_token(request)
    found = _read(request)
    confirmed = [each.command.name for each in found.instructions] == ["yes"]
    if confirmed:
        confirmation.recall(request)
        found = _read(request)
    request.attempt = _is_attempt(found)
    if not found.instructions:
        raise RefusalError(advice(found, _games(request)))
    request.mentioned_moves, request.commands = found.mentioned_moves, len(found.instructions)
    request.notes += [
        f"I passed over `{line[:200]}`. If it is meant for me, send it by itself."
        for line in found.passed_over[: parser.MOST_COMMANDS]
    ]
    confirmation.recognise(request)
    if returns := _ends_pause(request, found):
        delivery_status.resume(request.context, request.account)
    number = found.number or request.message.regarding.match
    # All are run before any `yes` is asked for, so that a mistake is reported at once.
    allowed = [_run(request, each, number, confirmed) for each in found.instructions]
    if not all(allowed):
        raise UnconfirmedError(found.instructions, request.about.id if request.about else 0)
    names = [each.command.name for each in found.instructions]
    account = request.context.store.accounts.get(request.account.id)
    if returns and account and not account.paused:
        delivery_status.resend_boards(request.context, account)
    return listed(names) + (f" in game {request.about.id}" if request.about else "")


def _ends_pause(request: Request, found: ParsedText) -> bool:
    """Whether someone to whom we had stopped writing is playing again."""
    commands = [each.command for each in found.instructions]
    leaves = any(command.name in parser.BY_THEMSELVES for command in commands)
    acts = any(command.effect != Effect.QUESTION for command in commands)
    if not (request.account.paused and confirmation.is_proven(request)):
        return False
    if request.account.paused == Pause.STOPPED:
        return acts and not leaves
    return acts or bool(request.message.token_of)  # a reply shows that mail arrives


def _is_attempt(found: ParsedText) -> bool:
    acts = any(each.command.effect != Effect.QUESTION for each in found.instructions)
    return bool(acts or found.mentioned_moves or almost_a_move(found))


def _read(request: Request) -> ParsedText:
    return parser.read(request.message.text, _games(request), request.message.heading)


def _games(request: Request) -> list[engine.Game]:
    """Those in whose notation a move could be."""
    match = request.context.store.matches.get(request.message.regarding.match)
    if match and not parser.names_a_game(request.message.text):
        return [match.game]
    return list(registry.games())


def _run(request: Request, instruction: Instruction, number: int, confirmed: bool) -> bool:
    """Carry out one command. Returns whether the sender has shown the right to it."""
    command = instruction.command
    learning = request.person.course or request.message.regarding.lesson
    if command.name == "move" and learning and not number:
        command = COMMANDS["answer"]
    request.private = command.private
    if (
        request.about
        and request.about.ended
        and command.states == RUNNING
        and request.changed_something
    ):
        return True  # the move has ended the game, and the offer or line sent with it lapses
    if command.states:
        number = request.about.id if request.about else number
        request.about = match_lookup.find_match(request, instruction, number)
        request.found = request.found or (request.about.revision, request.about.changed)
    if command.effect == Effect.ON_BOARD:
        match_lookup.require_present_board(request, instruction)
    allowed = confirmed or confirmation.allows(request, command)
    command.run(request, **instruction.arguments)
    if command.effect != Effect.QUESTION and confirmation.is_proven(request):
        request.changed_something = True
    return allowed


def _explain(request: Request, error: Exception) -> str:
    store = request.context.store
    if isinstance(error, UnconfirmedError):
        request.about = store.matches.get(error.match)
        confirmation.ask(request, error.instructions)
        return "asked for a yes"
    if not isinstance(error, RefusalError | engine.EngineError):
        log.exception("A message could not be handled")
        error = RefusalError("Something went wrong on my side, and nothing was done. Sorry.")
    confirmation.warn_token_owner(request)
    if request.commands:
        confirmation.recognise(request)
    if request.commands > 1:
        request.notes.append("None of the commands in your message was carried out.")
    named = error.show if isinstance(error, RefusalError) else 0
    shown = store.matches.get(named or request.message.regarding.match)
    if shown and (named or request.person.id in shown.players):
        request.about = shown
    if request.about and request.about.started:
        request.show(str(error))
    else:
        request.say(str(error))
    return "refused"
