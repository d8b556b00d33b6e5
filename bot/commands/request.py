"""What a command's handler is given."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from bot.message import Message
from bot.notice import Notice
from bot.referee.context import Context
from bot.referee.matches import visibility
from bot.referee.notices import match_notices, outbox
from bot.store.rows import Account, Match, Person


@dataclass
class Request:
    context: Context
    message: Message
    account: Account
    about: Match | None = None
    found: tuple[int, float] | None = None  # its revision, and since when, as the message met it
    mentioned_moves: Sequence[str] = ()  # moves that the message mentions in passing
    private: bool = False
    commands: int = 0  # that were found in the message
    attempt: bool = True  # it may have been meant to change something, and not only to ask
    notes: list[str] = field(default_factory=list)  # to be added to the answer, whatever it is
    changed_something: bool = False  # something changed, so this is no turn of a mail loop

    @property
    def person(self) -> Person:
        return self.context.store.people[self.account.person]

    @property
    def match(self) -> Match:
        assert self.about, "only a command that declares `states` has a match"
        return self.about

    def reply(self, notice: Notice) -> None:
        about = self.about
        hidden = about is not None and not visibility.is_open_here(self.context, self.person, about)
        private = notice.private or self.private or hidden
        notice = replace(notice, private=private)
        outbox.answer(self.context, self.account, notice, self.message.reply_to)

    def publish(self, notice: Notice) -> None:
        """Answer for all to see, where the message came from such a place."""
        if self.message.venue:
            outbox.post_at_venue(self.context, self.message.venue, notice, [self.person])
        else:
            self.reply(notice)

    def say(self, *paragraphs: str, subject: str = "Your message", listing: str = "") -> None:
        if self.about:
            notice = match_notices.note(self.context, self.about, *paragraphs)
        else:
            notice = Notice(subject, paragraphs)
        self.reply(replace(notice, listing=listing))

    def show(self, *news: str) -> None:
        """Answer with the board."""
        self.reply(match_notices.with_board(self.context, self.match, self.person, news))
