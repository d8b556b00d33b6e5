"""A match's dice: their salt, and a new secret where a player may know the rolls to come."""

from bot.referee import records
from bot.referee.sitting import Sitting
from bot.store.rows import Match
from engine.dice import fingerprint

SALT_DIGITS = 32


def new_secret(sitting: Sitting) -> str:
    return sitting.random.randbytes(32).hex()


def add_salt(sitting: Sitting, match: Match, from_turn: int) -> None:
    """Mix into the dice the id of a message that came after their hash was published."""
    if sitting.message and not match.salt:
        match.salt = fingerprint(sitting.message.id)[:SALT_DIGITS]
        match.salted_from = from_turn


def replace_secret(sitting: Sitting, match: Match) -> None:
    """Roll all later turns anew. The present roll has been shown to both players, and stays."""
    if not match.game.dice:
        return
    match.earlier_dice.append((match.secret, match.salt, match.salted_from, match.rolled_from))
    match.secret, match.salt, match.salted_from = new_secret(sitting), "", 1
    match.rolled_from = match.number + 1
    records.remark(
        sitting,
        match,
        f"The rolls after this one come from a new secret. Dice hash: `{match.dice.commitment}`",
    )
