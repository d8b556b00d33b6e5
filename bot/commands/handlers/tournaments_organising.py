"""An organiser's commands for tournaments. Each act goes into the officers' log."""

from dataclasses import replace
from functools import partial

from bot.commands.arguments import GAME, PLAYER
from bot.commands.declaration import Argument, Audience, Effect, Topic, command
from bot.commands.handlers.tournaments import EVENT, TEAM
from bot.commands.parsing.tournament_terms import LONGEST_NAME, Details
from bot.commands.request import Request
from bot.facts import name, typed
from bot.referee import announcements, officer_log
from bot.referee.context import Context, RefusalError
from bot.referee.notices import outbox
from bot.referee.people import members
from bot.referee.tournaments import (
    admission,
    bulletins,
    description,
    progress,
    results,
    withdrawals,
)
from bot.referee.tournaments.formats import FORMATS
from bot.store.rows import Entry, Person, State, Tournament
from engine import Game
from engine.sentence import Sentence

LIVE = (State.OFFERED, State.RUNNING)

organisers = partial(
    command, topic=Topic.OFFICERS, effect=Effect.ACTION, audience=Audience.ORGANISERS
)


@organisers("open", GAME, Argument("details", "about-details", read=Details), loose=True)
def open_tournament(request: Request, game: Game, details: Details) -> None:
    context = request.context
    tournament = details.tournament(game, request.person, context.venue, context.now)
    _question_twin(request, tournament)
    if details.format_in_name:
        request.questioned = True
        term = typed(details.format_in_name)
        request.notes.append(Sentence("tournament-format-in-name", term=term))
    poster = description.poster(context, context.store.tournaments.save(tournament))
    _log(request, Sentence("act-opened", title=description.title(tournament)))
    request.publish(poster)
    if details.announces:
        count = announcements.to_club(context, poster, partial(_is_invited, context, tournament))
        request.say(Sentence("tournament-announced", count=count), subject="subject-tournaments")


def _is_invited(context: Context, tournament: Tournament, person: Person) -> bool:
    """Whether they may enter, and have not got the poster in their server."""
    at_venue = outbox.is_at(context, person, tournament.venue)
    return not (at_venue or admission.bar(context, tournament, person))


def _question_twin(request: Request, tournament: Tournament) -> None:
    if request.confirmed:
        return
    for other in request.context.store.tournaments.not_cancelled():
        if other.id != tournament.id and other.name.casefold() == tournament.name.casefold():
            request.questioned = True
            request.notes.append(Sentence("tournament-twin", number=other.id, state=other.state))
            return


@organisers("begin", EVENT)
def begin(request: Request, event: int) -> None:
    tournament = admission.find(request.context, event, State.OFFERED)
    if not progress.can_begin(request.context, tournament):
        least = 2 * (tournament.groups or 2)
        raise RefusalError("tournament-too-few", format=tournament.format, least=least)
    act = _log(request, Sentence("act-begun", title=description.title(tournament)))
    progress.begin(request.context, tournament)
    _answer_once(request, tournament, act)


@organisers("rename", EVENT, Argument("name", "about-tournament-name"))
def rename(request: Request, event: int, name: str) -> None:
    tournament = admission.find(request.context, event, *State)
    name = request.words.pattern("^%renamed-to% ").sub("", name)
    if len(name) > LONGEST_NAME:
        raise RefusalError("tournament-name-too-long", letters=LONGEST_NAME)
    act = Sentence("act-renamed", title=description.title(tournament), new=name)
    tournament.name = name
    _question_twin(request, request.context.store.tournaments.save(tournament))
    request.publish(description.notice(tournament, _log(request, act)))


@organisers("cancel", EVENT, effect=Effect.IRREVERSIBLE)
def cancel(request: Request, event: int) -> None:
    tournament = admission.find(request.context, event, *LIVE)
    act = _log(request, Sentence("act-cancelled", title=description.title(tournament)))
    progress.cancel(request.context, tournament)
    _answer_once(request, tournament, act)


@organisers("enter", EVENT, replace(PLAYER, help="about-entrants"), replace(TEAM, lead="for-team"))
def enter(request: Request, event: int, player: str, team: str = "") -> None:
    context = request.context
    tournament = admission.taking_entries(context, event)
    side, people = admission.team_named(tournament, team), _people(request, player)
    act = admission.enter_all(context, tournament, people, side, request.person)
    request.reply(description.notice(tournament, act, description.in_short(context, tournament)))
    admission.begin_if_full(context, tournament)


