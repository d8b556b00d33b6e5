"""Running a round robin. As is usual by correspondence, all its rounds start at once."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.referee.context import Context
from bot.referee.matches import challenges, endings
from bot.referee.notices import outbox
from bot.referee.tournaments import cross_table
from bot.store.rows import Entry, State, Tournament
from engine import Side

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
    entries = context.store.entries.where("tournament = ? order by id", tournament.id)
    players = [context.store.people[entry.person] for entry in entries]
    context.random.shuffle(players)
    terms = replace(tournament.terms, side=Side.WHITE, public=True)
    tournament.state = State.RUNNING
    context.store.tournaments.save(tournament)
    cross_table.publish(context, tournament, f"{tournament.name} has begun. The boards follow.")
    for round, white, black in pairings(len(players), tournament.cycles):
        pair = players[white], players[black]
        in_server = {each.id for each in pair if outbox.is_at(context, each, tournament.venue)}
        watched = in_server and in_server <= {entry.person for entry in entries if entry.present}
        match = challenges.offer(context, terms, *pair, tournament.venue if watched else None)
        match.tournament, match.round = tournament.id, round
        challenges.begin(context, match, f"Round {round} of {tournament.name} has begun")


def withdraw(context: Context, entry: Entry) -> None:
    """With fewer than half of the games finished, none count. Otherwise the rest are lost."""
    store = context.store
    tournament, person = store.tournaments[entry.tournament], store.people[entry.person]
    if tournament.state == State.OFFERED:
        store.entries.delete("id = ?", entry.id)
        return
    matches = store.matches.where(
        "tournament = ? and ? in (white, black)", tournament.id, person.id
    )
    running = [match for match in matches if match.state == State.RUNNING]
    finished = sum(match.state == State.FINISHED for match in matches)
    entry.withdrawn, entry.annulled = True, finished < len(running)
    store.entries.save(entry)
    for match in running:
        side = match.side_of(person)
        match.rated = False
        if entry.annulled:
            endings.annul(context, match, f"{side.colour} withdrew from the tournament")
        else:
            endings.forfeit(context, match, side, "withdrew from the tournament")
    if tournament.state == State.RUNNING:
        fate = "none of their games count" if entry.annulled else "their open games are lost"
        cross_table.publish(context, tournament, f"{person.name} has withdrawn, and {fate}.")
