"""Turns: those that players send, and those that are played for them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from bot.referee import bulletins, clocks, dice, endings, plans, records
from bot.referee.sitting import RefusalError, Sitting
from bot.store.rows import Job, Match, Pause, Person, State, Turn
from engine import MoveError

MOST_ASIDES = 20
MOST_AUTOMATIC_TURNS = 1000  # where neither side can ever move, the players must agree an end


def require_turn(sitting: Sitting, match: Match, person: Person) -> None:
    mover = sitting.mover(match)
    if mover.id != person.id:
        raise RefusalError(f"It is {mover.name}'s turn, so nothing was played.", show=match)


@contextmanager
def refusing_bad_moves(match: Match) -> Iterator[None]:
    """The engine's reason goes back with the board, and with word that nothing has changed."""
    try:
        yield
    except MoveError as error:
        raise RefusalError(f"{error}\nNothing was played.", show=match) from None


def move(sitting: Sitting, match: Match, person: Person, text: str, asides: Sequence[str]) -> None:
    """`asides` are the moves that the message mentions in passing; one may be a correction."""
    require_turn(sitting, match, person)
    position, roll = match.position, match.roll
    with refusing_bad_moves(match):
        turn = position.read(text, roll, match.number)
    for aside in asides[:MOST_ASIDES]:
        with suppress(MoveError):
            if position.play(position.read(aside, roll)) != position.play(turn):
                raise RefusalError(
                    f"Your message also has `{aside}`, which you could play too, so nothing was "
                    "played. Please send just the move that you mean.",
                    show=match,
                )
    dice.add_salt(sitting, match, from_turn=match.number + 1)
    apply(sitting, match, turn)


def apply(sitting: Sitting, match: Match, turn: Any, how: str = "") -> None:
    """`how` says why a turn was played for its player."""
    position, mover = match.position, sitting.mover(match)
    text = position.write(turn)
    sitting.store.turns.save(
        Turn(
            match=match.id,
            number=match.number,
            edition=match.edition,
            side=position.side,
            chosen=not how,
            before=match.current,
            text=text,
            at=sitting.at,
        )
    )
    label = position.label(match.number)
    sitting.report(
        match, f"{mover.name} {how or 'played'} `{label} {text}`\n{position.describe(turn)}"
    )
    clocks.press(sitting, match, sitting.at)
    plans.follow(match, text)
    if match.offer not in ("", "draw") or match.offered_by != position.side:
        match.offer, match.offered_by = "", None
    after = position.play(turn)
    set_position(sitting, match, after.snapshot(), match.number + 1)
    if outcome := after.outcome():
        endings.finish(sitting, match, outcome.winner, outcome.reason)


def rewind(sitting: Sitting, match: Match, turn: Turn) -> str:
    """Go back to just before a turn; the rolls stay as they were. Returns what was undone."""
    store = sitting.store
    undone = turns_from(sitting, match, turn)
    store.turns.delete("match = ? and number >= ?", match.id, turn.number)
    for remark in store.remarks.where("match = ? and after >= ?", match.id, turn.number):
        remark.after = turn.number - 1
        store.remarks.save(remark)
    clocks.stop(sitting, match, sitting.now)
    clocks.refill(match)
    match.offer, match.offered_by, match.plans = "", None, ([], [])
    set_position(sitting, match, turn.before, turn.number)
    return undone


def turns_from(sitting: Sitting, match: Match, turn: Turn) -> str:
    """That turn and all since, as a player reads them."""
    texts = records.turn_texts(sitting.store, match)[turn.number - 1 :]
    return ", ".join(f"`{text}`" for text in texts)


def conclude(sitting: Sitting) -> None:
    """End a sitting: play what plays itself, then tell the players of every changed match."""
    while sitting.news:
        match = sitting.store.matches[next(iter(sitting.news))]
        for _ in range(MOST_AUTOMATIC_TURNS):
            if match.state != State.RUNNING or not _play_for_mover(sitting, match):
                break
        news = sitting.news.pop(match.id)
        _wake_computer(sitting, match)
        mover = sitting.mover(match)
        if match.state == State.RUNNING and mover.level:
            # The computer's answer brings this news with it, so that a turn costs one message.
            sitting.store.jobs.save(
                Job(kind="move", match=match.id, edition=match.edition, news=news)
            )
            continue
        bulletins.announce(sitting, match, news)
        if sitting.store.accounts.first("id = ? and paused = ?", mover.home, Pause.STOPPED):
            clocks.start(sitting, match)  # no board will be delivered, by their own choice


def _wake_computer(sitting: Sitting, changed: Match) -> None:
    """Have the computer look again at the games in which it waited for this one."""
    for match in sitting.store.matches.where("waits_for = ?", changed.id):
        match.waits_for = None
        sitting.store.matches.save(match)
        if match.state == State.RUNNING and sitting.mover(match).level:
            sitting.report(match)


def _play_for_mover(sitting: Sitting, match: Match) -> bool:
    position, roll = match.position, match.roll
    if (turn := position.automatic(roll)) is not None:
        apply(sitting, match, turn, "had no move, so the turn is")
    elif planned := plans.reply(match):
        apply(sitting, match, position.read(planned), "had prepared the answer")
    elif sitting.mover(match).plays_forced and len(turns := position.turns(roll)) == 1:
        apply(sitting, match, turns[0], "had only one move:")
    else:
        return False
    return True


def set_position(sitting: Sitting, match: Match, snapshot: str, number: int) -> None:
    match.current, match.number = snapshot, number
    match.edition += 1
    match.changed = sitting.now
    clocks.begin_turn(sitting, match)
