"""Looking into the engine's sentences, for tests that are about a rule and not its wording."""

from contextlib import contextmanager

import pytest

import engine
from engine.sentence import Sentence


def parts(fact):
    """A sentence and all that are nested in it."""
    if isinstance(fact, Sentence):
        yield fact
        fact = tuple(fact.facts.values())
    for inner in fact if isinstance(fact, tuple) else ():
        yield from parts(inner)


def says(sentence, key, **facts):
    """Whether the sentence, or a part of it, has that key and at least those facts."""
    return any(part.key == key and facts.items() <= part.facts.items() for part in parts(sentence))


@contextmanager
def refused(key, kind=engine.IllegalMoveError, /, **facts):
    with pytest.raises(kind) as refusal:
        yield
    assert says(refusal.value.sentence, key, **facts), repr(refusal.value.sentence)
