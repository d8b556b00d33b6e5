"""One message, from its text or its tap to its notices. Every refusal becomes a notice here."""

import logging
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

import engine
from bot.archive import numbers
from bot.commands import (
    admission,
    arguments,
    confirmation,
    match_lookup,
    questions,
    rate_limit,
    sender_language,
    spare_text,
)
from bot.commands.declaration import COMMANDS, RUNNING, Audience, Command, Effect, Role
from bot.commands.parsing import sections, suggestions
from bot.commands.parsing.parser import ParsedText
from bot.commands.parsing.syntax import every_vocabulary
from bot.commands.request import Request
from bot.message import Message
from bot.notice import Call
from bot.referee import venues
from bot.referee.context import Context, RefusalError
from bot.referee.matches import play, reports
from bot.referee.notices import delivery_status
from bot.referee.people import members
from bot.store import is_temporary
from bot.store.rows import OutboxItem, Pause
from engine.sentence import Sentence

log = logging.getLogger(__name__)


class UnconfirmedError(Exception):
    """The calls would have worked, but need a `yes` first."""

    def __init__(self, calls: list[Call]) -> None:
        self.calls = calls


def handle(context: Context, message: Message) -> str:
    """Act on a message: for each game in it, wholly or not at all. Returns words for the log."""
    sender = message.sender
    if not context.store.mark_seen(sender.channel, sender.address, message.id, message.variant):
        return "seen before"
    account = members.account_of(context, sender, message.venue)
    context.sender = account.id
    context.message = message = admission.with_own_token(context, message)
    reports.note_roles(context, message)
    request, parts = Request(context, message, account), list[ParsedText]()
    was_stopped, last_notice = account.paused == Pause.STOPPED, context.store.outbox.last_id()
    _attempt(request, None, lambda: sender_language.adopt(request, request.syntax))
    outcomes = [_attempt(request, None, lambda: parts.extend(_read(request)))]
    for part in parts:
        before = context.store.outbox.last_id()
        outcomes.append(_attempt(request, part, partial(_carry_out, request, part, parts)))
        if parts[1:]:  # so that a note stands under the game that it is about
            _add_notes(request, context.store.outbox.to(account.id, before))
    if request.unconfirmed:
        confirmation.ask(request, request.unconfirmed)
    context.silenced = not _finish_answers(request, last_notice, was_stopped)
    return "; ".join(filter(None, [*outcomes, "not answered" * context.silenced]))


def _attempt(request: Request, part: ParsedText | None, work: Callable[[], str | None]) -> str:
    """Do some work or, if it raises, undo it and tell the sender why."""
    context, changed = request.context, request.changed_something
    notes, buttons = len(request.notes), len(request.buttons)
    request.about = request.on_arrival = None
    request.refused = False
    try:
        with context.store.attempt():
            outcome = work()
            play.conclude(context)
    except Exception as error:
        if is_temporary(error):
            raise
        # The rollback has left the loaded rows and the news stale.
        context.news.clear()
        request.account, request.about = context.store.accounts[context.sender], None
        request.changed_something = changed
        if isinstance(error, UnconfirmedError):
            request.unconfirmed += error.calls
            return "asked for a yes"
        if not part or part.instructions:
            del request.notes[notes:], request.buttons[buttons:]
        _explain(request, part, error)
        return "refused"
    return outcome or ""


def _finish_answers(request: Request, after: int, was_stopped: bool) -> bool:
    """Apply the rate limit to the notices after that id, and add the notes. False if none go."""
    outbox, account = request.context.store.outbox, request.account.id
    if request.notes and not outbox.to(account, after):
        request.private = True
        request.say()
    made = outbox.to(account, after)
    if not rate_limit.may_answer(request, made, was_stopped):
        outbox.remove(*made)
        return not made
    _add_notes(request, made)
    if any(item.has_files for item in made):  # so that they share a lane, and can share a mail
        for_digest = [item for item in outbox.to(account) if item.at > request.context.now]
        for item in made + for_digest:
            item.has_files = True
            outbox.save(item)
    return True


def _add_notes(request: Request, answers: list[OutboxItem]) -> None:
    if answers and request.notes:
        last = answers[-1].notice
        paragraphs, actions = (*last.paragraphs, *request.notes), (*last.actions, *request.buttons)
        answers[-1].notice = replace(last, paragraphs=paragraphs, actions=actions)
        request.context.store.outbox.save(answers[-1])
        request.notes, request.buttons = [], []


def _read(request: Request) -> list[ParsedText]:
    """The message's parts, one for each game."""
    message = request.message
    if message.problem:
        raise RefusalError(message.problem.key, None, **message.problem.facts)
    confirmation.require_own_token(request)
    if any(call.command not in COMMANDS for call in message.calls):
        raise RefusalError("no-command")
    parts = sections.of_calls(message.calls)
    parts = parts or sections.of_text(message.text, request.syntax, message.heading)
    if len(parts) == 1 or not message.regarding.request:
        parts = [each for part in parts for each in questions.resolve(request, part)]
    commands = [command for part in parts for command in part.commands]
    request.commands += len(commands)
    request.attempt = any(command.effect != Effect.QUESTION for command in commands) or any(
        part.refusal or part.mentioned_moves or suggestions.almost_a_move(part) for part in parts
    )
    request.ends_stop = any(command.role == Role.ENDS_STOP for command in commands)
    if commands:
        confirmation.recognise(request)
        spare_text.note_signature(request)
    return parts


