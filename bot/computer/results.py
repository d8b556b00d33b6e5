"""What comes of the computer's thinking: a move, a hint or a review."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.computer.worker import TurnReview
from bot.notice import Notice
from bot.referee.context import Context
from bot.referee.matches import fair_play, play
from bot.referee.notices import match_notices, outbox
from bot.store.rows import Job, Match, PlayedTurn, State
from engine import Side

WORST_TURNS = 3  # for each side


def is_wanted(job: Job, match: Match) -> bool:
    """False once the game has moved on from where the job found it."""
    state = State.FINISHED if job.kind == "review" else State.RUNNING
    return (match.revision, match.state) == (job.revision, state)


def finish(context: Context, job: Job, tell: Callable[[Context, Job, Match], None] | None) -> None:
    match = context.store.matches[job.match]
    if tell and context.store.jobs.get(job.id) and is_wanted(job, match):
        tell(context, job, match)
    context.store.jobs.delete("id = ?", job.id)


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
    why = (
        "You are to move in this position in a game against a person, so the computer will "
        "answer only after you have moved there."
    )
    outbox.tell(context, person, match_notices.with_board(context, match, person, [*job.news, why]))


def hint(context: Context, job: Job, match: Match, text: str) -> None:
    advice = f"I would play `{text}`\nNothing is played until you send a move."
    if str(match.position) in fair_play.positions_in_play(context, context.mover(match)):
        advice = fair_play.IN_PLAY  # it has come about while the computer was thinking
    _answer(context, job, match_notices.note(context, match, advice))


def review(
    context: Context, job: Job, match: Match, judged: list[tuple[PlayedTurn, TurnReview]]
) -> None:
    asker = context.store.people[context.store.accounts[job.account].person]
    in_play = fair_play.positions_in_play(context, asker)
    paragraphs = []
    for side in Side:
        own = [(turn, verdict) for turn, verdict in judged if turn.side == side]
        costly = [
            (turn, verdict)
            for turn, verdict in own
            if verdict.cost and str(match.game.position(turn.before)) not in in_play
        ]
        worst = sorted(costly, key=lambda pair: -pair[1].cost)[:WORST_TURNS]
        lines = [_mistake(match, *pair) for pair in sorted(worst, key=lambda pair: pair[0].number)]
        name = f"{context.player(match, side).name} ({side.colour})"
        heading = f"The turns that cost {name} most:" if lines else f"I found no fault with {name}."
        if match.game.dice and own:
            luck, unit = sum(verdict.luck for _, verdict in own), own[0][1].unit
            lines.append(f"Luck of the dice, in all: {luck:+.0f} {unit}.")
        paragraphs.append("\n".join([heading, *lines]))
    paragraphs.append(f"`board {match.id} at 5` shows the position after move 5.")
    _answer(context, job, match_notices.note(context, match, *paragraphs))


def _mistake(match: Match, turn: PlayedTurn, verdict: TurnReview) -> str:
    label = match.game.position(turn.before).label(turn.number)
    return f"`{label} {turn.text}` cost {verdict.cost:.1f} {verdict.unit}. Better: `{verdict.best}`"


def _answer(context: Context, job: Job, notice: Notice) -> None:
    account = context.store.accounts[job.account]
    if not account.paused:
        outbox.answer(context, account, replace(notice, private=True), job.reply_to)
