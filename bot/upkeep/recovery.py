"""The first start from a backup, when players hold boards and tokens that it knows nothing of.

The mailbox is read again from where the backup had got to. A game between two people who play by
mail thereby repeats itself, roll for roll. No other game can, so it goes on from the backup.
Either way its players are told, and it gets new dice, since it may have ended and shown its secret.
"""

import logging
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from bot.clock import Clock
from bot.config import CHANNELS, Config
from bot.desk import Desk
from bot.message import MAIL
from bot.referee.context import Context
from bot.referee.matches import restoring
from bot.referee.notices import delivery_status
from bot.referee.people import members, web_sessions
from bot.store import Store, keys
from bot.store.rows import Match, State

log = logging.getLogger(__name__)

# Numbers given out after the backup stand in players' mail, and must not come to mean another's.
SKIPPED = {
    "accounts": 1_000_000,
    "pending": 1_000_000,
    "overviews": 1_000_000,
    "matches": 1000,
    "tournaments": 100,
}


async def recover(config: Config, clock: Clock, random: Random) -> None:
    with closing(Store(Path(config.database))) as store:
        if store.setting(keys.BACKED_UP):
            await Desk(store, config, clock, random).transact(_recover)


def _recover(context: Context) -> None:
    store = context.store
    taken = store.setting(keys.BACKED_UP)
    when = f"{datetime.fromtimestamp(taken, UTC):%Y-%m-%d %H:%M} UTC"
    log.warning("Starting from the backup of %s", when)
    store.unset(keys.BACKED_UP)
    for table, gap in SKIPPED.items():
        store.skip_ids(table, gap)
    # A chat's history lacks the slash commands, so the rest would meet the wrong boards.
    for channel in CHANNELS.keys() - {MAIL}:
        if store.setting(keys.heard(channel)):
            delivery_status.reconnected(context, channel)
            delivery_status.heard(context, channel, context.now)
    store.set(keys.RESTORED_FROM, taken)
    for match in store.matches.in_state(State.OFFERED, State.RUNNING):
        if _repeats_itself(context, match):
            match.restored = True
            store.matches.save(match)
        else:
            restoring.resume(context, match, taken)
    web_sessions.sign_everyone_out(context)


def _repeats_itself(context: Context, match: Match) -> bool:
    players = context.players(match)
    channels = [{each.channel for each in members.accounts(context, one)} for one in players]
    # The trial has no channel in its config yet, and plays by mail.
    by_mail = not context.config.channels or MAIL in context.config.channels
    # No mail holds the moves that were made in a browser.
    on_web = any(context.store.web_sessions.of(one.id) for one in players)
    return by_mail and not on_web and channels == [{MAIL}, {MAIL}]
