"""What a command's handler is given."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from bot.commands.parsing.parser import LONGEST_MESSAGE, ParsedText
from bot.commands.parsing.prose import Prose
from bot.commands.parsing.syntax import Syntax, every_vocabulary
from bot.locales import Vocabulary, vocabulary
from bot.message import Message
from bot.notice import Action, Call, Notice
from bot.referee.context import Context
from bot.referee.matches import visibility
from bot.referee.notices import match_notices, outbox
from bot.referee.people import languages
from bot.store.rows import Account, Match, Person
from engine import registry
from engine.sentence import Item, Sentence


@dataclass
class Request:
    context: Context
    message: Message
    account: Account
    call: Call = field(default_factory=lambda: Call(""))  # that is being carried out
    about: Match | None = None
    on_arrival: tuple[int, float] | None = None  # the match's revision and last change at that time
    mentioned_moves: Sequence[str] = ()  # in the message's prose
    private: bool = False
    refused: bool = False
    language: str = ""  # of the answer, where it is not to be the sender's own
    commands: int = 0  # that were found in the message
    attempt: bool = True  # it may have been meant to change something, and not only to ask
    ends_stop: bool = False  # it asks for mail again
    notes: list[Item] = field(default_factory=list)  # to be added to the answer, whatever it is
    buttons: list[Action] = field(default_factory=list)  # to be added likewise
    unconfirmed: list[Call] = field(default_factory=list)  # that wait for a `yes`
    confirmed: bool = False  # the message is a `yes`, and its calls are what that confirms
    questioned: bool = False  # it is probably a slip, so it needs a `yes`; a note says why
    changed_something: bool = False  # so it cannot be part of a mail loop

    @property
    def person(self) -> Person:
        return self.context.store.people[self.account.person]

    @property
    def match(self) -> Match:
        assert self.about, "only a command that declares `states` has a match"
        return self.about

    @property
    def words(self) -> Vocabulary:
        """Of the languages that the sender reads: their own, and that of the place."""
        venue = self.message.venue
        shared = languages.of_venue(self.context, venue) if venue else self.context.config.language
        return vocabulary(languages.of_person(self.context, self.person), shared)

    @property
    def syntax(self) -> Syntax:
        """A reply to a board is read in that game's notation, unless it names a game."""
        match = self.context.store.matches.get(self.message.regarding.match)
        syntax = Syntax(list(registry.games()), self.words, short_prefix=not match)
        if match and not syntax.game_prefix.search(self.message.text[:LONGEST_MESSAGE]):
            return syntax._replace(games=[match.game])
        return syntax

    def prose(self, found: ParsedText) -> Prose:
        """A request for a `yes` may have been in a language that the sender is changing to."""
        words = every_vocabulary() if self.message.regarding.request else self.words
        return Prose(found, words, f"{self.message.sender.name} {self.person.name}")

    def seen_revision(self, match: Match) -> int | None:
        """The match's revision in the notice that the message answers, if that told of it."""
        regarding = self.message.regarding
        if overview := self.context.store.overviews.get(regarding.overview):
            return overview.revisions.get(match.id)
        return regarding.revision if regarding.match == match.id else None

    def reply(self, notice: Notice) -> None:
        about = self.about
        hidden = about is not None and not visibility.is_open_here(self.context, self.person, about)
        private = notice.private or self.private or hidden
        notice = replace(notice, private=private, language=self.language, refusal=self.refused)
        outbox.answer(self.context, self.account, notice, self.message.reply_to)

    def publish(self, notice: Notice) -> None:
        """Answer for all to see, where the message came from such a place."""
        if self.message.venue:
            outbox.post_at_venue(self.context, self.message.venue, notice, [self.person])
        else:
            self.reply(notice)

    def say(self, *paragraphs: Item, subject: str = "subject-your-message") -> None:
        """`subject` is a key, for when the answer is about no match."""
        if self.about:
            self.reply(match_notices.note(self.about, *paragraphs))
        else:
            self.reply(Notice(Sentence(subject), paragraphs))

    def show(self, *news: Item) -> None:
        """Answer with the board."""
        self.reply(match_notices.with_board(self.context, self.match, self.person, news, True))
