"""Running a round robin. As is usual by correspondence, all its rounds start at once."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.facts import name
from bot.referee.context import Context
from bot.referee.matches import challenges, endings
from bot.referee.notices import outbox
from bot.referee.tournaments import cross_table
from bot.store.rows import Ending, Entry, State, Tournament
from engine import Side
from engine.sentence import Sentence

MOST_PLAYERS = 30


def pairings(players: int, cycles: int) -> Iterator[tuple[int, int, int]]:
    """Round, White's index and Black's, by Berger's tables: colours differ by one at most."""
    rounds = players - 1 + players % 2
    for cycle in range(cycles):
        for number in range(rounds):
            pivot = number * (rounds + 1) // 2
            pairs = [
                ((pivot + n) % rounds, (pivot - n) % rounds) for n in range(1, (rounds + 1) // 2)
            ]
            if players > rounds:
                pairs.append((rounds, pivot % rounds) if number % 2 else (pivot % rounds, rounds))
            for pair in pairs:
                yield (cycle * rounds + number + 1, *(pair[::-1] if cycle % 2 else pair))


def begin(context: Context, tournament: Tournament) -> None:
    entries = context.store.entries.in_tournament(tournament.id)
    players = [context.store.people[entry.person] for entry in entries]
    context.random.shuffle(players)
    terms = replace(tournament.terms, side=Side.WHITE, public=True)
    tournament.state = State.RUNNING
    context.store.tournaments.save(tournament)
    cross_table.publish(
        context, tournament, Sentence("tournament-begun", tournament=tournament.name)
    )
    for round, white, black in pairings(len(players), tournament.cycles):
        pair = players[white], players[black]
        in_server = {each.id for each in pair if outbox.is_at(context, each, tournament.venue)}
        watched = in_server and in_server <= {entry.person for entry in entries if entry.present}
        match = challenges.offer(context, terms, *pair, tournament.venue if watched else None)
        match.tournament, match.round = tournament.id, round
        challenges.begin(context, match)


def withdraw(context: Context, entry: Entry) -> None:
    """With fewer than half of the games finished, none count. Otherwise the rest are lost."""
    store = context.store
    tournament, person = store.tournaments[entry.tournament], store.people[entry.person]
    if tournament.state == State.OFFERED:
        store.entries.remove(entry)
        return
    games = store.matches.of_tournament(tournament.id, State.RUNNING, State.FINISHED)
    matches = [match for match in games if person.id in match.players]
    running = [match for match in matches if match.state == State.RUNNING]
    finished = sum(match.state == State.FINISHED for match in matches)
    entry.withdrawn, entry.annulled = True, finished < len(running)
    store.entries.save(entry)
    for match in running:
        side = match.side_of(person)
        # Whoever has seen a roll must not get out of a rated game for nothing.
        match.rated = match.rated and bool(match.game.dice)
        if entry.annulled and not match.rated:
            endings.annul(context, match, Ending.WITHDREW, side)
        else:
            endings.forfeit(context, match, side, Ending.WITHDREW)
    if tournament.state == State.RUNNING:
        key = "tournament-withdrawn-early" if entry.annulled else "tournament-withdrawn"
        cross_table.publish(context, tournament, Sentence(key, player=name(person.id)))
