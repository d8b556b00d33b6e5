"""One message, from its text or its tap to its notices. Every refusal becomes a notice here."""

import logging
from dataclasses import replace

from msgspec import structs

import engine
from bot.commands import arguments, confirmation, match_lookup, rate_limit, sender_language
from bot.commands.declaration import COMMANDS, RUNNING, Audience, Command, Effect, Role
from bot.commands.parsing import parser, suggestions
from bot.commands.parsing.parser import Instruction, ParsedText
from bot.commands.parsing.syntax import Syntax, every_vocabulary
from bot.commands.request import Request
from bot.facts import typed
from bot.message import Message
from bot.notice import Call
from bot.referee.context import Context, RefusalError
from bot.referee.matches import play
from bot.referee.notices import delivery_status
from bot.referee.people import members
from bot.store import is_temporary
from bot.store.rows import Pause
from engine import registry
from engine.sentence import Sentence

log = logging.getLogger(__name__)


class UnconfirmedError(Exception):
    """The message would have worked, but needs a `yes` first."""

    def __init__(self, calls: list[Call], match: int) -> None:
        self.calls, self.match = calls, match


def handle(context: Context, message: Message) -> str:
    """Act on a message, wholly or not at all. Returns a few words for the log."""
    sender = message.sender
    if not context.store.mark_seen(sender.channel, sender.address, message.id, message.variant):
        return "seen before"
    context.message = message
    context.sender = members.account_of(context, sender, message.venue).id
    request = _request(context, message)
    was_stopped = request.account.paused == Pause.STOPPED
    last_notice = context.store.outbox.last_id()
    try:
        sender_language.adopt(request, _syntax(request))  # it holds for a refusal too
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
            language=request.language,
            attempt=request.attempt,
            ends_stop=request.ends_stop,
            commands=request.commands,
            notes=request.notes if isinstance(error, UnconfirmedError) else [],
        )
        outcome = _explain(request, error)
    if not _finish_answers(request, last_notice, was_stopped):
        context.silenced = True
        return f"{outcome}, not answered"
    context.answered = request.context.answered
    return outcome


def _finish_answers(request: Request, after: int, was_stopped: bool) -> bool:
    """Apply the rate limit to the notices after that id, and add the notes. False if none go."""
    outbox, account = request.context.store.outbox, request.account.id
    if request.notes and not outbox.to(account, after):
        request.private = True
        request.say()
    made = outbox.to(account, after)
    going = rate_limit.limit_answers(request, made, was_stopped)
    outbox.remove(*made[len(going) :])
    if going and request.notes:
        last = going[-1]
        paragraphs = (*last.notice.paragraphs, *request.notes)
        last.notice = structs.replace(last.notice, paragraphs=paragraphs)
        outbox.save(last)
    return bool(going or not made)


def _request(context: Context, message: Message) -> Request:
    return Request(replace(context, news={}), message, context.store.accounts[context.sender])


def _carry_out(request: Request) -> str:
    if problem := request.message.problem:
        raise RefusalError(problem.key, None, **problem.facts)
    confirmation.require_own_token(request)
    found = _parse(request)
    confirmed = [command.role for command in found.commands] == [Role.CONFIRMATION]
    if confirmed:
        confirmation.recall(request)
        found = _parse(request)
    acts = any(command.effect != Effect.QUESTION for command in found.commands)
    request.attempt = bool(acts or found.mentioned_moves or suggestions.almost_a_move(found))
    if not found.instructions:
        raise _no_command(request, found)
    request.mentioned_moves, request.commands = found.mentioned_moves, len(found.instructions)
    request.ends_stop = any(command.role == Role.ENDS_STOP for command in found.commands)
    request.notes += [
        Sentence("line-passed-over", line=typed(line, 200))
        for line in found.passed_over[: parser.MOST_COMMANDS]
    ]
    confirmation.recognise(request)
    if returns := _ends_pause(request, found.commands, acts):
        delivery_status.resume(request.context, request.account)
    number = found.number or request.message.regarding.match
    calls = [each.call for each in found.instructions]
    # All are run before any `yes` is asked for, so that a mistake is reported at once.
    allowed = [_run(request, call, number, confirmed) for call in calls]
    if not all(allowed):
        raise UnconfirmedError(calls, request.about.id if request.about else 0)
    account = request.context.store.accounts.get(request.account.id)
    if returns and account and not account.paused:
        delivery_status.resend_boards(request.context, account)
    names = ", ".join(call.command for call in calls)
    return names + (f" in game {request.about.id}" if request.about else "")


