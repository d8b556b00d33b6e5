"""Commands that show a game."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.archive.archived_game import ArchivedGame
from bot.commands.arguments import NUMBER, choice
from bot.commands.declaration import BEGUN, RUNNING, Argument, Audience, Topic, command
from bot.commands.request import Request
from bot.facts import lines, moment, name_in
from bot.notice import POSITION, File, FileKind, Notice
from bot.referee.context import Context, RefusalError
from bot.referee.daily_limits import within_daily_limit
from bot.referee.matches import clocks, oversight, records
from bot.referee.notices import match_notices
from bot.store.rows import Match, State
from engine import Side
from engine.records.numbering import turns_until
from engine.sentence import Item, Sentence, joined

RECENT = 5
DRAWINGS_A_DAY = 50  # a replay takes seconds
MOST_BOARDS = 30
FORMS = {
    "pdn": FileKind.RECORD,
    "pdf": FileKind.SCORE_SHEET,
    "gif": FileKind.REPLAY,
    "all": FileKind.ALL_RECORDS,
}


def _archived_board(request: Request, game: ArchivedGame, turn: str = "") -> None:
    start, turns = game.record.start, game.record.turns
    request.reply(game.with_board(turns_until(start, turns, turn) if turn else len(turns)))


@command(
    "board",
    NUMBER,
    Argument("turn", "about-shown-turn", r"\d{1,4} ?[wb]?", optional=True, lead="at"),
    topic=Topic.BASICS,
    states=BEGUN,
    audience=Audience.WATCHERS,
    for_archived=_archived_board,
)
def board(request: Request, turn: str = "") -> None:
    if not turn:
        request.show()
        return
    context, match, person = request.context, request.match, request.person
    after = records.turns_up_to(context.store, match, turn)
    viewer = match.side_of(person) if person.id in match.players else Side.WHITE
    shown = match_notices.board(context, match, viewer, after)
    label = shown.before and match.game.position(shown.before).label(after)
    caption = Sentence("board-after", turns=after, move=f"{label} {shown.turn}")
    notice = replace(match_notices.note(match, caption), board=shown)
    position = str(match.game.position(shown.position))
    # A move in answer to an earlier position must count as out of date.
    regarding = (
        match.regarding if after == match.number - 1 else replace(match.regarding, revision=0)
    )
    request.reply(replace(notice, facts=((POSITION, position),), regarding=regarding))


@command("moves", NUMBER, topic=Topic.BASICS, states=RUNNING, audience=Audience.WATCHERS)
def moves(request: Request) -> None:
    request.show(lines(request.match.position.option_sentences(request.match.roll)))


def _archived_transcript(
    request: Request, game: ArchivedGame, form: FileKind = FileKind.RECORD
) -> None:
    _require_within_limit(request, form)
    notice = game.note(Sentence("transcript", number=game.label))
    request.reply(replace(notice, files=(File(form, game.number),)))


def _require_within_limit(request: Request, form: FileKind) -> None:
    context, is_slow = request.context, form != FileKind.RECORD
    if is_slow and not within_daily_limit(context, "drawing", request.account.id, DRAWINGS_A_DAY):
        raise RefusalError("transcript-limit", most=DRAWINGS_A_DAY)


@command(
    "transcript",
    NUMBER,
    choice("form", "about-form", FORMS, optional=True),
    topic=Topic.BASICS,
    states=BEGUN,
    audience=Audience.WATCHERS,
    is_about_all=lambda given, words: bool(words.which(given.get("form", ""), ["all"])),
    for_archived=_archived_transcript,
)
def transcript(request: Request, form: FileKind = FileKind.RECORD) -> None:
    _require_within_limit(request, form)
    if form != FileKind.ALL_RECORDS:
        notice = match_notices.note(request.match, Sentence("transcript", number=request.match.id))
        request.reply(replace(notice, files=(File(form, request.match.id),)))
    elif any(match.started for match in request.context.matches_of(request.person, *BEGUN)):
        told, file = Sentence("transcript-all"), File(form, request.person.id)
        request.reply(Notice(Sentence("subject-games"), (told,), files=(file,), private=True))
    else:
        raise RefusalError("games-none")


@command("games", topic=Topic.BASICS, private=True)
def games(request: Request) -> None:
    context, person = request.context, request.person
    live = context.matches_of(person, State.OFFERED, State.RUNNING)
    live.sort(key=lambda match: (context.mover(match) is not person, match.id))
    groups = (live, context.matches_of(person, State.FINISHED, most=RECENT))
    lists = [lines(_line(request, match) for match in group) for group in groups if group]
    waiting = [it for it in live if it.state == State.RUNNING and context.mover(it) is person]
    boards = (
        match_notices.with_board(context, it, person, (), True) for it in waiting[:MOST_BOARDS]
    )
    overview = Notice(
        Sentence("subject-games"),
        (*(lists or [Sentence("games-none")]), *oversight.running_games(context, person)),
        listed=tuple(match.regarding for match in live),
        parts=tuple(boards),
    )
    request.reply(overview)


def _line(request: Request, match: Match) -> Sentence:
    context, person = request.context, request.person
    if match.state == State.OFFERED:
        status = "sent" if match.challenger == person.id else "received"
    elif match.state == State.FINISHED and match.winner is None:
        status = "drawn"
    elif match.state == State.FINISHED:
        status = "won" if match.winner == match.side_of(person) else "lost"
    elif context.mover(match) is person:
        status = "yours"
    else:
        status = "theirs"
    line = Sentence(
        "games-line",
        number=match.id,
        title=match.game.title_sentence,
        opponent=name_in(match.id, context.opponent(match, person).id),
        status=status,
    )
    return joined([line, *_details(context, match)], " · ")


def _details(context: Context, match: Match) -> Iterator[Item]:
    if match.state != State.RUNNING:
        return
    if last := context.store.turns.numbered(match.id, match.number - 1):
        label = match.game.position(last.before).label(last.number)
        yield Sentence("games-last-move", move=f"{label} {last.text}")
    if match.roll:
        yield Sentence("games-roll", first=match.roll[0], second=match.roll[1])
    if match.terms.time_control:
        yield Sentence("games-deadline", deadline=moment(clocks.stated_deadline(context, match)))
