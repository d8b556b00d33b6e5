"""The club's games as an officer sees them: all that are running, and those that need a look."""

from bot.clock import DAY
from bot.facts import duration, lines, moment, name, name_in, typed
from bot.referee.context import Context
from bot.referee.matches import clocks
from bot.referee.notices import outbox
from bot.referee.people import roll
from bot.store.rows import Match, Person, State
from engine.sentence import Item, Sentence, joined, shortened

MOST_LISTED = 100
IDLE_AFTER = 14 * DAY
UNDELIVERED_AFTER = DAY
LONGEST_EXCERPT = 200


def running_games(context: Context, asker: Person) -> list[Item]:
    """Paragraphs on the games of the others. There are none for someone who is no officer."""
    queries = context.store.oversight
    if not (roll.is_officer(context, asker) and (count := queries.count_running(asker.id))):
        return []
    listed = [line(context, match) for match in queries.running(asker.id, MOST_LISTED)]
    more = [Sentence("list-more", count=count - len(listed))] if count > len(listed) else []
    return [Sentence("oversight-running", count=count), lines([*listed, *more])]


def stalled_games(context: Context, asker: Person) -> list[Item]:
    """A paragraph for each game that needs a look."""
    now = context.now
    matches = context.store.oversight.possibly_stalled(now - IDLE_AFTER, now - UNDELIVERED_AFTER)
    found: list[Item] = [
        lines([line(context, match), joined(reasons)])
        for match in matches
        if (reasons := _reports(context, match, asker) + _delays(context, match))
    ]
    return shortened(found, MOST_LISTED)


def line(context: Context, match: Match) -> Sentence:
    """Its number, its players and, if it is running, whose turn it is and until when."""
    white, black = (name_in(match.id, id) for id in match.players)
    due = clocks.deadline(context, match)
    return Sentence(
        "oversight-game",
        number=match.id,
        title=match.game.title_sentence,
        white=white,
        black=black,
        status=("until" if due else "running") if match.state == State.RUNNING else "none",
        player=name(match.players[match.position.side]),
        turn=match.position.label(match.number).rstrip(".:"),
        deadline=moment(due) if due else "",
    )


def _reports(context: Context, match: Match, asker: Person) -> list[Sentence]:
    """An officer who plays in the game is not told what their opponent has reported."""
    return [
        Sentence("report-heading", player=name(each.person), text=typed(each.text, LONGEST_EXCERPT))
        for each in context.store.statements.open_reports(match.id)
        if asker.id not in match.players or each.person == asker.id
    ]


def _delays(context: Context, match: Match) -> list[Sentence]:
    if match.state != State.RUNNING:
        return []
    mover, idle = context.mover(match), context.now - match.changed
    if not outbox.can_reach(context, mover, match.venue):
        return [Sentence("stalled-unreachable", player=name(mover.id))]
    if mover.away_until > context.now:
        return []
    if match.timer.since is None and idle > UNDELIVERED_AFTER:
        return [Sentence("stalled-undelivered")]
    if clocks.is_overdue(context, match):
        return [Sentence("stalled-overdue")]
    if match.timer.warnings:
        return [Sentence("stalled-short-of-time")]
    return [Sentence("stalled-idle", time=duration(idle))] if idle > IDLE_AFTER else []
