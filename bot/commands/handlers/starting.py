"""Commands that start a game."""

import re

from msgspec.structs import replace

import engine
from bot.commands.declaration import GAME, NUMBER, Argument, Effect, Topic, command
from bot.commands.parsing.terms import TERMS, game_named, read_terms
from bot.commands.request import Request
from bot.notice import Action, Notice
from bot.referee.context import RefusalError
from bot.referee.matches import challenges
from bot.referee.notices import match_notices
from bot.referee.people import members, names
from bot.store.rows import Seek, State
from engine.computer import LEVELS

OPPONENT = Argument("opponent", "A mail address, a player's name, or computer", r"\S+", person=True)

_POLITENESS = re.compile(
    r"^(?:with|against|vs?\.?) |^.* (?=<[^@]\S*@)|,? please$|[.!]+$", re.IGNORECASE
)
_OF_GAME = "json_extract(terms, '$.game') = ?"
_LEVEL = "|".join(LEVELS)
_COMPUTER = re.compile(
    rf"(?:the )?(?:({_LEVEL}) )?computer,?(?: at)?(?: \(?({_LEVEL})\)?)?", re.IGNORECASE
)


@command(
    "challenge",
    GAME,
    OPPONENT,
    TERMS,
    topic=Topic.BASICS,
    effect=Effect.ACTION,
    example="challenge chebache bob@example.org",
    loose=True,
    finds_opponent=True,
)
def challenge(request: Request, game: str, opponent: str, terms: str = "") -> None:
    """Invite someone to a game, or play `computer easy`, `normal` or `hard`."""
    game, rest = _game_first(game, opponent, terms)
    agreed, who = read_terms(game_named(game), rest)
    who = _POLITENESS.sub("", who)
    if found := _COMPUTER.fullmatch(who):
        invited = members.computer(request.context, (found[1] or found[2] or "normal").lower())
        agreed = replace(agreed, time_control=None)
    else:
        invited = members.named(request.context, who)
    address = members.address_in(who)
    alias = address and (names.tidy(address.lower()) or names.NAMELESS)
    challenges.invite(request.context, agreed, request.person, invited, alias)


def _game_first(first: str, second: str, more: str) -> tuple[str, str]:
    """The game and the other words, since `bob to chebache` is as good as `chebache bob`."""
    after_first = more if second.lower() in ("to", "at") else f"{second} {more}"
    word, _, terms = after_first.partition(" ")
    try:
        return engine.find_game(word.rstrip(",")).name, f"{first} {terms}"
    except engine.UnknownGameError:
        return first, f"{second} {more}"


@command(
    "accept",
    NUMBER,
    topic=Topic.BASICS,
    effect=Effect.ACTION,
    states=(State.OFFERED,),
    aliases=("i accept",),
)
def accept(request: Request) -> None:
    """Accept a challenge."""
    if request.match.challenger == request.person.id:
        raise RefusalError("That is your own challenge. Your opponent has to accept it.")
    challenges.accept(request.context, request.match)


@command("decline", NUMBER, topic=Topic.BASICS, effect=Effect.ACTION, states=(State.OFFERED,))
def decline(request: Request) -> None:
    """Turn a challenge down."""
    news = f"{match_notices.name_of(request.match, request.person)} declined the challenge."
    challenges.drop(request.context, request.match, news)


@command(
    "rematch",
    NUMBER,
    topic=Topic.PLAYING,
    effect=Effect.ACTION,
    states=(State.FINISHED, State.VOID),
)
def rematch(request: Request) -> None:
    """Challenge the same opponent again, with colours changed."""
    context, match, person = request.context, request.match, request.person
    terms = replace(match.terms, side=match.side_of(person).other, turns=())
    opponent = context.opponent(match, person)
    their_terms = replace(terms, side=match.side_of(person))
    for offered in context.matches_of(person, State.OFFERED):
        if offered.challenger == opponent.id and offered.terms == their_terms:
            challenges.accept(context, offered)  # both have asked for it
            return
    challenges.invite(context, terms, person, opponent)


@command(
    "seek",
    GAME,
    TERMS,
    topic=Topic.CLUB,
    effect=Effect.ACTION,
    example="seek chebache 3 days",
    loose=True,
    finds_opponent=True,
)
def seek(request: Request, game: str, terms: str = "") -> None:
    """Play whoever else is looking for that game and clock. `seek none` stops looking."""
    context, person, seeks = request.context, request.person, request.context.store.seeks
    if game.lower() == "none":
        seeks.delete("person = ?", person.id)
        request.say("You are no longer looking for a game.")
        return
    wanted, rest = read_terms(game_named(game), terms)
    if rest or wanted.start or wanted.turns or wanted.side is not None:
        raise RefusalError(
            "An open challenge takes only a clock and `public`: `seek draughts 3 days`."
        )
    challenges.require_room(context, person)
    seeks.delete(f"person = ? and {_OF_GAME}", person.id, wanted.game)  # a new wish replaces it
    others = []
    for other in seeks.where(f"{_OF_GAME} order by id", wanted.game):
        seeker = context.store.people[other.person]
        if challenges.is_blocked(person, seeker):
            continue
        if other.terms == wanted:
            seeks.delete("id = ?", other.id)
            venue = other.venue if other.venue == request.message.venue else None
            challenges.begin(context, challenges.offer(context, wanted, seeker, person, venue))
            return
        others.append(f"{seeker.name} is looking for {challenges.describe(other.terms)}.")
    seeks.save(Seek(person=person.id, terms=wanted, venue=request.message.venue, at=context.now))
    same = f"seek {wanted.game} {terms}".strip()[:60]
    news = (
        f"{person.name} is looking for a game: {challenges.describe(wanted)}. It starts as soon as "
        f"someone else sends `{same}`."
    )
    actions = (Action("Play", same),) if request.message.venue else ()
    request.publish(Notice("An open challenge", (news, *others[:5]), actions=actions))
