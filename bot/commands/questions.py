"""Answers to an open question: a request that waits for `yes`, an invitation, or an offer."""

from msgspec.structs import replace

from bot.commands import confirmation
from bot.commands.declaration import Role
from bot.commands.parsing import prose, sections
from bot.commands.parsing.parser import ParsedText
from bot.commands.parsing.syntax import every_vocabulary
from bot.commands.request import Request
from bot.notice import Call
from bot.referee.context import RefusalError
from bot.referee.matches import challenges
from bot.store.rows import Match, Pending, State
from engine.sentence import Item, Sentence


def resolve(request: Request, found: ParsedText) -> list[ParsedText]:
    """Put in the place of a yes or a no what it stands for. Any other text stays as it is."""
    regarding, roles = request.message.regarding, [each.role for each in found.commands]
    words = every_vocabulary() if regarding.request else request.words
    says_yes = roles == [Role.CONFIRMATION]
    answer = prose.yes_or_no(found, words, lenient=not regarding.offer)
    if request.message.calls:  # a tap says exactly what it means
        answer = says_yes or None
    if found.number or not (says_yes or answer is not None):
        return [found]
    if regarding.request:
        return _answer_request(request, answer)
    remarks = [each.call for each in found.instructions if each.command.role == Role.REMARK]
    match = _offer(request) or _invitation(request)
    if match and answer is not None:
        command = (match.offer or "accept") if answer else "decline"
        return sections.of_calls(
            tuple(replace(it, game=match.id) for it in (Call(command), *remarks))
        )
    if match and says_yes:
        raise RefusalError("answer-doubtful")
    if regarding.offer:
        raise RefusalError("offer-none")
    if says_yes:
        raise RefusalError("yes-unasked")
    return [found]


def ask_again(request: Request, *news: Item) -> bool:
    """Repeat the request or the invitation that the message replies to. False if there is none."""
    if pending := _pending(request):
        confirmation.ask_again(request, pending, *news)
    elif request.message.regarding.match and (match := _invitation(request)):
        invitation = challenges.invitation(request.context, match)
        request.about = match
        request.reply(replace(invitation, paragraphs=(*news, *invitation.paragraphs)))
    else:
        return False
    return True


def is_open(request: Request) -> bool:
    asked = request.message.regarding.match and (_offer(request) or _invitation(request))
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


def _offer(request: Request) -> Match | None:
    """The match, if the notice that is answered asked about an offer, and that still stands."""
    regarding, person = request.message.regarding, request.person
    match = request.context.store.matches.get(regarding.match) if regarding.offer else None
    if match and match.offered_by is not None and match.offer.number == regarding.offer:
        return match if match.players[match.offered_by.other] == person.id else None
    return None


def _invitation(request: Request) -> Match | None:
    """The one that the message replies to or, if it replies to nothing, the only one."""
    regarding, person = request.message.regarding, request.person
    received = [
        match
        for match in request.context.matches_of(person, State.OFFERED)
        if match.challenger != person.id and regarding.match in (0, match.id)
    ]
    elsewhere = (
        regarding.lesson or regarding.overview or (not regarding.match and request.message.token_of)
    )
    return received[0] if len(received) == 1 and not elsewhere else None
