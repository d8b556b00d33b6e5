"""What a tournament is, as sentences."""

from bot.clock import DAY
from bot.facts import moment
from bot.notice import Action, Notice, Table, button, call
from bot.referee.context import Context
from bot.referee.matches import challenges
from bot.referee.tournaments.formats import FORMATS, ladder
from bot.store.rows import State, Tournament
from engine.sentence import Item, Sentence, joined


def title(tournament: Tournament) -> Sentence:
    return Sentence("subject-tournament", number=tournament.id, tournament=tournament.name)


def notice(tournament: Tournament, *news: Item, tables: tuple[Table, ...] = ()) -> Notice:
    return Notice(title(tournament), news, tables=tables, tournament=tournament.id)


def state(tournament: Tournament) -> Sentence:
    return Sentence("tournament-state", tournament=tournament.name, state=tournament.state)


def in_short(context: Context, tournament: Tournament) -> Sentence:
    limited = tournament.seats < FORMATS[tournament.format].most_players
    home, away = tournament.teams or ("", "")
    format = Sentence(
        "tournament-format",
        format=tournament.format,
        cycles=tournament.cycles,
        rounds=tournament.rounds,
        home=home,
        away=away,
    )
    return Sentence(
        "tournament-description",
        tournament=tournament.name,
        state=tournament.state,
        format=format,
        terms=challenges.describe(tournament.terms),
        players=context.store.entries.count_places(tournament.id),
        seats=tournament.seats if limited and tournament.state == State.OFFERED else 0,
    )


def in_full(context: Context, tournament: Tournament) -> Sentence:
    parts = [in_short(context, tournament)]
    lowest, highest = tournament.lowest_rating, tournament.highest_rating
    if tournament.starts and tournament.state == State.OFFERED:
        parts.append(Sentence("tournament-starts", moment=moment(tournament.starts)))
    if tournament.members_only:
        parts.append(Sentence("tournament-members-only"))
    if lowest or highest:
        limits = "both" if lowest and highest else "lowest" if lowest else "highest"
        parts.append(Sentence("tournament-ratings", limits=limits, lowest=lowest, highest=highest))
    if tournament.one_by_one:
        parts.append(Sentence("tournament-one-by-one"))
    return joined([*parts, rules(tournament)])


def rules(tournament: Tournament) -> Sentence:
    """How it is won, and how a tie is broken."""
    return Sentence(
        "tournament-rules",
        format=tournament.format,
        number=tournament.id,
        reach=ladder.REACH,
        days=ladder.PAUSE // DAY,
    )


def poster(context: Context, tournament: Tournament) -> Notice:
    """The invitation to enter."""
    number, teams = tournament.id, tournament.teams
    how = Sentence("tournament-how", number=number)
    actions = [button("button-join", "join", event=number)]
    if teams:
        how = Sentence("tournament-how-teams", number=number, home=teams[0], away=teams[1])
        actions = [
            Action(Sentence("button-join-team", team=team), call("join", event=number, team=team))
            for team in teams
        ]
    news = in_full(context, tournament), how
    return Notice(title(tournament), news, actions=tuple(actions), tournament=number)
