"""Making one person of two: a mail address and a Discord account, or two addresses."""

from msgspec.structs import replace

from bot.notice import Notice
from bot.referee.context import Context, RefusalError
from bot.referee.daily_limits import within_daily_limit
from bot.referee.matches import clocks
from bot.referee.notices import outbox, stranger_allowance
from bot.referee.people import forgetting, languages, ratings
from bot.store.rows import Account, Pause, Person, StrangerMail

REQUESTS_A_DAY = 5


def require_linkable(context: Context, one: Account, other: Account) -> None:
    store = context.store
    if one.person == other.person or one.channel == other.channel:
        raise RefusalError("link-same-channel")
    for account in (one, other):
        if any(each.channel != account.channel for each in store.accounts.of(account.person)):
            raise RefusalError("link-taken")
    require_mergeable(context, store.people[one.person], store.people[other.person])


def require_mergeable(context: Context, one: Person, other: Person) -> None:
    store = context.store
    if one.banned or other.banned:
        raise RefusalError("link-banned")
    entries = store.entries.of(one.id)
    rivals = any(store.entries.find(entry.tournament, other.id) for entry in entries)
    if rivals or store.matches.have_met(one.id, other.id):
        raise RefusalError("link-opponents")


def ask_consent(context: Context, asker: Account, other: Account, question: Notice) -> bool:
    """Put a question to the account that has to agree to a change. False past a daily limit."""
    has_room = other.member or stranger_allowance.mails_left(context, other) > 0
    if not (has_room and within_daily_limit(context, "link", asker.id, REQUESTS_A_DAY)):
        return False
    asker.links_to = other.id
    context.store.accounts.save(asker)
    if other.member:
        outbox.send(context, other, question)
    else:
        language = languages.of_person(context, context.store.people[asker.person])
        item = outbox.send(context, other, replace(question, language=language))
        stranger_allowance.send_or_hold(context, item, StrangerMail.INVITATION)
    return True


def merge(context: Context, keep: Person, drop: Person) -> None:
    """Hand all that is `drop`'s to `keep`. The ratings follow from the games of both."""
    store = context.store
    clocks.settle(context, keep)
    clocks.settle(context, drop)
    _hand_over(context, keep, drop)
    for other in store.people.blocking(drop.id):
        other.blocked.append(keep.id)
        store.people.save(other)
    keep.blocked += drop.blocked
    keep.former_names += [drop.name, *drop.former_names]
    for year, days in drop.leave_taken.items():
        keep.leave_taken[year] = keep.leave_taken.get(year, 0) + days
    keep.away_until = max(keep.away_until, drop.away_until)
    if drop.leave_from and not keep.leave_from:  # its days have been counted
        keep.leave_from, keep.leave_until = drop.leave_from, drop.leave_until
    keep.language = keep.language or drop.language
    keep.on_roll |= drop.on_roll
    keep.gets_announcements &= drop.gets_announcements
    keep.starting_ratings = drop.starting_ratings | keep.starting_ratings
    keep.former_addresses += drop.former_addresses
    store.people.save(keep)
    forgetting.blank(context, drop, merged_into=keep.id)  # remarks and notices may refer to it
    for rating in store.ratings.of(drop.id):
        ratings.recompute(context, rating.game)


def _hand_over(context: Context, keep: Person, drop: Person) -> None:
    store = context.store
    if store.daily_puzzles.of(drop.id):  # a person gets one a day
        store.daily_puzzles.remove(*store.daily_puzzles.of(keep.id))
    store.hand_over(drop.id, keep.id)
    for account in store.accounts.of(keep.id):
        if account.former_owner:
            account.former_owner, account.paused = 0, Pause.NONE
            store.accounts.save(account)
