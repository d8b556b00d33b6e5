"""The log of what the officers did."""

from bot.facts import moment, name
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


def line(act: LoggedAct) -> Sentence:
    officer = name(act.officer) if act.officer else Sentence("log-shell")
    return Sentence("log-line", at=moment(act.at), officer=officer, act=act.sentence)


def concerning(context: Context, person: Person) -> list[LoggedAct]:
    """What they did and what was done to them, also before their accounts were joined."""
    store = context.store
    selves = (person, *store.people.merged_into(person.id))
    acts = {act.id: act for each in selves for act in store.officer_log.naming(each.id)}
    return [acts[id] for id in sorted(acts)]
