"""The tags that let a game's rolls be checked.

Dice that replace others in mid-game have the same tags with a number: `DiceHash2`, `DiceFrom2`.
"""

import re
from collections.abc import Mapping
from itertools import count, takewhile

from engine.dice import Dice, fingerprint
from engine.records.raw_record import RawRecord
from engine.sentence import Sentence

DICE_TAG = re.compile(r"Dice(?:Hash|Salt|SaltFrom|From|Secret)([0-9]*)")


def dice_tags(dice: Dice, reveal: bool) -> dict[str, str]:
    """The tags of these dice and of all that they replaced; with `reveal`, their secrets too."""
    tags: dict[str, str] = {}
    for ordinal, link in enumerate(dice.chain(), 1):
        suffix = _suffix(ordinal)
        tags |= {f"DiceHash{suffix}": link.commitment, f"DiceSalt{suffix}": link.salt}
        if link.salted_from != 1:
            tags[f"DiceSaltFrom{suffix}"] = str(link.salted_from)
        if link.rolled_from != 1 or link.earlier:
            tags[f"DiceFrom{suffix}"] = str(link.rolled_from)
        if reveal:
            tags[f"DiceSecret{suffix}"] = link.secret
    return tags


def tagged_dice(tags: Mapping[str, str]) -> Dice | None:
    """The dice in the tags of a record that was read. A secret that is not given is empty."""
    dice = None
    for suffix in _suffixes(tags):
        dice = Dice(
            tags.get(f"DiceSecret{suffix}", ""),
            tags.get(f"DiceSalt{suffix}", ""),
            int(tags.get(f"DiceSaltFrom{suffix}", 1)),
            int(tags.get(f"DiceFrom{suffix}", 1)),
            dice,
        )
    return dice


def can_check(dice: Dice, number: int) -> bool:
    """Whether the dice of a record tell what the `number`th turn's roll must be."""
    link = dice.for_turn(number)
    return bool(link.secret) and number >= link.rolled_from


def read_dice(raw: RawRecord) -> Dice | None:
    """The dice, where every secret that is given is the one that was promised."""
    tags = raw.tags
    suffixes = _suffixes(tags)
    hashed = set(suffixes)
    for name, value in tags.items():
        if not (tag := DICE_TAG.fullmatch(name)):
            continue
        suffix = tag[1]
        if suffix not in hashed:
            if suffix or (value and name == "DiceSecret"):
                missing = f"DiceHash{_suffix(len(suffixes) + 1)}"
                raise raw.tag_error(name, Sentence("records-no-hash", tag=missing))
        elif "From" in name and not re.fullmatch("[1-9][0-9]{0,5}", value):
            raise raw.tag_error(name, Sentence("records-not-a-turn"))
        elif "Secret" in name and value:
            salt, promise = tags.get(f"DiceSalt{suffix}", ""), tags[f"DiceHash{suffix}"]
            if not (value + salt).isprintable() or fingerprint(value) != promise.lower():
                cause = Sentence("records-wrong-secret", tag=f"DiceHash{suffix}")
                raise raw.tag_error(name, cause)
    return tagged_dice(tags)


def require_secrets(raw: RawRecord) -> None:
    """A finished game must give the secret of every hash."""
    for suffix in _suffixes(raw.tags):
        if not raw.tags.get(secret := f"DiceSecret{suffix}"):
            cause = Sentence("records-no-secret", tag=secret)
            raise raw.tag_error(f"DiceHash{suffix}", cause)


def _suffix(ordinal: int) -> str:
    return str(ordinal) if ordinal > 1 else ""


def _suffixes(tags: Mapping[str, str]) -> list[str]:
    """That of each hash in the tags, oldest first."""
    return list(takewhile(lambda suffix: f"DiceHash{suffix}" in tags, map(_suffix, count(1))))
