"""A tournament's two messages: its poster, with the table, and the index of its games."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from bot.channels.discord import phrasing, threads
from bot.commands.handlers import tournaments
from bot.facts import lines, name
from bot.notice import Notice, button
from bot.referee.context import Context
from bot.referee.notices import outbox
from bot.referee.tournaments import description
from bot.store.rows import Match, State, Tournament
from engine.dice import fingerprint
from engine.sentence import Item, Sentence, joined, shortened

MOST_LISTED = 45  # with two long names and a link each, as many as one message holds


def stamp(context: Context, tournament: Tournament) -> str:
    """It changes whenever the poster or the index may have to."""
    store = context.store
    state = tournament, store.entries.in_tournament(tournament.id)
    return fingerprint(f"{msgspec.json.encode(state)!r} {store.posts.progress_of(tournament.id)}")


def poster(context: Context, tournament: Tournament) -> Notice:
    joining = description.poster(context, tournament).actions
    notice = tournaments.overview(context, tournament)
    if tournament.state != State.OFFERED:
        is_open = tournament.state == State.RUNNING and tournament.format == "ladder"
        return replace(notice, actions=joining if is_open else ())
    paragraphs = (*notice.paragraphs, *_entrants(context, tournament))
    return replace(notice, paragraphs=paragraphs, tables=(), actions=joining)


def _entrants(context: Context, tournament: Tournament) -> Iterator[Item]:
    """A line of names or, in a team match, one for each team."""
    entries = context.store.entries.in_tournament(tournament.id)
    teams = tournament.teams or [""]
    for number, team in enumerate(teams):
        if entered := [name(each.person) for each in entries if each.team == number]:
            names = joined(shortened(entered, MOST_LISTED // len(teams)), ", ")
            yield Sentence("discord-team", team=team, players=names) if team else names


def index(context: Context, tournament: Tournament) -> Notice:
    matches = context.store.matches.of_tournament(tournament.id, State.RUNNING, State.FINISHED)
    matches.sort(key=lambda match: match.state != State.RUNNING)
    listed = [_line(context, match) for match in matches[:MOST_LISTED]]
    if len(matches) > MOST_LISTED:
        listed.append(Sentence("list-more", count=len(matches) - MOST_LISTED))
    running = any(match.state == State.RUNNING for match in matches)
    return Notice(
        Sentence("discord-index", tournament=tournament.name),
        (*[Sentence("discord-index-how")] * running, lines(listed)),
        actions=(button("button-my-games", "games"),) * running,
    )


def _line(context: Context, match: Match) -> Item:
    """A link shows its thread's name, which has the players and the result."""
    if thread := context.store.threads.of(match.id):
        return phrasing.link(thread.first)
    parts: list[Item] = [f"#{match.id}", joined(map(name, match.players), " – ")]
    return joined([*parts, threads.score(match)] if match.ended else parts)


def newcomers(context: Context, tournament: Tournament, after: int) -> tuple[list[int], int]:
    """The users who have a game that is newer than `after`, and the newest game."""
    running = context.store.matches.of_tournament(tournament.id, State.RUNNING)
    users = {
        int(context.store.accounts[person.main_account].address): None
        for match in running
        if match.id > after
        for person in context.players(match)
        if outbox.is_at(context, person, match.venue)
    }
    return list(users), max([after, *(match.id for match in running)])
