"""The two players' colours."""

from enum import IntEnum


class Side(IntEnum):
    WHITE = 0
    BLACK = 1

    @property
    def other(self) -> Side:
        return Side(1 - self)

    @property
    def key(self) -> str:
        """The selector that a sentence takes: "white" or "black"."""
        return self.name.lower()

    @property
    def colour(self) -> str:
        """As a record's tags have it: "White" or "Black"."""
        return self.name.title()
