"""Answers to an open question: a request that waits for `yes`, an invitation, or an offer."""

from msgspec.structs import replace

from bot.commands import confirmation
from bot.commands.declaration import Role
from bot.commands.parsing import sections
from bot.commands.parsing.parser import ParsedText
from bot.commands.request import Request
from bot.notice import Call
from bot.referee.context import RefusalError
from bot.referee.matches import challenges
from bot.store.rows import Match, Pending, State
from engine.sentence import Item, Sentence

_ANSWERS = {Role.CONFIRMATION, Role.ACCEPTANCE, Role.REJECTION}


def resolve(request: Request, found: ParsedText) -> list[ParsedText]:
    """Put in the place of a yes or a no what it stands for. Any other text stays as it is."""
    roles = [each.role for each in found.commands]
    says_yes = roles == [Role.CONFIRMATION]
    if not (roles in ([], [Role.REMARK]) or set(roles) & _ANSWERS) or found.refusal:
        return [found]
    is_request = request.message.regarding.request and not found.number
    match = None if is_request else _questioned(request, found.number)
    is_offer = match is not None and match.state == State.RUNNING
    answer = request.prose(found).yes_or_no(lenient=not is_offer, to_invitation=not is_offer)
    if request.message.calls:  # a tap says exactly what it means
        answer = says_yes or None
    if is_request and (says_yes or answer is not None):
        return _answer_request(request, answer)
    if not match or (answer is None and not says_yes):
        return (
            [ParsedText(found.number, refusal=RefusalError("yes-unasked"))] if says_yes else [found]
        )
    if answer is None or (answer and is_offer and not _was_asked(request, match)):
        return [ParsedText(match.id, refusal=RefusalError("answer-doubtful"), asks_again=True)]
    remarks = [each.call for each in found.instructions if each.command.role == Role.REMARK]
    calls = Call((match.offer or "accept") if answer else "decline"), *remarks
    return sections.of_calls(tuple(replace(each, game=match.id) for each in calls))


def ask_again(request: Request, part: ParsedText | None, *news: Item) -> bool:
    """Repeat the question that the message replies to. False if there is none."""
    context, number = request.context, part.number if part else 0
    if not number and (pending := _pending(request)):
        confirmation.ask_again(request, pending, *news)
        return True
    match = _questioned(request, number) if number or request.message.regarding.match else None
    if match and match.state == State.OFFERED:
        request.about, invitation = match, challenges.invitation(context, match)
        request.reply(replace(invitation, paragraphs=(*news, *invitation.paragraphs)))
    elif match and part and part.asks_again:
        request.about = match
        context.new_offers.add(match.id)
        request.show(*news)
    else:
        return False
    return True


def is_open(request: Request) -> bool:
    """Whether the notice that is answered asked a question, which still waits."""
    match = _questioned(request, 0) if request.message.regarding.match else None
    asked = match and (match.state == State.OFFERED or _was_asked(request, match))
    return bool(asked or _pending(request))


def _answer_request(request: Request, answer: bool | None) -> list[ParsedText]:
    """A `yes` confirms the request that it replies to, and never any other."""
    if not (pending := _pending(request)):
        raise RefusalError("yes-expired" if confirmation.is_proven(request) else "yes-unasked")
    if answer is None:
        raise RefusalError("answer-doubtful")
    request.context.store.pending.remove(pending)
    if not answer:
        request.commands = 1
        request.say(Sentence("request-dropped"))
        return []
    request.confirmed = True
    request.message = replace(request.message, calls=pending.calls, regarding=pending.regarding)
    if pending.calls:
        return sections.of_calls(pending.calls)
    return sections.of_text(pending.text, request.syntax)


def _pending(request: Request) -> Pending | None:
    pending = request.context.store.pending.get(request.message.regarding.request)
    is_theirs = pending and pending.account == request.account.id
    return pending if is_theirs and confirmation.is_proven(request) else None


def _questioned(request: Request, number: int) -> Match | None:
    """The match whose invitation or offer waits for the sender's answer.

    It is the one that is named or replied to or, failing that, the only one.
    """
    context, person, regarding = request.context, request.person, request.message.regarding
    if number := number or regarding.match:
        matches = [match] if (match := context.store.matches.get(number)) else []
    elif regarding.overview:
        matches = context.matches_of(person, State.OFFERED, State.RUNNING)
        matches = [each for each in matches if request.seen_revision(each) is not None]
    else:
        is_fresh = not (regarding.lesson or request.message.token_of)
        matches = context.matches_of(person, State.OFFERED) if is_fresh else []
    waiting = [each for each in matches if person.id in each.players and each.awaits_answer(person)]
    return waiting[0] if len(waiting) == 1 else None


def _was_asked(request: Request, match: Match) -> bool:
    """Whether the notice that is answered made this very offer."""
    regarding = request.message.regarding
    if overview := request.context.store.overviews.get(regarding.overview):
        named = any(map(request.syntax.game_prefix.match, request.message.text.splitlines()))
        return named and overview.offers.get(match.id) == match.offer.number
    return (regarding.match, regarding.offer) == (match.id, match.offer.number)