def _people(request: Request, text: str) -> list[Person]:
    """A list with commas or, where names hold commas, with semicolons. It can end with `and`."""
    context = request.context
    is_one = ";" not in text and members.by_name(context, text)
    names = [text] if is_one else text.split(";" if ";" in text else ",")
    if not members.by_name(context, names[-1]):
        names[-1:] = request.words.pattern(" %and% ").split(names[-1], maxsplit=1)
    found = (members.named(context, each) for each in map(str.strip, names) if each)
    if not (people := list({person.id: person for person in found}.values())):
        raise RefusalError("nobody-called", name=typed(text))
    return people


@organisers("remove", EVENT, PLAYER, effect=Effect.IRREVERSIBLE)
def remove(request: Request, event: int, player: str) -> None:
    context = request.context
    tournament, person = admission.find(context, event, *LIVE), members.named(context, player)
    entry = admission.entry_of(context, tournament, person)
    act = Sentence("act-removed", player=name(person.id), title=description.title(tournament))
    _tell(request, tournament, _log(request, act), person)
    withdrawals.remove(context, entry)


@organisers(
    "substitute",
    EVENT,
    PLAYER,
    Argument("substitute", "about-substitute", lead="substitute-with"),
    effect=Effect.IRREVERSIBLE,
)
def substitute(request: Request, event: int, player: str, substitute: str) -> None:
    context = request.context
    tournament = admission.find(context, event, *LIVE)
    old, new = members.named(context, player), members.named(context, substitute)
    entry = context.store.entries.find(tournament.id, old.id)
    if not entry or entry.replaced or _is_eliminated(context, tournament, entry):
        raise RefusalError("entry-missing", player=name(old.id), tournament=tournament.name)
    admission.require_reachable(context, tournament, new)
    admission.require_eligible(context, tournament, new)
    if known := context.store.entries.find(tournament.id, new.id):
        if known is entry or known.withdrawn or not _is_reserve(context, tournament, known, entry):
            reason = "left" if known.withdrawn else "entered"
            raise admission.refusal(context, tournament, new, reason)
        context.store.entries.remove(known)
    title = description.title(tournament)
    act = Sentence("act-substituted", old=name(old.id), new=name(new.id), title=title)
    _tell(request, tournament, _log(request, act), old, new)
    withdrawals.substitute(context, entry, new)


def _is_eliminated(context: Context, tournament: Tournament, entry: Entry) -> bool:
    own = {pairing.round for pairing in context.store.pairings.of_entry(entry.id)}
    eliminates = FORMATS[tournament.format].eliminates
    return bool(eliminates and own and own.isdisjoint(results.open_rounds(context, tournament)))


def _is_reserve(context: Context, tournament: Tournament, known: Entry, place: Entry) -> bool:
    same_team = bool(tournament.teams) and known.team == place.team
    return same_team and not context.store.pairings.of_entry(known.id)


@organisers("bye", EVENT, PLAYER)
def bye(request: Request, event: int, player: str) -> None:
    context = request.context
    tournament, person = admission.find(context, event, *LIVE), members.named(context, player)
    if "bye" not in FORMATS[tournament.format].terms:
        raise RefusalError("tournament-no-byes", tournament=tournament.name)
    entry = admission.entry_of(context, tournament, person)
    rounds = results.open_rounds(context, tournament)
    if tournament.rounds in rounds:
        round = tournament.rounds + 1
        raise RefusalError("tournament-no-round", tournament=tournament.name, round=round)
    entry.rests = True
    context.store.entries.save(entry)
    title, round = description.title(tournament), max(rounds, default=0) + 1
    act = Sentence("act-bye", player=name(person.id), title=title, round=round)
    _tell(request, tournament, _log(request, act), person)


def _log(request: Request, act: Sentence) -> Sentence:
    officer_log.record(request.context, request.person, act)
    return act


def _tell(request: Request, tournament: Tournament, act: Sentence, *people: Person) -> None:
    notice = description.notice(tournament, act)
    request.reply(notice)
    others = (each.id for each in people if each is not request.person and not each.banned)
    bulletins.send(request.context, tournament, notice, others)


def _answer_once(request: Request, tournament: Tournament, act: Sentence) -> None:
    """The news of the act is answer enough, where it has reached the sender."""
    is_posted_here = tournament.venue and tournament.venue == request.message.venue
    if not (request.context.answered or is_posted_here):
        request.reply(description.notice(tournament, act))
