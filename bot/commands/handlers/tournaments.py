"""Commands for a tournament's players, and for those who follow it."""

from msgspec.structs import replace

from bot.commands.arguments import number, optional
from bot.commands.declaration import Argument, Effect, Topic, command
from bot.commands.request import Request
from bot.facts import lines, name
from bot.notice import Notice
from bot.referee.context import Context, RefusalError
from bot.referee.people import members
from bot.referee.tournaments import (
    admission,
    description,
    fields,
    game_lists,
    progress,
    withdrawals,
)
from bot.referee.tournaments.cross_table import CrossTable
from bot.referee.tournaments.formats import ladder
from bot.store.rows import Entry, Pause, Person, State, Tournament
from engine.sentence import Item, Sentence, any_of, joined

EVENT = Argument("event", "about-event", r"\d{1,9}[:,]?", number)
ROUND = Argument("round", "about-round", r"\d{1,4}", number, optional=True, lead="round")
TEAM = Argument("team", "about-team", r".{1,40}?", optional=True)
MOST_LISTED = 20
MOST_GAMES = 40  # running, and as many that have ended
MOST_OF_A_ROUND = 250


@command("join", EVENT, TEAM, topic=Topic.CLUB, effect=Effect.ACTION)
def join(request: Request, event: int, team: str = "") -> None:
    context, person = request.context, request.person
    tournament = admission.taking_entries(context, event)
    if known := context.store.entries.find(tournament.id, person.id):
        if known.withdrawn:
            raise admission.refusal(context, tournament, person, "left")
        raise RefusalError("tournament-already-in", tournament=tournament.name)
    if tournament.state == State.RUNNING and tournament.format != "ladder":
        raise RefusalError("tournament-state", tournament=tournament.name, state=tournament.state)
    here, home = request.message.venue, tournament.venue
    if here and home and here.community != home.community:
        raise admission.refusal(context, tournament, person, "server")
    team = request.words.pattern("^(?:%for-team% |%please%$)").sub("", team)
    entry = admission.enter(context, tournament, person, admission.team_named(tournament, team))
    entry.present = here == home
    context.store.entries.save(entry)
    if tournament.format == "ladder":
        joined_it = Sentence("ladder-joined", tournament=tournament.name)
        request.reply(description.notice(tournament, joined_it, description.rules(tournament)))
    else:
        _tell(request, tournament, "tournament-joined")
    admission.begin_if_full(context, tournament)


@command("withdraw", EVENT, topic=Topic.CLUB, effect=Effect.IRREVERSIBLE)
def withdraw(request: Request, event: int) -> None:
    tournament = admission.find(request.context, event, State.OFFERED, State.RUNNING)
    withdrawals.withdraw(request.context, _own_entry(request, tournament))
    _tell(request, tournament, "tournament-left")


@command(
    "climb",
    EVENT,
    Argument("player", "about-defender", optional=True, person=True),
    topic=Topic.CLUB,
    effect=Effect.ACTION,
)
def climb(request: Request, event: int, player: str = "") -> None:
    context, store = request.context, request.context.store
    tournament = admission.find(context, event, State.RUNNING)
    if tournament.format != "ladder":
        raise RefusalError("ladder-none", tournament=tournament.name)
    if members.address_in(player):  # the answer would tell whose address it is
        raise RefusalError("history-by-address")
    own, field = _own_entry(request, tournament), fields.load(store, tournament)
    reach = [store.entries[id] for id in ladder.within_reach(field, own.id, context.now)]
    reach = [entry for entry in reach if _can_play(context, store.people[entry.person])]
    if not reach:
        raise RefusalError("ladder-nobody", rules=description.rules(tournament))
    defender = reach[0]
    if player:
        defender = admission.entry_of(context, tournament, members.named(context, player))
    if defender not in reach:
        raise RefusalError("ladder-out-of-reach", players=any_of(name(it.person) for it in reach))
    store.pairings.add(tournament.id, [ladder.challenge(field, own.id, defender.id)])
    progress.start_game(context, tournament, store.pairings.of_entry(own.id)[-1])


def _can_play(context: Context, person: Person) -> bool:
    """Someone who has sent `stop` would lose on time without ever seeing the board."""
    return context.store.accounts[person.main_account].paused != Pause.STOPPED


@command("tournament", optional(EVENT), ROUND, topic=Topic.CLUB)
def tournament(request: Request, event: int | None = None, round: int = 0) -> None:
    context = request.context
    if event is not None:
        request.reply(_with_games(request, admission.find(context, event, *State), round))
        return
    here = context.venue.community if context.venue else None
    latest = context.store.tournaments.latest(MOST_LISTED, here)
    listed = lines(joined([f"{it.id}.", description.in_short(context, it)]) for it in latest)
    request.say(listed if latest else Sentence("tournaments-none"), subject="subject-tournaments")


def overview(context: Context, tournament: Tournament) -> Notice:
    """How it stands, for any reader."""
    return _overview(CrossTable(context, tournament), None)


def _overview(table: CrossTable, reader: Person | None) -> Notice:
    context, tournament = table.context, table.tournament
    notice = description.notice(tournament, description.in_full(context, tournament))
    if tournament.state == State.OFFERED:
        notice = description.poster(context, tournament)
    return replace(notice, tables=tuple(table.short(reader)))


def _with_games(request: Request, tournament: Tournament, round: int) -> Notice:
    """Where there are too many games to list, the reader's own and the newest are kept."""
    table = CrossTable(request.context, tournament)
    notice, most = _overview(table, request.person), MOST_OF_A_ROUND if round else MOST_GAMES
    own = request.context.store.entries.find(tournament.id, request.person.id)
    games = [game for game in table.field.games if round in (0, game.round)]
    if round and not games:
        raise RefusalError("tournament-no-round", tournament=tournament.name, round=round)
    games.sort(key=lambda game: (bool(own and own.id in game.players), game.round))
    running = [game for game in games if game.pending and game.match]
    others = [game for game in games if not game.pending or (round and not game.match)]
    more: list[Item] = []
    if running:
        listed = sorted(running[-most:], key=lambda game: game.match)
        more += [Sentence("tournament-running"), game_lists.running(table, listed)]
    if max(len(running), len(others)) > most:
        more.append(Sentence("tournament-more-games", number=tournament.id))
    listed = sorted(
        others[-most:], key=lambda game: (game.round, game.slot, not game.match, game.match)
    )
    tables = (*notice.tables, game_lists.results(table, listed)) if listed else notice.tables
    return replace(notice, paragraphs=(*notice.paragraphs, *more), tables=tables)


def _own_entry(request: Request, tournament: Tournament) -> Entry:
    entry = request.context.store.entries.find(tournament.id, request.person.id)
    if not entry or entry.withdrawn:
        raise RefusalError("tournament-not-in", tournament=tournament.name)
    return entry


def _tell(request: Request, tournament: Tournament, key: str) -> None:
    request.reply(description.notice(tournament, Sentence(key, tournament=tournament.name)))
