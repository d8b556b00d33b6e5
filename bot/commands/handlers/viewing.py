"""Commands that show a game."""

from msgspec.structs import replace

from bot.commands.arguments import NUMBER, choice
from bot.commands.declaration import BEGUN, RUNNING, Argument, Audience, Topic, command
from bot.commands.request import Request
from bot.facts import lines, moment, name_in
from bot.notice import POSITION, File, FileKind
from bot.referee.context import RefusalError
from bot.referee.daily_limits import within_daily_limit
from bot.referee.matches import clocks, records
from bot.referee.notices import match_notices
from bot.store.rows import Match, State
from engine import Side
from engine.sentence import Sentence

RECENT = 5
DRAWINGS_A_DAY = 50  # a replay takes seconds
FORMS = {"pdf": FileKind.SCORE_SHEET, "gif": FileKind.REPLAY}


@command(
    "board",
    NUMBER,
    Argument("turn", "about-shown-turn", r"\d{1,4} ?[wb]?", optional=True, lead="at"),
    topic=Topic.BASICS,
    states=BEGUN,
    audience=Audience.WATCHERS,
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


@command(
    "transcript",
    NUMBER,
    choice("form", "about-form", FORMS, optional=True),
    topic=Topic.BASICS,
    states=BEGUN,
    audience=Audience.WATCHERS,
)
def transcript(request: Request, form: FileKind = FileKind.RECORD) -> None:
    context, match, is_drawn = request.context, request.match, form != FileKind.RECORD
    if is_drawn and not within_daily_limit(context, "drawing", request.account.id, DRAWINGS_A_DAY):
        raise RefusalError("transcript-limit", most=DRAWINGS_A_DAY)
    notice = match_notices.note(match, Sentence("transcript", number=match.id))
    request.reply(replace(notice, files=(File(form, match.id),)))


@command("games", topic=Topic.BASICS, private=True)
def games(request: Request) -> None:
    context, person = request.context, request.person
    live = context.matches_of(person, State.OFFERED, State.RUNNING)
    live.sort(key=lambda match: (context.mover(match) is not person, match.id))
    groups = (live, context.matches_of(person, State.FINISHED, most=RECENT))
    lists = [lines(_line(request, match) for match in group) for group in groups if group]
    request.say(*(lists or [Sentence("games-none")]), subject="subject-games")


def _line(request: Request, match: Match) -> Sentence:
    context, person, due = request.context, request.person, None
    if match.state == State.OFFERED:
        status = "sent" if match.challenger == person.id else "received"
    elif match.state == State.FINISHED and match.winner is None:
        status = "drawn"
    elif match.state == State.FINISHED:
        status = "won" if match.winner == match.side_of(person) else "lost"
    elif context.mover(match) is person:
        due = clocks.deadline(context, match)
        status = "yours-until" if due else "yours"
    else:
        status = "theirs"
    return Sentence(
        "games-line",
        number=match.id,
        title=match.game.title_sentence,
        opponent=name_in(match.id, context.opponent(match, person).id),
        status=status,
        deadline=moment(due) if due else "",
    )
