"""The names of the settings that one part writes and others read."""

BACKED_UP = "backed up"  # set in the copy only, so that the bot knows when it is started from one
SWEPT = "swept"
RESTORED_FROM = "restored from"  # the time of a backup, until the mail since has been read again
ROLE_ARBITERS = "arbiters by role"  # by community, the accounts that last showed such a role
WEB_LINK_KEY = "web link key"  # made by a migration
STALE_RATINGS = "ratings are stale"  # left by a migration


def heard(channel: str) -> str:
    """The time up to which the channel has handed over all that it received."""
    return f"heard {channel}"


def sent(channel: str) -> str:
    return f"sent {channel}"


def language(channel: str, community: str) -> str:
    """The language of a server, where it has one of ours."""
    return f"language {channel} {community}"


def banned(fingerprint: str) -> str:
    """The ban on an address whose owner has been forgotten."""
    return f"banned {fingerprint}"


def chosen_languages(channel: str, community: str) -> str:
    """The languages that a server's admin has chosen, by the id of a room or of the server."""
    return f"chosen languages {channel} {community}"


def rooms(channel: str, community: str) -> str:
    """Where in a server the bot plays."""
    return f"rooms {channel} {community}"


def welcomed(channel: str, community: str) -> str:
    return f"welcomed {channel} {community}"
