"""What comes of the computer's thinking: a move, a hint or a review."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.computer.worker import TurnReview
from bot.facts import lines, name
from bot.notice import Action, Notice, call
from bot.referee.context import Context
from bot.referee.matches import fair_play, play
from bot.referee.notices import match_notices, outbox
from bot.store.rows import Job, JobKind, Match, PlayedTurn, State
from engine import Side
from engine.sentence import Sentence

WORST_TURNS = 3  # for each side


def is_wanted(job: Job, match: Match) -> bool:
    """False once the game has moved on from where the job found it."""
    state = State.FINISHED if job.kind == JobKind.REVIEW else State.RUNNING
    return (match.revision, match.state) == (job.revision, state)


def finish(context: Context, job: Job, tell: Callable[[Context, Job, Match], None] | None) -> None:
    match = context.store.matches[job.match]
    if tell and context.store.jobs.get(job.id) and is_wanted(job, match):
        tell(context, job, match)
    context.store.jobs.remove(job)


def move(context: Context, job: Job, match: Match, text: str) -> None:
    """Play the computer's move, unless that would show its opponent what to play elsewhere."""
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


def hint(context: Context, job: Job, match: Match, text: str, gain: Sentence) -> None:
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


def review(
    context: Context, job: Job, match: Match, judged: list[tuple[PlayedTurn, TurnReview]]
) -> None:
    asker = context.store.people[context.store.accounts[job.account].person]
    in_play = fair_play.positions_in_play(context, asker)
    paragraphs: list[Sentence] = []
    mistakes: list[tuple[PlayedTurn, TurnReview]] = []
    for side in Side:
        own = [(turn, verdict) for turn, verdict in judged if turn.side == side]
        costly = [
            (turn, verdict)
            for turn, verdict in own
            if verdict.cost and str(match.game.position(turn.before)) not in in_play
        ]
        worst = sorted(costly, key=lambda pair: -pair[1].cost)[:WORST_TURNS]
        mistakes += worst
        told = [_mistake(match, *pair) for pair in sorted(worst, key=lambda pair: pair[0].number)]
        key = "review-heading" if told else "review-faultless"
        heading = Sentence(key, player=name(match.players[side]), side=side.key)
        if match.game.dice and own:
            luck = sum(verdict.luck for _, verdict in own)
            told.append(Sentence("review-luck", luck=f"{luck:+.0f}"))
        paragraphs.append(lines([heading, *told]))
    paragraphs.append(Sentence("review-how", number=match.id))
    mistakes.sort(key=lambda pair: -pair[1].cost)
    pictures = [_better_turn(context, match, *pair) for pair in mistakes]
    first, *others = pictures or [match_notices.note(match)]
    notice = replace(first, paragraphs=(*paragraphs, *first.paragraphs), parts=tuple(others))
    _answer(context, job, notice)


def _better_turn(context: Context, match: Match, played: PlayedTurn, verdict: TurnReview) -> Notice:
    """The turn that should have been played, on a picture that has the mover's numbers."""
    position = match.game.position(played.before)
    best = position.read(verdict.best)
    caption = Sentence(
        "review-better",
        side=position.side.key,
        label=position.label(played.number),
        better=position.write_briefly(best),
        played=position.write_briefly(position.read(played.text)),
    )
    board = match_notices.board(context, match, position.side, after=played.number - 1)
    notice = match_notices.note(match, lines([caption, verdict.gain]))
    return replace(notice, board=replace(board, draft=verdict.best))


def _mistake(match: Match, turn: PlayedTurn, verdict: TurnReview) -> Sentence:
    move = f"{match.game.position(turn.before).label(turn.number)} {turn.text}"
    cost = round(float(verdict.cost), 1)
    return Sentence("review-mistake", move=move, cost=cost, unit=verdict.unit, better=verdict.best)


def _answer(context: Context, job: Job, notice: Notice) -> None:
    account = context.store.accounts[job.account]
    if not account.paused:
        outbox.answer(context, account, replace(notice, private=True), job.reply_to)
