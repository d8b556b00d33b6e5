"""Commands that show a game."""

from msgspec.structs import replace

from bot.commands.declaration import BEGUN, NUMBER, RUNNING, Argument, Audience, Topic, command
from bot.commands.request import Request
from bot.notice import File
from bot.referee.context import RefusalError
from bot.referee.matches import clocks, records
from bot.referee.notices import match_notices, outbox
from bot.store.rows import Match, State
from bot.views.words import moment
from engine import Side
from engine.records import write_record

RECENT = 5
DRAWINGS_A_DAY = 50  # a replay takes seconds
FORMATS = ("pdf", "gif")


@command(
    "board",
    NUMBER,
    Argument(
        "turn",
        "The move after which to show it, such as 23 or 23w",
        r"\d{1,4} ?[wb]?",
        optional=True,
        lead="at",
    ),
    topic=Topic.BASICS,
    states=BEGUN,
    audience=Audience.WATCHERS,
    example="board 12 at 23",
)
def board(request: Request, turn: str = "") -> None:
    """Show the board, now or after any move."""
    if not turn:
        request.show()
        return
    context, match, person = request.context, request.match, request.person
    after = records.turns_up_to(context.store, match, turn)
    viewer = match.side_of(person) if person.id in match.players else Side.WHITE
    shown = match_notices.board(context, match, viewer, after)
    label = shown.before and match.game.position(shown.before).label(after)
    caption = f"The position after `{label} {shown.turn}`" if after else "The starting position."
    notice = replace(match_notices.note(context, match, caption), board=shown)
    position = str(match.game.position(shown.position))
    # A move in answer to an earlier position must count as out of date.
    regarding = (
        match.regarding if after == match.number - 1 else replace(match.regarding, revision=0)
    )
    request.reply(replace(notice, facts=(("Position", position),), regarding=regarding))


@command("moves", NUMBER, topic=Topic.BASICS, states=RUNNING, audience=Audience.WATCHERS)
def moves(request: Request) -> None:
    """Show what the player on turn can do."""
    request.show("\n".join(request.match.position.options(request.match.roll)))


@command(
    "transcript",
    NUMBER,
    Argument(
        "form",
        "A score sheet (pdf) or a replay (gif)",
        "|".join(FORMATS),
        optional=True,
        choices=FORMATS,
    ),
    topic=Topic.BASICS,
    states=BEGUN,
    audience=Audience.WATCHERS,
    example="transcript 12 pdf",
)
def transcript(request: Request, form: str = "") -> None:
    """Get a game's full record. Add `pdf` for the score sheet, or `gif` for a replay."""
    context, match = request.context, request.match
    if form and not outbox.within_daily_limit(
        context, "drawing", request.account.id, DRAWINGS_A_DAY
    ):
        raise RefusalError(f"I make {DRAWINGS_A_DAY} score sheets and replays a day for you.")
    text = write_record(records.record(context.store, match, context.config.club))
    suffix = f".{form.lower()}" if form else match.game.suffix
    file = File(f"game-{match.id}{suffix}", text)
    notice = match_notices.note(context, match, f"Here is the record of game {match.id}.")
    request.reply(replace(notice, listing="" if form else text, files=(file,)))


@command("games", topic=Topic.BASICS, private=True)
def games(request: Request) -> None:
    """List your games, and show where it is your turn."""
    context, person = request.context, request.person
    live = context.matches_of(person, State.OFFERED, State.RUNNING)
    live.sort(key=lambda match: (context.mover(match) is not person, match.id))
    groups = (live, context.matches_of(person, State.FINISHED, most=RECENT))
    lists = ["\n".join(_line(request, match) for match in group) for group in groups if group]
    empty = "You have no games yet. `challenge chebache computer easy` starts one."
    request.say(*(lists or [empty]), subject="Your games")


def _line(request: Request, match: Match) -> str:
    context, person = request.context, request.person
    if match.state == State.OFFERED:
        mine = match.challenger == person.id
        status = "waiting for their answer" if mine else f"they challenge you: `accept {match.id}`"
    elif match.state == State.FINISHED and match.winner is None:
        status = "drawn"
    elif match.state == State.FINISHED:
        status = "you won" if match.winner == match.side_of(person) else "you lost"
    elif context.mover(match) is person:
        due = clocks.deadline(context, match)
        status = "your turn" + (f", until {moment(due, person.zone)}" if due else "")
    else:
        status = "their turn"
    opponent = match_notices.name_of(match, context.opponent(match, person))
    return f"Game {match.id}, {match.game.title} with {opponent}: {status}"
