"""What a server's admin decides, and who is still in the server."""

import msgspec

from bot.message import Message, Venue
from bot.notice import Notice
from bot.referee.context import Context, RefusalError
from bot.referee.notices import outbox
from bot.store import keys
from bot.store.rows import Match


class Rooms(msgspec.Struct):
    """The channels of one server in which the bot plays."""

    by_default: bool = True
    chosen: dict[str, bool] = {}


def rooms(context: Context, venue: Venue) -> Rooms:
    stored = context.store.setting(keys.rooms(venue.channel, venue.community))
    return msgspec.convert(stored or {}, Rooms)


def set_rooms(context: Context, venue: Venue, decided: Rooms) -> None:
    context.store.set(keys.rooms(venue.channel, venue.community), decided)


def managed(message: Message) -> Venue:
    """Where the message was sent, provided that its sender manages that server."""
    if not (message.venue and message.by_admin):
        raise RefusalError("only-admin")
    return message.venue


def is_open(context: Context, venue: Venue, parent_room: str) -> bool:
    """A thread follows its channel, unless the admin has decided otherwise."""
    decided = rooms(context, venue)
    return decided.chosen.get(venue.room, decided.chosen.get(parent_room, decided.by_default))


def is_open_here(context: Context) -> bool:
    message = context.message
    return not (message and message.venue) or is_open(context, message.venue, message.parent_room)


def require_open(context: Context, about: Match | None) -> None:
    """A game that is in a channel already is played out there."""
    if not ((about and about.started and about.venue == context.venue) or is_open_here(context)):
        raise RefusalError("channel-closed")


def welcome(context: Context, venue: Venue, notice: Notice) -> None:
    """Greet a server, once."""
    key = keys.welcomed(venue.channel, venue.community)
    if not context.store.setting(key):
        context.store.set(key, True)
        outbox.post_at_venue(context, venue, notice)


def reader_has_left(context: Context, number: int, account_id: int) -> None:
    """A reader of a waiting item is no longer in its server, and gets it in private."""
    item = context.store.outbox.get(number)
    account = context.store.accounts.get(account_id)
    if not (item and item.venue and account):
        return
    account.communities = [each for each in account.communities if each != item.venue.community]
    context.store.accounts.save(account)
    item.readers.pop(account.id, None)
    item.called = [each for each in item.called if each != account.id]
    context.store.outbox.save(item)
    if not account.paused:
        outbox.send(context, account, item.notice)
