"""What is said otherwise on Discord: hints that hold only for mail, times, and links to threads."""

import re

from msgspec.structs import replace

from bot.channels import wording
from bot.channels.wording import Worded
from bot.facts import sentences_in
from bot.message import DISCORD, Venue
from bot.notice import Action, Call, Notice
from bot.referee.context import Context
from bot.referee.notices import match_notices
from bot.store.rows import OutboxItem, State
from engine.sentence import Fact, Item, Sentence, joined

# Discord's own markup passes through the escaping between two characters that no text uses.
TAG = re.compile("\ufdd0(t:\\d+:[fR]|#\\d+)\ufdd1")

# By key, what takes a sentence's place. None where the buttons say it all.
_OTHERWISE = {
    "turn-how": None,
    "try-confirm": None,
    "invitation-how": None,
    "tournament-how": None,
    "tournament-how-teams": None,
    "course-commands": None,
    "puzzle-commands": None,
    "puzzle-more": None,
    "daily-puzzle-how": None,
    "confirm-how": "discord-confirm-how",
    "seek-posted": "discord-seek-posted",
    "tournament-begun": "discord-tournament-begun",
    "course-answer-in-server": "discord-course-answer",
    "help-move": "discord-help-move",
    "help-games": "discord-help-games",
    "help-answer": "discord-help-answer",
}
_LISTS_OF_GAMES = ("subject-games", "subject-live")


def time_tag(at: float, style: str) -> str:
    """Each reader sees it in their own zone: `f` is a date and time, and `R` "in 3 days"."""
    return f"\ufdd0t:{at:.0f}:{style}\ufdd1"


def link(room: int | str) -> str:
    return f"\ufdd0#{room}\ufdd1"


def key_of(item: Item) -> str:
    """Of the first sentence in it."""
    return next((each.key for each in sentences_in(item)), "")


def for_discord(item: Item) -> Item:
    """Empty where it is left out."""
    if not isinstance(item, Sentence):
        return item
    if not (key := _OTHERWISE.get(item.key, item.key)):
        return ""
    at = item.facts.get("at")
    if key == "moment" and not item.facts["zone"] and isinstance(at, int | float):
        return time_tag(at, "f")
    return Sentence(key, **{name: _fact(fact) for name, fact in item.facts.items()})


def _fact(fact: Fact) -> Fact:
    if isinstance(fact, tuple):
        return tuple(each for each in map(for_discord, fact) if each != "")
    return for_discord(fact) if isinstance(fact, Sentence) else fact


def rephrase(context: Context, notice: Notice) -> Notice:
    subject = key_of(notice.subject)
    if subject in _LISTS_OF_GAMES:
        notice = replace(_with_links(context, notice), parts=())  # its menu has the boards
    told = [*notice.paragraphs, notice.tip]
    if subject == "subject-help":
        told.append(Sentence("discord-help-typed"))
    else:  # Discord tells us a newcomer's language
        told = [each for each in told if key_of(each) != "other-languages"]
    paragraphs = tuple(filter(None, map(for_discord, told)))
    return replace(notice, paragraphs=paragraphs, tip="")


def _with_links(context: Context, notice: Notice) -> Notice:
    """Each game's line ends in its thread, and a menu shows the board of any that is running."""
    numbers: dict[int, None] = {}

    def linked(item: Item) -> Item:
        if not isinstance(item, Sentence):
            return item
        parts, number = item.facts.get("items"), item.facts.get("number")
        if item.key == "joined" and isinstance(parts, tuple):
            return Sentence("joined", **item.facts | {"items": tuple(map(linked, parts))})
        if not isinstance(number, int) or number in numbers:
            return item
        numbers[number] = None
        thread = context.store.threads.of(number)
        return joined([item, link(thread.first)]) if thread else item

    paragraphs = tuple(map(linked, notice.paragraphs))
    boards = [
        Action(match_notices.subject(match), Call("board", game=match.id), listed=True)
        for match in map(context.store.matches.get, numbers)
        if match and match.state == State.RUNNING
    ]
    return replace(notice, paragraphs=paragraphs, actions=(*notice.actions, *boards))


async def word(context: Context, notice: Notice, venue: Venue | None = None) -> Worded:
    """For a notice that does not come from the outbox."""
    item = OutboxItem(
        key="", channel=DISCORD, readers={}, called=[], venue=venue, notice=notice, at=0, due=None
    )
    return await wording.word(context, item)