def _no_command(request: Request, found: ParsedText) -> RefusalError:
    syntax = _syntax(request)
    if code := sender_language.other_language(request, syntax):
        request.language = code
        return RefusalError("command-in-other-language")
    return suggestions.refusal(found, syntax)


def _ends_pause(request: Request, commands: list[Command], acts: bool) -> bool:
    """Whether someone to whom we had stopped writing is playing again."""
    if not (request.account.paused and confirmation.is_proven(request)):
        return False
    if request.account.paused == Pause.STOPPED:
        return acts and not any(command.alone for command in commands)
    return acts or bool(request.message.token_of)  # a reply shows that mail arrives


def _parse(request: Request) -> ParsedText:
    message = request.message
    if not message.calls:
        return parser.parse(message.text, _syntax(request), message.heading)
    if any(call.command not in COMMANDS for call in message.calls):
        raise RefusalError("no-command")
    return ParsedText(
        max(call.game for call in message.calls), list(map(Instruction, message.calls))
    )


def _syntax(request: Request) -> Syntax:
    syntax = Syntax(list(registry.games()), request.words)
    match = request.context.store.matches.get(request.message.regarding.match)
    if match and not syntax.game_prefix.search(request.message.text[: parser.LONGEST_MESSAGE]):
        return syntax._replace(games=[match.game])
    return syntax


def _run(request: Request, call: Call, number: int, confirmed: bool) -> bool:
    """Carry out one command. Returns whether the sender has shown the right to it."""
    command = COMMANDS[call.command]
    learning = request.person.course or request.message.regarding.lesson
    if command.in_course and learning and not number:
        command = COMMANDS[command.in_course]
    request.private = command.private
    has_ended = request.about and request.about.ended and request.changed_something
    if has_ended and command.states == RUNNING:
        return True  # the move has ended the game, and the offer or line sent with it lapses
    _require_office(request, command)
    if command.states:
        number = request.about.id if request.about else number
        request.about = match_lookup.find_match(request, command, call, number)
        request.on_arrival = request.on_arrival or (request.about.revision, request.about.changed)
    if command.effect == Effect.ON_BOARD:
        match_lookup.require_present_board(request, command.move_in(call.arguments))
    allowed = confirmed or confirmation.allows(request, command, call)
    # Where the arguments came apart from any prose, no word can be mistaken, in any language.
    words = every_vocabulary() if request.message.calls or command.any_language else request.words
    command.run(request, **arguments.values(command, call, words))
    if command.effect != Effect.QUESTION and confirmation.is_proven(request):
        request.changed_something = True
    return allowed


def _require_office(request: Request, command: Command) -> None:
    context, person = request.context, request.person
    if command.audience == Audience.ARBITERS:
        if not members.holds_office(context, person, context.config.arbiters):
            raise RefusalError("only-arbiter", command=command.word)
    elif command.audience == Audience.ORGANISERS and not members.holds_office(
        context, person, context.config.organisers
    ):
        raise RefusalError("only-organiser")


def _explain(request: Request, error: Exception) -> str:
    store = request.context.store
    if isinstance(error, UnconfirmedError):
        request.about = store.matches.get(error.match)
        confirmation.ask(request, error.calls)
        return "asked for a yes"
    if not isinstance(error, RefusalError | engine.EngineError):
        log.exception("A message could not be handled")
        error = RefusalError("own-fault")
    confirmation.warn_token_owner(request)
    if request.commands:
        confirmation.recognise(request)
    if request.commands > 1:
        request.notes.append(Sentence("none-carried-out"))
    named = error.show if isinstance(error, RefusalError) else 0
    shown = store.matches.get(named or request.message.regarding.match)
    if shown and (named or request.person.id in shown.players):
        request.about = shown
    if request.about and request.about.started:
        request.show(error.sentence)
    else:
        request.say(error.sentence)
    return "refused"
