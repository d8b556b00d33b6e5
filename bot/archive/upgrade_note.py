"""Saying that answers lack some games, while an earlier release's are being brought over."""

from bot.archive import upgrade
from bot.referee.context import RefusalError
from bot.store import Store
from engine.sentence import Sentence


def note(store: Store) -> tuple[Sentence, ...]:
    left = upgrade.remaining(store)
    return (Sentence("archive-upgrading", count=left),) if left else ()


def refuse_if_upgrading(store: Store) -> None:
    """In place of saying that something is not there."""
    if left := store.archive.count_former():
        raise RefusalError("archive-upgrading", count=left)
