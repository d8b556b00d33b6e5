"""What a channel hands to the referee: who said what, and where."""

from collections.abc import Mapping

from msgspec import Struct, field

from bot.notice import Call, Regarding
from engine.sentence import Sentence

MAIL = "mail"
DISCORD = "discord"


class Contact(Struct, frozen=True):
    channel: str
    address: str  # a mail address in lower case, or a Discord user's id
    name: str = ""


class Venue(Struct, frozen=True):
    """A place where others can watch: a channel of a Discord server."""

    channel: str
    community: str
    room: str


class Message(Struct, frozen=True, kw_only=True):
    id: str  # given by the sender's program, so nobody could know it beforehand
    variant: str = ""  # tells apart two messages to which a careless program gave one id
    sender: Contact
    text: str  # only what the sender wrote, with no quotation or signature
    signature: str = ""  # what follows their sign-off. It is never acted on.
    calls: tuple[Call, ...] = ()  # in place of a text, from a button, a menu or a slash command
    heading: str = ""  # read in place of a text that holds no command: a fresh mail's subject
    at: float  # when the channel received it
    regarding: Regarding = Regarding()
    vouched: bool = False  # the channel knows that it is from the sender
    token_of: int = 0  # the account whose token it carries; that proves only `regarding`
    forwarded: bool = False  # it passes a notice on, so its token proves nothing
    tapped: bool = False  # chosen from a menu or by a button, and not typed
    on_page: bool = False  # from a browser that the sender has signed in, and answered there
    venue: Venue | None = None
    parent_room: str = ""  # where the venue is a thread, the channel that it is in
    roles: tuple[str, ...] = ()  # the sender's at the venue, as the config spells them
    by_admin: bool = False  # the sender manages the venue's server
    reply_to: str = ""  # the channel's own note of where an answer goes
    mentions: Mapping[str, Contact] = field(default_factory=dict)  # by their spelling in `text`
    language: str | None = None  # of the sender's program; empty if not ours, None if unknown
    problem: Sentence | None = None  # why the channel could not read it
