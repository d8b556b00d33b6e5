"""Values for a sentence that are put into words only when it is sent. See `views.reader`."""

from collections.abc import Iterable, Iterator

from engine.sentence import Item, Sentence, joined

TYPED = "typed"


def name(person: int) -> Sentence:
    """A person's name at the time of reading."""
    return Sentence("name", person=person)


def name_in(match: int, person: int) -> Sentence:
    """The same, except that someone who was challenged by address has an alias till they accept."""
    return Sentence("name", person=person, match=match)


def in_order(*names: Item) -> Sentence:
    """A list of names, by the alphabet."""
    return Sentence("in-order", names=names)


def duration(seconds: float) -> Sentence:
    return Sentence("duration", seconds=seconds)


def moment(at: float, zone: str = "") -> Sentence:
    """A date and a time; by default in the reader's zone."""
    return Sentence("moment", at=at, zone=zone)


def word(key: str) -> Sentence:
    """A word of the `Vocabulary`, as the reader would type it."""
    return Sentence("word", word=key)


def other_languages() -> Sentence:
    """The command for each language but the reader's, in that language."""
    return Sentence("other-languages", commands=Sentence("language-commands"))


def typed(text: str, longest: int = 60) -> Sentence:
    """A person's own words. Marked as such, they can be searched when someone is forgotten."""
    return Sentence(TYPED, text=text[:longest].replace("`", ""))


def lines(items: Iterable[Item]) -> Sentence:
    return joined(items, "\n")


def as_code(item: Item) -> Sentence:
    """Notation or a command that is not yet in words, marked as `engine.sentence.code` does."""
    return joined(["`", item, "`"], "")


def sentences_in(item: Item) -> Iterator[Sentence]:
    """The whole sentences that have been joined into one item."""
    if isinstance(item, Sentence) and item.key != "joined":
        yield item
    elif isinstance(item, Sentence) and isinstance(parts := item.facts["items"], tuple):
        for part in parts:
            yield from sentences_in(part)
