"""When not to answer, so that a loop with another program dies and a flood costs little.

The last answer before a silence always says so.
"""

from typing import NamedTuple

from bot.clock import HOUR, MINUTE
from bot.commands import confirmation
from bot.commands.request import Request
from bot.facts import duration
from bot.message import MAIL
from bot.referee.notices import stranger_allowance
from bot.store.rows import Account, OutboxItem, State, StrangerMail
from engine.sentence import Sentence

COUNT_CLEARED_AFTER = 8 * HOUR  # with no message


class Limit(NamedTuple):
    most: int  # messages that change nothing
    rest: float  # of the silence. Each such span with no message also takes one off the count.


# Attempts to act are counted apart, so that questions never cost a wrong move its answer.
BY_MAIL = {"questions": Limit(20, HOUR), "attempts": Limit(40, HOUR)}
ELSEWHERE = dict.fromkeys(BY_MAIL, Limit(200, MINUTE))


def may_answer(request: Request, answers: list[OutboxItem], was_stopped: bool) -> bool:
    """Count the message, and say whether its answers are to go, now or later.

    One that changed something is always answered, so play is never held.
    """
    context = request.context
    account = context.store.accounts.get(request.account.id)
    if not account or request.message.on_page:  # the web server has limits of its own
        return True
    if request.changed_something:
        account.idle_messages = {}
        context.store.accounts.save(account)
        return True
    proven, understood = confirmation.is_proven(request), request.commands
    if was_stopped and not (understood and (proven or _wants_back(request))):
        return False
    # By mail all the answers go as one.
    if not _count(request, account, 1 if account.channel == MAIL else max(1, len(answers))):
        return False
    is_known = proven or (account.member and not was_stopped)
    return is_known or not answers or _within_allowance(request, account, answers)


def _count(request: Request, account: Account, answers: int) -> bool:
    """Count a message that changed nothing. False while the sender is not being answered."""
    now = request.context.now
    kind = "attempts" if request.attempt else "questions"
    limit = (BY_MAIL if account.channel == MAIL else ELSEWHERE)[kind]
    count, last = account.idle_messages.get(kind, (0, 0))
    # A slow loop of automatic replies must die too, so only a command gets the shorter rest.
    rest = limit.rest if request.commands or account.channel != MAIL else COUNT_CLEARED_AFTER
    if count >= limit.most and now < last + rest:
        return False
    if count >= limit.most or now > last + COUNT_CLEARED_AFTER:
        count = 0
    count = max(0, count - int((now - last) // rest))
    account.idle_messages[kind] = count + answers, now
    request.context.store.accounts.save(account)
    if count + answers >= limit.most:
        request.notes.append(Sentence("silence-begins", most=limit.most, time=duration(limit.rest)))
    return True


def _within_allowance(request: Request, stranger: Account, answers: list[OutboxItem]) -> bool:
    context = request.context
    if (left := stranger_allowance.mails_left(context, stranger)) <= 0:
        return False
    if left == 1:
        request.notes.append(Sentence("stranger-last-answer"))
    kind = StrangerMail.FIRST_ANSWER if request.commands else StrangerMail.JUNK_ANSWER
    if request.commands and kind in stranger_allowance.mails_today(context, stranger):
        kind = StrangerMail.FURTHER_ANSWER
    first, *others = answers
    stranger_allowance.send_or_hold(context, first, kind)
    for item in others:
        item.held, item.due = first.held, first.due
        context.store.outbox.save(item)
    return True


def _wants_back(request: Request) -> bool:
    """Whether someone who sent `stop` asks for mail again, or tries to act in a running game."""
    playing = request.context.matches_of(request.person, State.RUNNING, most=1)
    return request.ends_stop or bool(request.attempt and playing)
