"""What the referee has at hand during one transaction."""

from dataclasses import dataclass, field
from random import Random

from bot.config import Config
from bot.message import Message, Venue
from bot.store import Store
from bot.store.rows import Match, OutboxItem, Person, State
from engine import Side
from engine.sentence import Fact, Item, Sentence


class RefusalError(Exception):
    """Nothing is done, and the sender is told why, by the sentence with this key and facts."""

    def __init__(self, key: str, /, show: Match | None = None, **facts: Fact) -> None:
        super().__init__(key)
        self.sentence = Sentence(key, **facts)
        self.show = show.id if show else 0  # a match whose board goes with the reason


@dataclass
class Context:
    store: Store
    config: Config
    now: float
    random: Random
    message: Message | None = None  # what caused it, unless that was the passing of time
    sender: int = 0  # the account that the message came from
    news: dict[int, list[Item]] = field(default_factory=dict)  # by match; told at the end
    new_offers: set[int] = field(default_factory=set)  # the matches in which one was just made
    answered: bool = False
    silenced: bool = False  # the answer was withheld by the rate limit
    posted: int = 0  # notices put in the outbox
    queued: list[OutboxItem] = field(default_factory=list)  # those, even if since undone
    reported: set[int] = field(default_factory=set)  # the matches that have had news

    @property
    def at(self) -> float:
        """When the act counts as done: a message counts from its arrival at the mail server."""
        return min(self.message.at, self.now) if self.message else self.now

    @property
    def venue(self) -> Venue | None:
        """Where the message was sent, if others can read along there."""
        return self.message.venue if self.message else None

    def report(self, match: Match, *lines: Item) -> None:
        """Save a changed match. Its players get one board for all that a transaction did to it."""
        self.store.matches.save(match)
        self.reported.add(match.id)
        self.news.setdefault(match.id, []).extend(lines)

    def player(self, match: Match, side: Side) -> Person:
        return self.store.people[match.players[side]]

    def players(self, match: Match) -> list[Person]:
        """White and Black."""
        return [self.store.people[id] for id in match.players]

    def mover(self, match: Match) -> Person:
        return self.player(match, match.position.side)

    def opponent(self, match: Match, person: Person) -> Person:
        return self.player(match, match.side_of(person).other)

    def matches_of(self, person: Person, *states: State, most: int = -1) -> list[Match]:
        """Newest first."""
        return self.store.matches.of(person.id, *states, most=most)
