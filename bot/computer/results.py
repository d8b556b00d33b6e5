"""What comes of the computer's thinking: a move, a hint or a review."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.archive import archived_game
from bot.computer import review_notice
from bot.computer.review import ReviewedTurn
from bot.computer.review_notice import ReviewedGame
from bot.facts import name
from bot.notice import Action, Notice, call
from bot.referee.context import Context
from bot.referee.matches import fair_play, play
from bot.referee.notices import match_notices, outbox
from bot.store import Store
from bot.store.rows import Job, JobKind, State
from engine.records import Record
from engine.sentence import Sentence

REVIEWS = (JobKind.REVIEW, JobKind.ANNOTATE)


def is_wanted(store: Store, job: Job) -> bool:
    """False once the game has moved on from where the job found it, or has left the archive."""
    if job.match < 0:
        return bool(archived_game.find(store, job.match))
    match = store.matches[job.match]
    state = State.FINISHED if job.kind in REVIEWS else State.RUNNING
    return (match.revision, match.state) == (job.revision, state)


def finish(context: Context, job: Job, tell: Callable[[Context, Job], None] | None) -> None:
    if tell and context.store.jobs.get(job.id) and is_wanted(context.store, job):
        tell(context, job)
    context.store.jobs.remove(job)


def move(context: Context, job: Job, text: str) -> None:
    """Play the computer's move, unless that would show its opponent what to play elsewhere."""
    match = context.store.matches[job.match]
    person = context.opponent(match, context.mover(match))
    live = fair_play.positions_in_play(context, person).get(str(match.position))
    if not (live and context.mover(live) is person):
        context.report(match, *job.news)
        play.apply(context, match, match.position.read(text, match.roll))
        return
    match.waits_for = live.id
    context.store.matches.save(match)
    why = Sentence("computer-waits")
    outbox.tell(context, person, match_notices.with_board(context, match, person, [*job.news, why]))


def hint(context: Context, job: Job, text: str, gain: Sentence) -> None:
    match = context.store.matches[job.match]
    position = match.position
    if str(position) in fair_play.positions_in_play(context, context.mover(match)):
        # It has come about while the computer thought.
        _answer(context, job, match_notices.note(match, Sentence("computer-stays-out")))
        return
    brief = position.write_briefly(position.read(text, match.roll))
    board = replace(match_notices.board(context, match, position.side), draft=brief)
    play_it = Action(Sentence("button-play-hint"), call("move", move=brief), confirms=True)
    notice = match_notices.note(match, Sentence("hint", move=brief), gain)
    _answer(context, job, replace(notice, board=board, actions=(play_it,)))


def reviewed_game(context: Context, job: Job) -> ReviewedGame:
    if job.match < 0 and (game := archived_game.find(context.store, job.match)):
        return ReviewedGame(game.number, game.record, game.line.players, game.note())
    match = context.store.matches[job.match]
    record = Record(match.start, context.store.turns.texts(match.id), {})
    names = name(match.white), name(match.black)
    return ReviewedGame(match.id, record, names, match_notices.note(match))


def review(context: Context, job: Job, game: ReviewedGame, turns: list[ReviewedTurn]) -> None:
    asker = context.store.people[context.store.accounts[job.account].person]
    turns = review_notice.without_positions(turns, fair_play.positions_in_play(context, asker))
    make = review_notice.summary if job.kind == JobKind.REVIEW else review_notice.annotated_record
    _answer(context, job, make(game, turns))


def _answer(context: Context, job: Job, notice: Notice) -> None:
    account = context.store.accounts[job.account]
    if not account.paused:
        outbox.answer(context, account, replace(notice, private=True), job.reply_to)
