"""Dice that players can check: every roll follows from a secret whose hash they already hold."""

import hashlib
import hmac
from itertools import count
from typing import NamedTuple

from engine.game import Roll

_FAIR_BYTES = 252  # the largest multiple of 6 in a byte; the four values above it would bias


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


class Dice(NamedTuple):
    secret: str
    salt: str = ""  # from a player's message, sent after the secret's hash was published
    salted_from: int = 1  # the first turn that was rolled after that message
    rolled_from: int = 1  # the turns before it had `earlier`, or were carried on from a record
    earlier: Dice | None = None  # the dice that these replaced in mid-game

    @property
    def commitment(self) -> str:
        return fingerprint(self.secret)

    def chain(self) -> list[Dice]:
        """All the dice that the game has had, oldest first."""
        links = [self]
        while earlier := links[-1].earlier:
            links.append(earlier)
        return links[::-1]

    def for_turn(self, number: int) -> Dice:
        """The newest dice of the chain that begin at or before that turn, or else the oldest."""
        dice = self
        while number < dice.rolled_from and dice.earlier:
            dice = dice.earlier
        return dice

    def roll(self, number: int) -> Roll:
        """The two dice of the `number`th turn, the larger first."""
        dice = self.for_turn(number)
        salt = dice.salt if number >= dice.salted_from else ""
        blocks = (
            hmac.digest(dice.secret.encode(), f"{salt}:{number}:{block}".encode(), "sha256")
            for block in count()
        )
        faces = (byte % 6 + 1 for block in blocks for byte in block if byte < _FAIR_BYTES)
        return tuple(sorted((next(faces), next(faces)), reverse=True))