def _carry_out(request: Request, part: ParsedText, parts: list[ParsedText]) -> str:
    if part.refusal:
        raise part.refusal
    if not part.instructions:
        if len(parts) == 1:
            spare_text.answer_no_command(request, part)
        else:
            spare_text.note_unaddressed(request, part)
        return "no command"
    request.mentioned_moves = part.mentioned_moves
    spare_text.note_lines(request, part)
    if returns := _ends_pause(request, part.commands):
        delivery_status.resume(request.context, request.account)
    number = part.number or request.message.regarding.match
    if part.games_above - {number}:  # "Game 2, my move:" is prose, but says what is meant
        raise RefusalError("message-about-several-games")
    calls = [each.call for each in part.instructions]
    # All are run before any `yes` is asked for, so that a mistake is reported at once.
    allowed = [_run(request, call, number) for call in calls]
    match = request.about
    if not all(allowed):
        about = match.id if match else min(number, 0)
        raise UnconfirmedError([replace(call, game=about) for call in calls])
    if match and any(command.effect != Effect.QUESTION for command in part.commands):
        # Words below the last of several games may be meant for anyone.
        is_closing = len(parts) > 1 and part is parts[-1]
        spare_text.pass_on_or_show(request, match, part, may_pass=not is_closing)
    account = request.context.store.accounts.get(request.account.id)
    if returns and account and not account.paused:
        delivery_status.resend_boards(request.context, account)
    names = ", ".join(call.command for call in calls)
    return f"{names} in game {match.id}" if match else names


def _ends_pause(request: Request, commands: list[Command]) -> bool:
    """Whether someone to whom we had stopped writing is playing again."""
    if not (request.account.paused and confirmation.is_proven(request)):
        return False
    acts = any(command.effect != Effect.QUESTION for command in commands)
    if request.account.paused == Pause.STOPPED:
        return acts and not any(command.alone for command in commands)
    return acts or bool(request.message.token_of)  # a reply shows that mail arrives


def _run(request: Request, call: Call, number: int) -> bool:
    """Carry out one command. Returns whether the sender has shown the right to it."""
    command, regarding = COMMANDS[call.command], request.message.regarding
    learning = regarding.lesson or (request.person.is_studying and not regarding.overview)
    if command.in_course and learning and not number:
        command = COMMANDS[command.in_course]
    request.call, request.private = call, command.private
    about = request.about
    if about and about.ended and about.id in request.context.news and command.states == RUNNING:
        return True  # the move has ended the game, and the offer or line sent with it lapses
    admission.require_admitted(request, command)
    _require_office(request, command)
    run = command.run
    is_about_one = command.states and not command.is_about_all(call.arguments, every_vocabulary())
    if is_about_one and number < 0:
        run = match_lookup.archived_handler(request, command, number)
    elif is_about_one:
        request.about = match_lookup.find_match(
            request, command, call, about.id if about else number
        )
        request.on_arrival = request.on_arrival or (request.about.revision, request.about.changed)
    if command.audience != Audience.ADMINS:
        venues.require_open(request.context, request.about)
    if command.effect == Effect.ON_BOARD:
        match_lookup.require_present_board(request, command.move_in(call.arguments))
    allowed = request.confirmed or confirmation.allows(request, command, call)
    # Where the arguments came apart from any prose, no word can be mistaken, in any language.
    words = every_vocabulary() if request.message.calls or command.any_language else request.words
    run(request, **arguments.values(command, call, words))
    if command.effect != Effect.QUESTION and confirmation.is_proven(request):
        request.changed_something = True
    return allowed and (request.confirmed or not request.questioned)


def _require_office(request: Request, command: Command) -> None:
    context, person = request.context, request.person
    if command.audience == Audience.ARBITERS:
        if not members.holds_office(context, person, context.config.arbiters):
            raise RefusalError("only-arbiter", command=command.word)
    elif command.audience == Audience.ORGANISERS and not members.holds_office(
        context, person, context.config.organisers
    ):
        raise RefusalError("only-organiser")


def _explain(request: Request, part: ParsedText | None, error: Exception) -> None:
    context, person = request.context, request.person
    if not isinstance(error, RefusalError | engine.EngineError):
        log.exception("A message could not be handled")
        error = RefusalError("own-fault")
    request.refused = True
    confirmation.warn_token_owner(request)
    told = [error.sentence]
    if part and len(part.instructions) > 1:
        told.append(
            Sentence("none-carried-out", number=part.number and numbers.written(part.number))
        )
    named = error.show if isinstance(error, RefusalError) else 0
    if not named and questions.ask_again(request, part, *told):
        return
    shown = context.store.matches.get(
        named or (part and part.number) or request.message.regarding.match
    )
    if shown and (named or person.id in shown.players):
        request.about = shown
    if request.about and request.about.started:
        request.show(*told)
    else:
        request.say(*told)
