"""Turns: those that players send, and those that are played for them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from enum import StrEnum
from typing import Any

from bot.facts import lines, name, typed
from bot.referee.context import Context, RefusalError
from bot.referee.matches import clocks, conditional_moves, dice, endings, narration
from bot.referee.notices import digests, match_notices
from bot.store.rows import Ending, Job, JobKind, Match, Offer, Pause, Person, PlayedTurn, State
from engine import MoveError
from engine.sentence import Sentence, code, joined

MOST_MENTIONED = 20
MOST_AUTOMATIC_TURNS = 1000  # where neither side can ever move, the players must agree an end


class Cause(StrEnum):
    """Why a turn was played. Catalogues select on the values."""

    CHOSEN = "chosen"
    NO_MOVE = "no-move"
    PREPARED = "prepared"
    FORCED = "forced"


def require_turn(context: Context, match: Match, person: Person) -> None:
    mover = context.mover(match)
    if mover.id != person.id:
        raise RefusalError("move-out-of-turn", match, player=name(mover.id))


@contextmanager
def refusing_bad_moves(match: Match) -> Iterator[None]:
    """The engine's reason goes back with the board, and with word that nothing has changed."""
    try:
        yield
    except MoveError as error:
        raise RefusalError("move-refused", match, reason=error.sentence) from None


def move(
    context: Context, match: Match, person: Person, text: str, mentioned_moves: Sequence[str]
) -> None:
    """One of the moves that the message mentions in passing may be a correction."""
    require_turn(context, match, person)
    position, roll = match.position, match.roll
    with refusing_bad_moves(match):
        turn = position.read(text, roll, match.number)
    for other in mentioned_moves[:MOST_MENTIONED]:
        with suppress(MoveError):
            if position.play(position.read(other, roll)) != position.play(turn):
                raise RefusalError("move-also-mentioned", match, move=typed(other))
    dice.add_salt(context, match, from_turn=match.number + 1)
    apply(context, match, turn)


def require_as_recorded(context: Context, match: Match, repeats: Sequence[str]) -> None:
    """The moves that a player wrote before their own must be the last of the record."""
    turns = context.store.turns.of(match.id)[-len(repeats) :] if repeats else []
    if len(turns) < len(repeats):
        raise RefusalError("repeat-unplayed", match, move=typed(repeats[0]))
    for text, turn in zip(repeats, turns, strict=True):
        if not is_same_move(match, turn, text):
            recorded = f"{match.game.position(turn.before).label(turn.number)} {turn.text}"
            raise RefusalError("repeat-differs", match, move=typed(text), recorded=recorded)


def is_same_move(match: Match, turn: PlayedTurn, text: str) -> bool:
    position = match.game.position(turn.before)
    played = position.read(turn.text)
    try:
        meant = position.read(text, played.roll if match.game.dice else (), turn.number)
    except MoveError:
        return False
    return bool(position.play(meant) == position.play(played))


def apply(context: Context, match: Match, turn: Any, cause: Cause = Cause.CHOSEN) -> None:
    position, mover = match.position, context.mover(match)
    text = position.write(turn)
    context.store.turns.save(
        PlayedTurn(
            match=match.id,
            number=match.number,
            revision=match.revision,
            side=position.side,
            chosen=cause == Cause.CHOSEN,
            before=match.current,
            text=text,
            at=context.at,
        )
    )
    labelled = f"{position.label(match.number)} {text}"
    played = Sentence("turn-played", player=name(mover.id), cause=cause, move=labelled)
    context.report(match, lines([played, narration.told(position, turn, match.number)]))
    clocks.press(context, match, context.at)
    conditional_moves.follow(match, text)
    if match.offer != Offer.DRAW or match.offered_by != position.side:
        match.offer, match.offered_by = Offer.NONE, None
    after = position.play(turn)
    set_position(context, match, after.snapshot(), match.number + 1)
    if outcome := after.outcome():
        endings.finish(context, match, outcome.winner, Ending.RULES)


def rewind(context: Context, match: Match, turn: PlayedTurn) -> None:
    """Go back to just before a turn. The rolls stay as they were."""
    store = context.store
    store.turns.delete_from(turn)
    for remark in store.remarks.of(match.id):
        remark.after = min(remark.after, turn.number - 1)
        store.remarks.save(remark)
    clocks.stop(context, match, context.now)
    clocks.refill(match)
    match.offer, match.offered_by, match.conditional_moves = Offer.NONE, None, ([], [])
    set_position(context, match, turn.before, turn.number)


def turns_from(context: Context, turn: PlayedTurn) -> Sentence:
    """That turn and all since."""
    return joined(map(code, context.store.turns.texts(turn.match)[turn.number - 1 :]), ", ")


def conclude(context: Context) -> None:
    """End a transaction: play the automatic turns, then tell the players of every changed match."""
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
                Job(kind=JobKind.MOVE, match=match.id, revision=match.revision, news=news)
            )
            continue
        match_notices.announce(context, match, news)
        if _has_put_off_boards(context, mover):
            clocks.start(context, match)


def _has_put_off_boards(context: Context, person: Person) -> bool:
    """After `stop` or `digest` the board comes late or never, by their own choice."""
    if not (account := context.store.accounts.get(person.main_account)):
        return False
    digest = not account.paused and digests.next_digest(person, account, context.now)
    return bool(digest) or account.paused == Pause.STOPPED


def _wake_computer(context: Context, changed: Match) -> None:
    """Have the computer look again at the games in which it waited for this one."""
    for match in context.store.matches.waiting_for(changed.id):
        match.waits_for = None
        context.store.matches.save(match)
        if match.state == State.RUNNING and context.mover(match).level:
            context.report(match)


def _play_for_mover(context: Context, match: Match) -> bool:
    position, roll = match.position, match.roll
    if (turn := position.automatic(roll)) is not None:
        apply(context, match, turn, Cause.NO_MOVE)
    elif (planned := conditional_moves.reply(match)) is not None:
        apply(context, match, planned, Cause.PREPARED)
    elif context.mover(match).plays_forced and len(turns := position.turns(roll)) == 1:
        apply(context, match, turns[0], Cause.FORCED)
    else:
        return False
    return True


def set_position(context: Context, match: Match, snapshot: str, number: int) -> None:
    match.current, match.number = snapshot, number
    match.revision += 1
    match.changed = context.now
    clocks.begin_turn(context, match)
