"""Commands that start a game."""

from dataclasses import replace as with_fields

from msgspec.structs import replace

from bot.clock import DAY, HOUR
from bot.commands.arguments import GAME, NUMBER, choice, game_named
from bot.commands.declaration import Argument, Effect, Role, Topic, command
from bot.commands.parsing.terms import NO_TERMS, TERMS, TypedTerms, sort_terms
from bot.commands.request import Request
from bot.facts import name, name_in, typed, word
from bot.locales import Vocabulary
from bot.notice import Notice, button
from bot.referee.context import RefusalError
from bot.referee.matches import challenges, clocks, levels, offers, seeking
from bot.referee.matches.levels import EASIER, HARDER
from bot.referee.people import members, names
from bot.store.rows import State, Terms
from engine import Game
from engine.computer import LEVELS
from engine.sentence import Item, Sentence, joined

MOST_SEEKS_SHOWN = 5

_POLITENESS = r"^%against% |^.* (?=<[^@]\S*@)|,? %please%$| ?[.!]+$"
_LEVEL = "|".join([*(f"%{level}%" for level in LEVELS), r"\d{1,3}"])
_COMPUTER = (
    rf"(?:(?:%at-level% )?({_LEVEL}) )?%computer%,?"
    rf"(?: \(?(?:%at-level% )?({_LEVEL})\)?| %at-level%)?"
)
# The game and the opponent come in either order: `bob to chebache` is as good as `chebache bob`.
_ORDERS = (
    r"(?P<first>\S+) %to% (?P<game>%games%),?(?P<rest> .*|)",
    r"(?P<first>)(?P<game>%games%)[,:]?(?P<rest> .*)",
    r"(?P<first>\S+) (?P<game>%games%),?(?P<rest> .*|)",
    r"(?P<first>)(?P<game>\S+)(?P<rest>.*)",
)


def _sort_challenge(given: dict[str, str], words: Vocabulary) -> dict[str, str]:
    text = " ".join(given.values())
    found = next(filter(None, (words.pattern(order).fullmatch(text) for order in _ORDERS)))
    others = sort_terms(found["first"] + found["rest"], words)
    opponent = words.pattern(_POLITENESS).sub("", others.rest)
    return {"game": found["game"], "opponent": opponent, "terms": others.text}


def _opponent(text: str, words: Vocabulary) -> tuple[str, str]:
    """Whom the text names, and the level if that is the computer."""
    found = words.pattern(_COMPUTER).fullmatch(text)
    return text, _level(found[1] or found[2] or "normal", words) if found else ""


def _level(text: str, words: Vocabulary) -> str:
    """The name or the number of a level; empty for any other text."""
    return text if text.isdecimal() else words.which(text, LEVELS) or ""


@command(
    "challenge",
    GAME,
    Argument(
        "opponent",
        "about-opponent",
        r"\S.*?",
        _opponent,
        keywords=("computer", *LEVELS),
        person=True,
    ),
    TERMS,
    Argument("note", "about-greeting", r".+", optional=True, from_remark=True),
    topic=Topic.BASICS,
    effect=Effect.ACTION,
    role=Role.FINDS_OPPONENT,
    loose=True,
    sort_words=_sort_challenge,
)
def challenge(
    request: Request,
    game: Game,
    opponent: tuple[str, str] = ("", ""),
    terms: TypedTerms = NO_TERMS,
    note: str = "",
) -> None:
    (who, level), agreed = opponent, terms.for_game(game)
    if level and (chosen := _level(terms.rest, request.words)):
        level = chosen  # a slash command has no other place for it
    elif terms.rest:
        raise RefusalError("term-unknown", term=typed(terms.rest))
    if level:
        invited = members.computer(request.context, levels.named(game, level))
        agreed = replace(agreed, time_control=None)
    else:
        invited = members.named(request.context, who)
    address = members.address_in(who)
    alias = address and (names.tidy(address.lower()) or names.NAMELESS)
    challenges.invite(request.context, agreed, request.person, invited, alias, note)


