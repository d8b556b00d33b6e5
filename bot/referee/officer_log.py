"""The log of what the officers did."""

from bot.referee.context import Context
from bot.store.rows import LoggedAct, Person
from engine.sentence import Sentence


def record(context: Context, officer: Person | None, act: Sentence) -> None:
    """Log an act of an officer or, with none, of the shell.

    The log shows the time and the officer before `act`, so that need not name them. People stand
    in it as `facts.name`, and what anyone typed as `facts.typed`, or `forget me` cannot erase them.
    """
    logged = LoggedAct(at=context.now, officer=officer.id if officer else 0, sentence=act)
    context.store.officer_log.save(logged)
