"""Leaving a tournament: by choice, by an organiser's act, for a substitute, or as a no-show."""

from bot.facts import name
from bot.referee.context import Context
from bot.referee.matches import endings
from bot.referee.tournaments import bulletins, results
from bot.referee.tournaments.formats import FORMATS
from bot.store.rows import Ending, Entry, Match, Pairing, Person, State, Tournament
from engine.sentence import Sentence

MOST_TOLD = 30  # in a larger field, only the organiser and the opponents hear of a withdrawal


def from_all(context: Context, person: Person) -> None:
    """For someone who leaves the club, or is banned from it."""
    for entry in context.store.entries.of(person.id):
        state = context.store.tournaments[entry.tournament].state
        if state in (State.OFFERED, State.RUNNING) and not entry.withdrawn:
            remove(context, entry)


def remove(context: Context, entry: Entry) -> None:
    """Whoever has not moved since their running games began is taken for a no-show."""
    running = [match for _, match in _games(context, entry) if match.state == State.RUNNING]
    since = min((match.started or 0 for match in running), default=0)
    withdraw(context, entry, no_show=_last_seen(context, entry) < since)


def check_time_out(context: Context, pairing: Pairing) -> None:
    """A no-show lets their time run out, with no move in the tournament since that game began."""
    store = context.store
    pairing.timed_out = False
    match = store.matches[store.pairings.save(pairing).match]
    entry = store.entries[pairing.entries[match.position.side]]
    if entry.withdrawn or entry.person not in match.players:
        return
    if _last_seen(context, entry) < (match.started or 0):
        withdraw(context, entry, no_show=True)


def withdraw(context: Context, entry: Entry, no_show: bool = False) -> None:
    store = context.store
    tournament = store.tournaments[entry.tournament]
    if tournament.state == State.OFFERED:
        store.entries.remove(entry)
        return
    entry.withdrawn, entry.no_show = True, no_show
    if no_show:
        _mark_missed(context, entry)
    if FORMATS[tournament.format].annuls:
        never_came = no_show and not _last_seen(context, entry)
        entry.annulled = never_came or _is_early(context, tournament, entry)
    store.entries.save(entry)
    _end_games(context, entry, void=entry.annulled)
    results.ask_for_check(context, tournament)
    if no_show:
        early = "yes" if entry.annulled else "no"
        news = Sentence("tournament-no-show", player=name(entry.person), early=early)
    else:
        key = "tournament-withdrawn-early" if entry.annulled else "tournament-withdrawn"
        news = Sentence(key, player=name(entry.person))
    readers = None
    if store.entries.count_in(tournament.id) > MOST_TOLD:
        missed = (game for pairing, game in _games(context, entry) if entry.id in pairing.absent)
        readers = [id for game in missed for id in game.players if id != entry.person]
    also = [entry.person] if no_show and not store.people[entry.person].banned else []
    bulletins.publish(context, tournament, news, readers=readers, also=also)


def substitute(context: Context, entry: Entry, person: Person) -> None:
    """The person takes over the place with its points, and begins its unfinished games afresh."""
    store, leaving = context.store, entry.person
    tournament = store.tournaments[entry.tournament]
    _end_games(context, entry, void=True)
    entry.person, entry.present = person.id, False
    store.entries.save(entry)
    if tournament.state != State.OFFERED:
        store.entries.save(
            Entry(tournament=tournament.id, person=leaving, withdrawn=True, replaced=True)
        )
        results.reinstate(context, tournament, entry)


def _games(context: Context, entry: Entry) -> list[tuple[Pairing, Match]]:
    """Those that its present holder has begun."""
    pairings = context.store.pairings.of_entry(entry.id)
    games = [(each, context.store.matches[each.match]) for each in pairings if each.match]
    return [(pairing, match) for pairing, match in games if entry.person in match.players]


def _last_move(context: Context, match: Match, entry: Entry) -> float:
    """When they last moved in it; 0 if never."""
    side = match.side_of(context.store.people[entry.person])
    turn = context.store.turns.last_chosen(match.id, side)
    return turn.at if turn else 0


def _last_seen(context: Context, entry: Entry) -> float:
    """When they last moved in the tournament; 0 if never."""
    return max((_last_move(context, game, entry) for _, game in _games(context, entry)), default=0)


def _mark_missed(context: Context, entry: Entry) -> None:
    for pairing, match in _games(context, entry):
        let_lie = match.ending in results.UNATTENDED and context.mover(match).id == entry.person
        if (let_lie or match.state == State.RUNNING) and not _last_move(context, match, entry):
            pairing.absent, pairing.no_show = [entry.id], True
            context.store.pairings.save(pairing)


def _is_early(context: Context, tournament: Tournament, entry: Entry) -> bool:
    """Whether fewer of their games in the open rounds have been played than are left."""
    store, rounds = context.store, results.open_rounds(context, tournament)
    played = left = 0
    for pairing in store.pairings.of_entry(entry.id):
        match = store.matches.get(pairing.match)
        if pairing.round not in rounds:
            continue
        if pairing.waiting or entry.id in pairing.absent or (match and not match.ended):
            left += 1
        elif match and match.state == State.FINISHED:
            played += 1
    return played < left


def _end_games(context: Context, entry: Entry, void: bool) -> None:
    for pairing, match in _games(context, entry):
        if match.state != State.RUNNING:
            continue
        pairing.absent = [entry.id]
        context.store.pairings.save(pairing)
        side = match.side_of(context.store.people[entry.person])
        # Whoever has seen a roll must not get out of a rated game for nothing.
        match.rated = match.rated and bool(match.game.dice)
        if (void or pairing.no_show) and not match.rated:
            endings.annul(context, match, Ending.WITHDREW, side)
        else:
            endings.forfeit(context, match, side, Ending.WITHDREW)
