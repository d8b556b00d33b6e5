"""Taking a tournament from its start to its end, in steps that are each a short transaction."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.referee.context import Context
from bot.referee.matches import challenges, endings
from bot.referee.notices import outbox
from bot.referee.people import ratings
from bot.referee.tournaments import (
    bulletins,
    cross_table,
    description,
    fields,
    results,
    withdrawals,
)
from bot.referee.tournaments.formats import FORMATS, swiss
from bot.referee.tournaments.formats.interface import Field, Pair
from bot.store.rows import Ending, Pairing, State, Tournament
from engine import Side
from engine.sentence import Sentence, all_of

GAMES_AT_A_TIME = 10
MOST_PAIRED_IN_PLACE = 60  # players


class Proposal(NamedTuple):
    """A round that was paired elsewhere. It holds as long as the tournament stands as it stood."""

    field: Field
    pairs: list[Pair]


def can_begin(context: Context, tournament: Tournament) -> bool:
    return FORMATS[tournament.format].can_begin(fields.load(context.store, tournament))


def begin(context: Context, tournament: Tournament) -> None:
    """Close the entries and seed them. The games follow in the next steps."""
    store = context.store
    entries = store.entries.in_tournament(tournament.id)
    if tournament.seeding != "as-entered":
        context.random.shuffle(entries)
    if tournament.seeding == "seeded":
        rating = ratings.of_entrants(context, tournament)
        entries.sort(key=lambda entry: -rating[entry.person])
    store.entries.seed(entries)
    if "rounds" in FORMATS[tournament.format].terms:
        most = len(entries) - 1 + len(entries) % 2
        tournament.rounds = min(tournament.rounds or swiss.usual_rounds(len(entries)), most)
    tournament.state = State.RUNNING
    results.ask_for_check(context, tournament)
    begun = Sentence("tournament-begun", tournament=tournament.name)
    if tournament.format == "ladder":
        begun = Sentence("ladder-begun", tournament=tournament.name)
    outbox.send_rest_as_bulk(context)  # so that it goes in one mail with the first boards
    bulletins.publish(context, tournament, begun, description.rules(tournament))


def cancel(context: Context, tournament: Tournament) -> None:
    """Its running games are ended in the next steps."""
    tournament.state = State.VOID
    context.store.pairings.delete_waiting(tournament.id)
    results.ask_for_check(context, tournament)
    bulletins.publish(context, tournament, description.state(tournament))


def step(context: Context, number: int, proposal: Proposal | None = None) -> Field | None:
    """Do the next thing that is due. A field that is returned is too large to be paired here."""
    store = context.store
    tournament = store.tournaments[number]
    outbox.send_rest_as_bulk(context)
    if bulletin := store.bulletins.oldest(number):
        bulletins.send_some(context, bulletin)
    elif tournament.next_check is None or tournament.next_check > context.now:
        pass
    elif tournament.state == State.OFFERED:
        _start_on_its_date(context, tournament)
    elif tournament.state == State.VOID:
        _end_some_games(context, tournament)
    elif pairing := store.pairings.timed_out(number):
        withdrawals.check_time_out(context, pairing)
    else:
        return _go_on(context, tournament, proposal)
    return None


def start_game(context: Context, tournament: Tournament, pairing: Pairing) -> None:
    """Or, where a player has left, note their absence."""
    store, venue = context.store, tournament.venue
    entries = [store.entries[id] for id in pairing.entries]
    for entry in entries:  # a ruling can revive a tournament whose players have since gone
        person = store.people[entry.person]
        if person.banned or person.is_forgotten:
            entry.withdrawn = True
            store.entries.save(entry)
    pairing.waiting = False
    pairing.absent = [entry.id for entry in entries if entry.withdrawn]
    pairing.no_show = any(entry.no_show for entry in entries)
    if not pairing.absent:
        white, black = (store.people[entry.person] for entry in entries)
        in_server = {each.id for each in (white, black) if outbox.is_at(context, each, venue)}
        watched = in_server and in_server <= {entry.person for entry in entries if entry.present}
        terms = replace(tournament.terms, side=Side.WHITE, public=True)
        match = challenges.offer(context, terms, white, black, venue if watched else None)
        match.tournament, match.round, pairing.match = tournament.id, pairing.round, match.id
        challenges.begin(context, match)
    store.pairings.save(pairing)


def _rest(context: Context, tournament: Tournament) -> None:
    tournament.next_check = None
    context.store.tournaments.save(tournament)


def _start_on_its_date(context: Context, tournament: Tournament) -> None:
    if can_begin(context, tournament):
        begin(context, tournament)
        return
    tournament.starts = None
    _rest(context, tournament)
    late = Sentence("tournament-start-missed", tournament=tournament.name, number=tournament.id)
    bulletins.publish(context, tournament, late)


def _end_some_games(context: Context, tournament: Tournament) -> None:
    running = context.store.matches.of_tournament(
        tournament.id, State.RUNNING, most=GAMES_AT_A_TIME
    )
    for match in running:
        if match.rated and match.game.dice:  # or an organiser could get out of a bad roll
            match.tournament = match.round = 0
            context.report(match, Sentence("tournament-game-goes-on", tournament=tournament.name))
        else:
            endings.annul(context, match, Ending.CANCELLED)
    if not running:
        _rest(context, tournament)


def _go_on(context: Context, tournament: Tournament, proposal: Proposal | None) -> Field | None:
    store, format = context.store, FORMATS[tournament.format]
    waiting = store.pairings.waiting(tournament.id, GAMES_AT_A_TIME)
    running = store.pairings.earliest_running_round(tournament.id)
    if waiting and tournament.one_by_one:
        now_due = min(waiting[0].round, running or waiting[0].round)
        waiting = [pairing for pairing in waiting if pairing.round == now_due]
    for pairing in waiting:
        start_game(context, tournament, pairing)
    if waiting:
        return None
    if running is None:
        field = fields.load(store, tournament)
        if proposal and proposal.field == field:
            pairs = proposal.pairs
        elif format.is_slow and len(field.players) > MOST_PAIRED_IN_PLACE:
            return field
        else:
            pairs = format.next_round(field)
        if pairs:
            _open_round(context, tournament, field, pairs)
            return None
        if format.is_over(field):
            _finish(context, tournament, field)
    _rest(context, tournament)
    return None


def _open_round(context: Context, tournament: Tournament, field: Field, pairs: list[Pair]) -> None:
    store, round = context.store, pairs[0].round
    people = {entry.id: entry.person for entry in store.entries.in_tournament(tournament.id)}

    def tell(entries: list[int], key: str) -> None:
        news = Sentence(key, tournament=tournament.name, round=round)
        readers = dict.fromkeys(people[entry] for entry in entries)
        bulletins.send(context, tournament, description.notice(tournament, news), readers)

    if round == field.last_round:
        tell([pair.white for pair in pairs], "tournament-play-off")
    elif field.games:
        news = Sentence("tournament-next-round", tournament=tournament.name, round=round)
        bulletins.publish(context, tournament, news, field=field)
    store.pairings.add(tournament.id, pairs)
    tell([pair.white for pair in pairs if not (pair.black or pair.rest)], "tournament-bye")
    for entry in (store.entries[pair.white] for pair in pairs if pair.rest):
        entry.rests = False
        store.entries.save(entry)


def _finish(context: Context, tournament: Tournament, field: Field) -> None:
    tournament.state = State.FINISHED
    first = cross_table.winners(context, tournament, field)
    news = [
        Sentence(
            "tournament-over", tournament=tournament.name, count=len(first), winners=all_of(first)
        )
    ]
    if field.last_round < tournament.rounds:
        news.append(Sentence("tournament-cut-short", round=field.last_round))
    bulletins.publish(context, tournament, *news, field=field)