@command(
    "accept",
    NUMBER,
    topic=Topic.BASICS,
    effect=Effect.ACTION,
    role=Role.ACCEPTANCE,
    states=(State.OFFERED,),
)
def accept(request: Request) -> None:
    if request.match.challenger == request.person.id:
        raise RefusalError("accept-own")
    challenges.accept(request.context, request.match)


@command(
    "decline",
    NUMBER,
    topic=Topic.BASICS,
    effect=Effect.ACTION,
    role=Role.REJECTION,
    states=(State.OFFERED, State.RUNNING),
    alone=True,
    needs_offer=True,
)
def decline(request: Request) -> None:
    if request.match.state == State.RUNNING:
        offers.decline(request.context, request.match, request.person)
        return
    news = Sentence("challenge-declined", player=name_in(request.match.id, request.person.id))
    challenges.drop(request.context, request.match, news)


@command(
    "rematch",
    NUMBER,
    choice("level", "about-next-level", {it: it for it in (HARDER, EASIER)}, optional=True),
    topic=Topic.PLAYING,
    effect=Effect.ACTION,
    states=(State.FINISHED, State.VOID),
)
def rematch(request: Request, level: str = "") -> None:
    context, match, person = request.context, request.match, request.person
    opponent = context.opponent(match, person)
    if level and not opponent.level:
        raise RefusalError("level-only-computer")
    if level:
        if not (following := levels.beside(match.game, opponent.level, level)):
            raise RefusalError("level-last", direction=level)
        opponent = members.computer(context, following)
    challenges.rematch(context, match, person, opponent)


def _game_or_none(text: str, words: Vocabulary) -> Game | None:
    return None if words.which(text, ["none"]) else game_named(text, words)


@command(
    "seek",
    with_fields(GAME, read=_game_or_none, choices=(*GAME.choices, "none")),
    TERMS,
    topic=Topic.CLUB,
    effect=Effect.ACTION,
    role=Role.FINDS_OPPONENT,
    loose=True,
)
def seek(request: Request, game: Game | None, terms: TypedTerms = NO_TERMS) -> None:
    if not game:
        seeking.stop_seeking(request.context, request.person)
        request.say(Sentence("seek-ended"))
        return
    wanted = terms.for_game(game)
    if terms.rest or wanted.start or wanted.turns or wanted.side is not None:
        raise RefusalError("seek-terms")
    if (others := seeking.seek(request.context, request.person, wanted)) is None:
        return
    news = [
        Sentence(
            "seek-posted",
            player=name(request.person.id),
            terms=challenges.describe(wanted),
            arguments=_as_typed(wanted),
        )
    ]
    news += [
        Sentence("seek-other", player=name(other.person), terms=challenges.describe(other.terms))
        for other in others[:MOST_SEEKS_SHOWN]
    ]
    number = seeking.newest_of(request.context, request.person)
    play = button("button-play", "take-on", offer=number)
    actions = (play,) if request.message.venue else ()
    request.publish(Notice(Sentence("subject-seek"), tuple(news), actions=actions))


def _as_typed(terms: Terms) -> Sentence:
    """The words with which a reader would ask for the same game and clock."""
    parts: list[Item] = [word(terms.game)]
    if not (control := terms.time_control):
        parts.append(word("no-clock"))
    elif control.moves:
        days = Sentence("duration-days", count=round(control.bank / DAY))
        parts += [control.moves, word("moves-in"), days]
    elif control.bank:
        parts.append(f"{control.bank // DAY:.0f}+{control.per_move // DAY:.0f}")
    elif control.per_move % DAY:
        parts.append(Sentence("duration-hours", count=int(control.per_move // HOUR)))
    elif control != clocks.DEFAULT_TIME_CONTROL:
        parts.append(Sentence("duration-days", count=int(control.per_move // DAY)))
    return joined(parts + [word("public")] * terms.public)
