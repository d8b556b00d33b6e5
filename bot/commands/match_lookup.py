"""Which match a command is about, and whether it answers that match's present board."""

from collections.abc import Callable

from bot.archive import archived_game, numbers, upgrade_note
from bot.clock import MINUTE
from bot.commands import spelling
from bot.commands.declaration import Audience, Command
from bot.commands.request import Request
from bot.facts import lines
from bot.notice import Call
from bot.referee.context import RefusalError
from bot.referee.matches import play, visibility
from bot.referee.notices import match_notices
from bot.referee.people import roll
from bot.store.rows import Match, State

CLOCK_SKEW = MINUTE  # between this machine and the server that dates a message
MOST_LISTED = 10


def find_match(request: Request, command: Command, call: Call, number: int) -> Match:
    if not number:
        return _only_match(request, command, call)
    match = request.context.store.matches.get(number)
    if not (match and visibility.may_see(request.context, request.person, match)):
        raise RefusalError("no-such-match", number=number)
    if command.audience == Audience.PLAYERS and request.person.id not in match.players:
        raise RefusalError("not-your-match", number=number)
    if match.state not in command.states or (match.state == State.VOID and not match.started):
        newer = _open_challenge(request, command) if State.OFFERED in command.states else 0
        raise RefusalError(
            "match-state", match, number=number, state=match.state, open=newer, command=command.word
        )
    return match


def archived_handler(request: Request, command: Command, number: int) -> Callable[..., None]:
    """What carries out the command for the archived game with this negative number."""
    context, handler = request.context, command.for_archived
    if not roll.may_play(context, request.person):
        raise RefusalError("club-members-only", club=context.config.club)
    if not (game := archived_game.find(context.store, number)):
        upgrade_note.refuse_if_upgrading(context.store)
        raise RefusalError("archived-unknown", number=numbers.written(number))
    if not handler:
        raise RefusalError("archived-only-to-see", number=game.label)
    return lambda request, **values: handler(request, game, **values)


def require_present_board(request: Request, move: str = "") -> None:
    match, message = request.match, request.message
    answered = request.seen_revision(match)
    revision, changed = request.on_arrival or (match.revision, match.changed)
    if answered == revision or (answered is None and message.at > changed - CLOCK_SKEW):
        return
    earlier = request.context.store.turns.answering(match.id, answered) if move else None
    if earlier and play.is_same_move(match, earlier, move):
        raise RefusalError("move-already-played", match)
    raise RefusalError("board-out-of-date", match)


def _only_match(request: Request, command: Command, call: Call) -> Match:
    context = request.context
    if command.audience == Audience.ARBITERS:
        raise RefusalError("name-the-match", example=command.example or command.word)
    live = [state for state in command.states if state in (State.OFFERED, State.RUNNING)]
    matches = context.matches_of(request.person, *live)
    matches = [match for match in matches if _fits(request, command, match)]
    if move := command.move_in(call.arguments):
        matches = [match for match in matches if match.game.is_notation(move)] or matches
    if move and request.message.regarding.overview:  # where it showed one board, that is meant
        shown = [
            it
            for it in matches
            if request.seen_revision(it) and context.mover(it) is request.person
        ]
        all_as_shown = all(request.seen_revision(it) in (None, it.revision) for it in matches)
        matches = shown if shown and all_as_shown else matches
    if venue := request.message.venue:
        matches = [match for match in matches if match.venue == venue] or matches
    if not matches and State.FINISHED in command.states:
        matches = context.matches_of(request.person, State.FINISHED, most=1)
    if len(matches) == 1:
        return matches[0]
    if not matches:
        raise RefusalError("no-match-for", command=command.word)
    request.private = True
    listed = lines(map(match_notices.subject, matches[:MOST_LISTED]))
    raise RefusalError(
        "which-match", number=matches[0].id, command=spelling.echo(call, 60), matches=listed
    )


def _open_challenge(request: Request, command: Command) -> int:
    offered = request.context.matches_of(request.person, State.OFFERED)
    return next((match.id for match in offered if _fits(request, command, match)), 0)


def _fits(request: Request, command: Command, match: Match) -> bool:
    """A challenge is answered by the one who got it, and taken back by the one who sent it."""
    sent = match.challenger == request.person.id
    if command.needs_offer and match.state == State.RUNNING:
        return match.offered_by == match.side_of(request.person).other
    return match.state != State.OFFERED or sent == command.for_challenger
