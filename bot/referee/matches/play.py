"""Turns: those that players send, and those that are played for them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from bot.referee.context import Context, RefusalError
from bot.referee.matches import clocks, conditional_moves, dice, endings, records
from bot.referee.notices import match_notices
from bot.store.rows import Job, Match, Pause, Person, PlayedTurn, State
from engine import MoveError

MOST_MENTIONED = 20
MOST_AUTOMATIC_TURNS = 1000  # where neither side can ever move, the players must agree an end


def require_turn(context: Context, match: Match, person: Person) -> None:
    mover = context.mover(match)
    if mover.id != person.id:
        raise RefusalError(f"It is {mover.name}'s turn, so nothing was played.", show=match)


@contextmanager
def refusing_bad_moves(match: Match) -> Iterator[None]:
    """The engine's reason goes back with the board, and with word that nothing has changed."""
    try:
        yield
    except MoveError as error:
        raise RefusalError(f"{error}\nNothing was played.", show=match) from None


def move(
    context: Context, match: Match, person: Person, text: str, mentioned_moves: Sequence[str]
) -> None:
    """`asides` are the moves that the message mentions in passing; one may be a correction."""
    require_turn(context, match, person)
    position, roll = match.position, match.roll
    with refusing_bad_moves(match):
        turn = position.read(text, roll, match.number)
    for aside in mentioned_moves[:MOST_MENTIONED]:
        with suppress(MoveError):
            if position.play(position.read(aside, roll)) != position.play(turn):
                raise RefusalError(
                    f"Your message also has `{aside}`, which you could play too, so nothing was "
                    "played. Please send just the move that you mean.",
                    show=match,
                )
    dice.add_salt(context, match, from_turn=match.number + 1)
    apply(context, match, turn)


def apply(context: Context, match: Match, turn: Any, how: str = "") -> None:
    """`how` says why a turn was played for its player."""
    position, mover = match.position, context.mover(match)
    text = position.write(turn)
    context.store.turns.save(
        PlayedTurn(
            match=match.id,
            number=match.number,
            revision=match.revision,
            side=position.side,
            chosen=not how,
            before=match.current,
            text=text,
            at=context.at,
        )
    )
    label = position.label(match.number)
    context.report(
        match, f"{mover.name} {how or 'played'} `{label} {text}`\n{position.describe(turn)}"
    )
    clocks.press(context, match, context.at)
    conditional_moves.follow(match, text)
    if match.offer not in ("", "draw") or match.offered_by != position.side:
        match.offer, match.offered_by = "", None
    after = position.play(turn)
    set_position(context, match, after.snapshot(), match.number + 1)
    if outcome := after.outcome():
        endings.finish(context, match, outcome.winner, outcome.reason)


def rewind(context: Context, match: Match, turn: PlayedTurn) -> str:
    """Go back to just before a turn; the rolls stay as they were. Returns what was undone."""
    store = context.store
    undone = turns_from(context, match, turn)
    store.turns.delete("match = ? and number >= ?", match.id, turn.number)
    for remark in store.remarks.where("match = ? and after >= ?", match.id, turn.number):
        remark.after = turn.number - 1
        store.remarks.save(remark)
    clocks.stop(context, match, context.now)
    clocks.refill(match)
    match.offer, match.offered_by, match.conditional_moves = "", None, ([], [])
    set_position(context, match, turn.before, turn.number)
    return undone


def turns_from(context: Context, match: Match, turn: PlayedTurn) -> str:
    """That turn and all since, as a player reads them."""
    texts = records.turn_texts(context.store, match)[turn.number - 1 :]
    return ", ".join(f"`{text}`" for text in texts)


def conclude(context: Context) -> None:
    """End a context: play what plays itself, then tell the players of every changed match."""
    while context.news:
        match = context.store.matches[next(iter(context.news))]
        for _ in range(MOST_AUTOMATIC_TURNS):
            if match.state != State.RUNNING or not _play_for_mover(context, match):
                break
        news = context.news.pop(match.id)
        _wake_computer(context, match)
        mover = context.mover(match)
        if match.state == State.RUNNING and mover.level:
            # The computer's answer brings this news with it, so that a turn costs one message.
            context.store.jobs.save(
                Job(kind="move", match=match.id, revision=match.revision, news=news)
            )
            continue
        match_notices.announce(context, match, news)
        if context.store.accounts.first("id = ? and paused = ?", mover.main_account, Pause.STOPPED):
            clocks.start(context, match)  # no board will be delivered, by their own choice


def _wake_computer(context: Context, changed: Match) -> None:
    """Have the computer look again at the games in which it waited for this one."""
    for match in context.store.matches.where("waits_for = ?", changed.id):
        match.waits_for = None
        context.store.matches.save(match)
        if match.state == State.RUNNING and context.mover(match).level:
            context.report(match)


def _play_for_mover(context: Context, match: Match) -> bool:
    position, roll = match.position, match.roll
    if (turn := position.automatic(roll)) is not None:
        apply(context, match, turn, "had no move, so the turn is")
    elif planned := conditional_moves.reply(match):
        apply(context, match, position.read(planned), "had prepared the answer")
    elif context.mover(match).plays_forced and len(turns := position.turns(roll)) == 1:
        apply(context, match, turns[0], "had only one move:")
    else:
        return False
    return True


def set_position(context: Context, match: Match, snapshot: str, number: int) -> None:
    match.current, match.number = snapshot, number
    match.revision += 1
    match.changed = context.now
    clocks.begin_turn(context, match)
