"""What Discord's refusals mean."""

import discord

UNKNOWN_MEMBER, UNKNOWN_MESSAGE = 10007, 10008
ARCHIVED, HAS_A_THREAD, LOCKED = 50083, 160004, 160005
DMS_CLOSED = (10013, 50007, 50033, 50278)
# Too many old messages edited, too many DMs opened, and sending switched off for a while.
_THROTTLES = (30046, 40003, 40004)


def is_temporary(error: discord.HTTPException) -> bool:
    """Whether Discord is in trouble or in a hurry, so that the same call can work later."""
    return error.status >= 500 or error.status == 429 or error.code in _THROTTLES


def is_shut(error: discord.HTTPException) -> bool:
    """Whether the place is gone, or closed to the bot."""
    refused = isinstance(error, discord.Forbidden | discord.NotFound) and not is_temporary(error)
    return refused or error.code in (ARCHIVED, LOCKED, *DMS_CLOSED)
