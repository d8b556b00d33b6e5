"""A match's dice: their salt, and a new secret where a player may know the rolls to come."""

from bot.referee.context import Context
from bot.referee.matches import records
from bot.store.rows import Match
from engine.dice import fingerprint
from engine.sentence import Sentence

SALT_DIGITS = 32


def new_secret(context: Context) -> str:
    return context.random.randbytes(32).hex()


def add_salt(context: Context, match: Match, from_turn: int) -> None:
    """Mix into the dice the id of a message that came after their hash was published."""
    if context.message and not match.salt:
        match.salt = fingerprint(context.message.id)[:SALT_DIGITS]
        match.salted_from = from_turn


def replace_secret(context: Context, match: Match) -> None:
    """Roll all later turns anew. The present roll has been shown to both players, and stays."""
    if not match.game.dice:
        return
    match.earlier_dice.append((match.secret, match.salt, match.salted_from, match.rolled_from))
    match.secret, match.salt, match.salted_from = new_secret(context), "", 1
    match.rolled_from = match.number + 1
    records.remark(context, match, Sentence("remark-new-dice", hash=match.dice.commitment))
