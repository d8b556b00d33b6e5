"""A played turn in sentences, which name the spaces as the picture beside them does.

News is made once for both players, and may wait in a job. So it holds a wording for each side,
until a notice chooses the side that its board is seen from.
"""

from typing import Any, cast

from engine import Position, Side
from engine.sentence import Fact, Item, Sentence, joined

_WORDINGS = "wordings"
_EXPLAINED_TURNS = 2  # the first turn of each side
_EXAMPLE_SPACE = 4


def told(position: Position[Any], turn: Any, number: int) -> Sentence:
    """The `number`th turn of a game, for either viewer. Only `seen_from` makes it fit to send."""
    mover = position.side
    own, opposite = position.description(turn), position.description_for(turn, mover.other)
    if own == opposite:
        return own
    if number <= _EXPLAINED_TURNS:
        explained = Sentence("turn-two-numberings", side=mover.key, space=_EXAMPLE_SPACE)
        opposite = joined([opposite, explained])
    return Sentence(_WORDINGS, **{mover.key: own, mover.other.key: opposite})


def seen_from(viewer: Side, news: Item) -> Item:
    """The news with the viewer's wording of every turn in it."""

    def chosen(fact: Fact) -> Fact:
        if isinstance(fact, tuple):
            return tuple(seen_from(viewer, item) for item in fact)
        return seen_from(viewer, fact) if isinstance(fact, Sentence) else fact

    if not isinstance(news, Sentence):
        return news
    if news.key == _WORDINGS:
        return cast(Sentence, news.facts[viewer.key])
    return Sentence(news.key, **{name: chosen(fact) for name, fact in news.facts.items()})
