"""Commands that give results as files."""

from dataclasses import replace

from bot.commands.arguments import ANY_GAME, PLAYER, choice, optional
from bot.commands.declaration import Topic, command
from bot.commands.handlers.tournaments import EVENT, ROUND
from bot.commands.handlers.viewing import DRAWINGS_A_DAY
from bot.commands.request import Request
from bot.facts import name
from bot.notice import File, FileKind, Notice
from bot.referee.context import RefusalError
from bot.referee.daily_limits import within_daily_limit
from bot.referee.people import members
from bot.referee.tournaments import admission, description, result_files
from bot.store.rows import State
from bot.views.table_files import FORMS
from engine import Game
from engine.sentence import Item, Sentence

MOST_SHEETS = 250  # a round of the largest field; many more would be too large to send

FORM = choice("form", "about-table-form", {form: form for form in FORMS}, optional=True)
GAME = replace(ANY_GAME, pattern="%games%")


@command("results", EVENT, FORM, topic=Topic.CLUB)
def results(request: Request, event: int, form: str = "pdf") -> None:
    tournament = admission.find(request.context, event, *State)
    _send(request, description.title(tournament), File(FileKind.CROSS_TABLE, event, form))


@command("sheets", EVENT, ROUND, topic=Topic.CLUB)
def sheets(request: Request, event: int, round: int = 0) -> None:
    tournament = admission.find(request.context, event, *State)
    count = len(result_files.games_with_sheets(request.context, event, round))
    if count > MOST_SHEETS:
        raise RefusalError("sheets-too-many", count=count, most=MOST_SHEETS, number=event)
    _send(request, description.title(tournament), File(FileKind.SHEETS, event, round=round))


@command("rating-list", GAME, FORM, topic=Topic.CLUB)
def rating_list(request: Request, game: Game | None = None, form: str = "pdf") -> None:
    file = File(FileKind.RATING_LIST, 0, form, game.name if game else "")
    result_files.require_ratings(request.context, file.game)
    _send(request, Sentence("subject-standings"), file)


@command(
    "graph",
    GAME,
    optional(PLAYER),
    topic=Topic.CLUB,
    loose=True,
)
def graph(request: Request, game: Game | None = None, player: str = "") -> None:
    context = request.context
    if members.address_in(player):  # the answer would tell whose address it is
        raise RefusalError("history-by-address")
    is_own = not player or request.words.which(player, ["me"])
    person = request.person if is_own else members.named(context, player)
    shown = result_files.game_to_draw(context, person, game.name if game else "")
    subject = Sentence("subject-graph", player=name(person.id))
    _send(request, subject, File(FileKind.RATING_GRAPH, person.id, game=shown))


def _send(request: Request, subject: Item, file: File) -> None:
    if not within_daily_limit(request.context, "results", request.account.id, DRAWINGS_A_DAY):
        raise RefusalError("results-limit", most=DRAWINGS_A_DAY)
    request.reply(Notice(subject, (Sentence("results-attached"),), files=(file,)))
