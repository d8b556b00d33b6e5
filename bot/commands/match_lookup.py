"""Which match a command is about, and whether it answers that match's present board."""

from contextlib import suppress

from bot.clock import MINUTE
from bot.commands.declaration import Audience, Command
from bot.commands.parsing.parser import Instruction
from bot.commands.request import Request
from bot.referee.context import RefusalError
from bot.referee.matches import visibility
from bot.referee.notices import match_notices
from bot.referee.people import members
from bot.store.rows import Match, State
from engine import MoveError

CLOCK_SKEW = MINUTE  # between this machine and the server that dates a message
MOST_LISTED = 10

_STATES = {
    State.OFFERED: "has not begun: the challenge is waiting for `accept` or `decline`",
    State.RUNNING: "is under way",
    State.FINISHED: "is over",
    State.VOID: "was called off",
}


def find_match(request: Request, instruction: Instruction, number: int) -> Match:
    command = instruction.command
    if command.audience == Audience.ARBITERS and not members.holds_office(
        request.context, request.person, request.context.config.arbiters
    ):
        raise RefusalError(f"Only an arbiter can use `{command.name}`.")
    if not number:
        return _only_match(request, instruction)
    match = request.context.store.matches.get(number)
    if not (match and visibility.may_see(request.context, request.person, match)):
        raise RefusalError(f"There is no game {number} that you can see. `games` lists yours.")
    if command.audience == Audience.PLAYERS and request.person.id not in match.players:
        raise RefusalError(f"You are not playing in game {number}.")
    if match.state not in command.states or (match.state == State.VOID and not match.started):
        refusal = f"Game {number} {_STATES[match.state]}."
        if State.OFFERED in command.states and (newer := _open_challenge(request, command)):
            refusal += f" Game {newer.id} is still open: `{command.name} {newer.id}`."
        raise RefusalError(refusal, show=match)
    return match


def require_present_board(request: Request, instruction: Instruction) -> None:
    match, message = request.match, request.message
    answered = message.regarding.revision if message.regarding.match == match.id else None
    revision, changed = request.found or (match.revision, match.changed)
    if answered == revision or (answered is None and message.at > changed - CLOCK_SKEW):
        return
    earlier = request.context.store.turns.first("match = ? and revision = ?", match.id, answered)
    if earlier and (typed := instruction.arguments.get("move")):
        position = match.game.position(earlier.before)
        roll = match.dice.roll(earlier.number) if match.game.dice else ()
        with suppress(MoveError):
            meant, played = position.read(typed, roll), position.read(earlier.text)
            if position.play(meant) == position.play(played):
                raise RefusalError("That move is already played, and counts once.", show=match)
    raise RefusalError(
        "That answers a board that is out of date, so nothing was done. Here is the present one.",
        show=match,
    )


def _only_match(request: Request, instruction: Instruction) -> Match:
    context, command = request.context, instruction.command
    if command.audience == Audience.ARBITERS:
        raise RefusalError(f"Name the game, as in `{command.example}`.")
    live = [state for state in command.states if state in (State.OFFERED, State.RUNNING)]
    matches = context.matches_of(request.person, *live)
    matches = [match for match in matches if _fits(request, command, match)]
    if typed := instruction.arguments.get("move"):
        matches = [match for match in matches if match.game.is_notation(typed)] or matches
    if venue := request.message.venue:
        matches = [match for match in matches if match.venue == venue] or matches
    if not matches and State.FINISHED in command.states:
        matches = context.matches_of(request.person, State.FINISHED, most=1)
    if len(matches) == 1:
        return matches[0]
    if not matches:
        raise RefusalError(
            f"You have no game in which to use `{command.name}`. `games` lists yours, and "
            "`challenge chebache computer` starts one."
        )
    request.private = True
    raise RefusalError(
        f"Which game? Put its number first, as in `game {matches[0].id} {instruction.text[:60]}`.\n"
        + "\n".join(match_notices.subject(context, match) for match in matches[:MOST_LISTED])
    )


def _open_challenge(request: Request, command: Command) -> Match | None:
    offered = request.context.matches_of(request.person, State.OFFERED)
    return next((match for match in offered if _fits(request, command, match)), None)


def _fits(request: Request, command: Command, match: Match) -> bool:
    """A challenge is answered by the one who got it, and taken back by the one who sent it."""
    sent = match.challenger == request.person.id
    return match.state != State.OFFERED or sent == (command.name == "abort")
