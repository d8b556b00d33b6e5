"""What comes of the computer's thinking: a move, a hint or a review."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.computer.opinions import Verdict
from bot.notice import Notice
from bot.referee import bulletins, fairplay, play, post
from bot.referee.sitting import Sitting
from bot.store.rows import Job, Match, State, Turn
from engine import Side

WORST_TURNS = 3  # for each side


def is_wanted(job: Job, match: Match) -> bool:
    """False once the game has moved on from where the job found it."""
    state = State.FINISHED if job.kind == "review" else State.RUNNING
    return (match.edition, match.state) == (job.edition, state)


def finish(sitting: Sitting, job: Job, tell: Callable[[Sitting, Job, Match], None] | None) -> None:
    match = sitting.store.matches[job.match]
    if tell and sitting.store.jobs.get(job.id) and is_wanted(job, match):
        tell(sitting, job, match)
    sitting.store.jobs.delete("id = ?", job.id)


def move(sitting: Sitting, job: Job, match: Match, text: str) -> None:
    """Play the computer's move, unless that would show its opponent what to play elsewhere."""
    person = sitting.opponent(match, sitting.mover(match))
    live = fairplay.positions_in_play(sitting, person).get(str(match.position))
    if not (live and sitting.mover(live) is person):
        sitting.report(match, *job.news)
        play.apply(sitting, match, match.position.read(text, match.roll))
        return
    match.waits_for = live.id
    sitting.store.matches.save(match)
    why = (
        "You are to move in this position in a game against a person, so the computer will "
        "answer only after you have moved there."
    )
    post.tell(sitting, person, bulletins.bulletin(sitting, match, person, [*job.news, why]))


def hint(sitting: Sitting, job: Job, match: Match, text: str) -> None:
    advice = f"I would play `{text}`\nNothing is played until you send a move."
    if str(match.position) in fairplay.positions_in_play(sitting, sitting.mover(match)):
        advice = fairplay.IN_PLAY  # it has come about while the computer was thinking
    _answer(sitting, job, bulletins.note(sitting, match, advice))


def review(sitting: Sitting, job: Job, match: Match, judged: list[tuple[Turn, Verdict]]) -> None:
    asker = sitting.store.people[sitting.store.accounts[job.account].person]
    in_play = fairplay.positions_in_play(sitting, asker)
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
        name = f"{sitting.player(match, side).name} ({side.colour})"
        heading = f"The turns that cost {name} most:" if lines else f"I found no fault with {name}."
        if match.game.dice and own:
            luck, unit = sum(verdict.luck for _, verdict in own), own[0][1].unit
            lines.append(f"Luck of the dice, in all: {luck:+.0f} {unit}.")
        paragraphs.append("\n".join([heading, *lines]))
    paragraphs.append(f"`board {match.id} at 5` shows the position after move 5.")
    _answer(sitting, job, bulletins.note(sitting, match, *paragraphs))


def _mistake(match: Match, turn: Turn, verdict: Verdict) -> str:
    label = match.game.position(turn.before).label(turn.number)
    return f"`{label} {turn.text}` cost {verdict.cost:.1f} {verdict.unit}. Better: `{verdict.best}`"


def _answer(sitting: Sitting, job: Job, notice: Notice) -> None:
    account = sitting.store.accounts[job.account]
    if not account.paused:
        post.answer(sitting, account, replace(notice, private=True), job.reply_to)
