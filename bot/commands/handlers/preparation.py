"""Commands for preparing against an opponent."""

from dataclasses import replace as with_fields

from msgspec.structs import replace

from bot.archive import (
    briefing,
    history,
    names,
    numbers,
    openings,
    player_lookup,
    search,
    tables,
    typed_line,
    upgrade_note,
)
from bot.archive.career import Career
from bot.archive.game_lists import GameLine
from bot.commands.arguments import ANY_GAME, notation
from bot.commands.declaration import Argument, Topic, command
from bot.commands.parsing import search_terms
from bot.commands.request import Request
from bot.facts import typed
from bot.locales import Vocabulary
from bot.notice import Action, Board, Call, Notice, button, call
from engine import Game
from engine.records import Record
from engine.sentence import Sentence, joined

FOUND_AT_ONCE = 15
LONGEST_ECHO = 1000

# A name has few words, so that a sentence that begins alike is passed over.
_NAME = rf"[^ ]+?(?: [^ ]+?){{0,{names.MOST_WORDS - 1}}}?"
_THEIR_GAME = with_fields(ANY_GAME, help="about-most-played", pattern="%games%")


def _name(text: str, words: Vocabulary) -> str:
    """Empty for the sender."""
    return "" if words.which(text, ["me"]) else text


def _opponent(text: str, words: Vocabulary) -> str:
    return _name(words.pattern("^(?:%for-opponent%|%against%) ").sub("", text), words)


def _player(following: str) -> Argument:
    """With the name left out, the words that would follow it must not be taken for it."""
    pattern = f"(?!(?:{following})(?: |$)){_NAME}"
    return Argument("player", "about-archived", pattern, _name, optional=True, person=True)


@command(
    "history",
    _player("%against%"),
    Argument("rival", "about-rival", _NAME, _name, optional=True, lead="against"),
    topic=Topic.STUDY,
    loose=True,
)
def show_history(request: Request, player: str = "", rival: str = "") -> None:
    context, asker = request.context, request.person
    career = player_lookup.find_career(context, asker, player)
    against = player_lookup.career_of(context, asker, asker)
    if rival:
        against = player_lookup.find_career(context, asker, rival)
        request.private = against.games.has_private()
    found = history.history(career, against)
    told = [tables.summary(career.title, found.summary)]
    if against.ids != career.ids:  # nobody has a score against themselves
        told.append(tables.head_to_head(career.title, found.head_to_head, rival and against.title))
    subject, shown = Sentence("subject-history", player=career.title), tables.results(career, found)
    _answer(
        request, Notice(subject, tuple(told), tables=shown, private=found.summary.private), career
    )


@command(
    "openings",
    _player("%games%|%from-line%"),
    _THEIR_GAME,
    Argument("line", "about-opening", read=notation, optional=True, lead="from-line"),
    topic=Topic.STUDY,
    loose=True,
)
def show_openings(
    request: Request, player: str | None = None, game: Game | None = None, line: str = ""
) -> None:
    """With no player it is about the archive or, where that has no such games, the sender."""
    archived = [it for it in request.context.store.archive.kinds() if not game or it == game.name]
    if player is None and archived:
        _explore(request, typed_line.read(line, archived), line)
        return
    career = player_lookup.find_career(request.context, request.person, player or "")
    # Even the choice of game, or a refusal that follows from it, can tell of private games.
    request.private = career.games.has_private()
    position = typed_line.read(line, [game.name] if game else career.games.kinds()).final()
    found = openings.choices(career, position)
    news = Sentence(
        "openings-found" if found else "openings-none",
        player=career.title,
        title=position.game.title_sentence,
        where="line" if line else "start",
        line=typed(line, LONGEST_ECHO),
    )
    subject = Sentence("subject-openings", player=career.title)
    _answer(request, Notice(subject, (news,), tables=tables.choices(found)), career)


def _explore(request: Request, reached: Record, line: str) -> None:
    position = reached.final()
    game, found = position.game, openings.explore(request.context.store, position)
    told = [
        Sentence(
            "explorer-found" if found.total.games else "explorer-none",
            title=game.title_sentence,
            games=found.total.games,
            where="line" if line else "start",
            line=typed(line, LONGEST_ECHO),
        )
    ]
    notice = Notice(Sentence("subject-explorer"), tuple(told))
    if found.commonest:
        how = Sentence("find-how", number=numbers.written(-found.commonest[0].examples[0]))
        onward = [
            Action(turn, _from(reached, turn), listed=True) for (turn,), _, _ in found.commonest
        ]
        shown = (tables.explored(position.side, found),)
        notice = replace(notice, paragraphs=(*told, how), tables=shown, actions=tuple(onward))
    if line:
        board = Board(game.name, position.snapshot(), position.side, rules=game.rules)
        notice = replace(notice, board=board)
    _answer(request, notice)


def _from(reached: Record, turn: str) -> Call:
    """`openings`, one turn further on."""
    game, longer = reached.start.game, reached._replace(turns=(*reached.turns, turn))
    is_plain = reached.start == game.position() and not game.dice
    line = " ".join(longer.turns) if is_plain else str(longer.final())
    return call("openings", game=game.name, line=line)


@command(
    "find",
    Argument("query", "about-query", r"[^?]+?"),
    topic=Topic.STUDY,
    loose=True,
)
def find_games(request: Request, query: str) -> None:
    words = request.words
    wanted, text = search_terms.read_search(query, words), search_terms.without_page(query, words)
    finder = search.Finder(request.context, request.person, wanted)
    request.private = finder.is_private  # before any refusal that could tell of private games
    games, has_more = finder.page(FOUND_AT_ONCE)
    echo, following = typed(text, LONGEST_ECHO), wanted.page + 1
    told = [Sentence("find-found" if games else "find-none", query=echo)]
    told += [Sentence("find-how", number=games[0].label)] if games else []
    actions = list(map(_opening, games))
    if has_more:
        told.append(Sentence("find-more", query=echo, page=following))
        more = f"{text} {words.shown('page')} {following}"
        actions.append(button("site-more", "find", query=more))
    shown = (tables.games(games),) if games else ()
    notice = Notice(Sentence("subject-find"), tuple(told), tables=shown, actions=tuple(actions))
    _answer(request, notice, finder.career)


@command(
    "prepare",
    Argument("player", "about-archived", _NAME, _opponent, person=True),
    _THEIR_GAME,
    topic=Topic.STUDY,
    loose=True,
    private=True,  # the opponent is not to read along
)
def prepare(request: Request, player: str, game: Game | None = None) -> None:
    found = briefing.briefing(request.context, request.person, player, game)
    notice = Notice(
        Sentence("subject-prepare", player=found.career.title),
        tables.briefing_sentences(found),
        tables=tables.briefing(found),
        actions=tuple(map(_opening, found.meetings)),
    )
    _answer(request, notice, found.career)


def _opening(line: GameLine) -> Action:
    """A tap that opens the game."""
    label = joined([line.label, joined(line.players, " – ")])
    return Action(label, Call("board", game=line.row.id), listed=True)


def _answer(request: Request, notice: Notice, career: Career | None = None) -> None:
    also = player_lookup.counted_apart(career) if career else ()
    paragraphs = (*notice.paragraphs, *also, *upgrade_note.note(request.context.store))
    request.reply(replace(notice, paragraphs=paragraphs))
