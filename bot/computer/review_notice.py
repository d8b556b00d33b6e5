"""What the reader of a review gets: a graph, each side's worst turns, and the annotated record."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.archive import numbers
from bot.computer.review import ReviewedTurn, worst
from bot.computer.worker import BLUNDER
from bot.facts import lines
from bot.notice import Action, Annotation, Board, Call, File, FileKind, Graph, Notice
from engine import Side
from engine.computer import thinker
from engine.records import Record
from engine.sentence import Item, Sentence

WORST_TURNS = 3  # for each side
STRENGTHS = {
    BLUNDER: "??",
    2: "?",
    0: "?!",
}  # by the least cost, in multiples of the estimate's error


class ReviewedGame(NamedTuple):
    """A finished game, wherever it was played."""

    number: int  # by which `board` and `transcript` find it
    record: Record
    names: tuple[Item, Item]
    blank: Notice  # with its subject, and what it is regarding


def without_positions(turns: Sequence[ReviewedTurn], hidden: Container[str]) -> list[ReviewedTurn]:
    """Say nothing of the hidden positions, and follow no line on from one."""

    def shown(turn: ReviewedTurn) -> ReviewedTurn:
        if not turn.verdict or str(turn.before) in hidden or str(turn.after) in hidden:
            return turn._replace(verdict=None)
        line = Record(turn.before, turn.verdict.better, {})
        reached = [str(each) in hidden for each in line.positions()]
        better = line.turns[: [*reached, True].index(True)]
        return turn._replace(verdict=turn.verdict._replace(better=better))

    return list(map(shown, turns))


def summary(game: ReviewedGame, turns: Sequence[ReviewedTurn]) -> Notice:
    paragraphs: list[Item] = []
    mistakes: list[ReviewedTurn] = []
    for side in Side:
        own = worst(turns, side, WORST_TURNS)
        mistakes += own
        told = [_mistake(each) for each in sorted(own, key=lambda each: each.number)]
        key = "review-heading" if told else "review-faultless"
        heading = Sentence(key, player=game.names[side], side=side.key)
        luck = [it.verdict.luck for it in turns if it.verdict and it.before.side == side]
        if game.record.start.game.dice and luck:
            told.append(Sentence("review-luck", luck=f"{sum(luck):+.0f}"))
        paragraphs.append(lines([heading, *told]))
    paragraphs.append(Sentence("review-how", number=numbers.written(game.number)))
    mistakes.sort(key=lambda each: -each.cost)
    return replace(
        game.blank,
        paragraphs=tuple(paragraphs),
        graph=_graph(game, turns, mistakes),
        actions=(
            Action(Sentence("button-annotated"), Call("review", {"form": "pdn"}, game.number)),
        ),
        parts=tuple(_better_turn(game, turns[: each.number]) for each in mistakes),
    )


def annotated_record(game: ReviewedGame, turns: Sequence[ReviewedTurn]) -> Notice:
    annotations = tuple(_annotation(each) for each in turns if each.cost)
    file = File(FileKind.RECORD, game.number, annotations=annotations)
    told = Sentence("review-annotated", number=numbers.written(game.number))
    return replace(game.blank, paragraphs=(told,), files=(file,))


def _graph(
    game: ReviewedGame, turns: Sequence[ReviewedTurn], marked: Sequence[ReviewedTurn]
) -> Graph:
    """A turn that was not judged leaves the chances as they were."""
    chances: list[int | None] = [None]
    for turn in turns:
        own = turn.verdict and round(100 * turn.verdict.chance)
        for_white = own if own is None or turn.before.side == Side.WHITE else 100 - own
        chances.append(chances[-1] if for_white is None else for_white)
    if outcome := turns[-1].after.outcome():
        chances[-1] = {Side.WHITE: 100, None: 50, Side.BLACK: 0}[outcome.winner]
    first = next((each for each in chances if each is not None), 50)
    return Graph(
        chances=tuple(first if each is None else each for each in chances),
        moves=tuple(int(each.label.rstrip(".WB:")) for each in turns),
        marked=tuple(each.number for each in marked),
        names=game.names,
    )


def _cost(turn: ReviewedTurn) -> dict[str, str | float]:
    return {"cost": round(turn.cost, 1), "unit": thinker(turn.before).UNIT}


def _mistake(turn: ReviewedTurn) -> Sentence:
    assert turn.verdict
    move, better = f"{turn.label} {turn.text}", turn.verdict.better[0]
    if turn.lapse:
        return Sentence("review-lapse", move=move, better=better, lapse=turn.lapse)
    return Sentence("review-mistake", move=move, better=better, **_cost(turn))


def _annotation(turn: ReviewedTurn) -> Annotation:
    assert turn.verdict
    errors = turn.cost / thinker(turn.before).NOISE
    strength = next(mark for least, mark in STRENGTHS.items() if errors >= least)
    comment = Sentence("review-comment", **_cost(turn))
    if turn.lapse:
        comment = Sentence("review-lapse-comment", lapse=turn.lapse)
    return Annotation(turn.number, strength, comment, turn.verdict.better)


def _better_turn(game: ReviewedGame, turns: Sequence[ReviewedTurn]) -> Notice:
    """What should have been played for the last of these, on a picture with the mover's numbers."""
    *earlier, turn = turns
    assert turn.verdict
    position, best = turn.before, turn.verdict.better[0]
    caption = Sentence(
        "review-better",
        side=position.side.key,
        label=turn.label,
        better=position.write_briefly(position.read(best)),
        played=position.write_briefly(position.read(turn.text)),
    )
    gain = Sentence("review-lapse-better", lapse=turn.lapse) if turn.lapse else turn.verdict.gain
    board = Board(
        game=position.game.name,
        rules=position.game.rules,
        position=position.snapshot(),
        viewer=position.side,
        before=earlier[-1].before.snapshot() if earlier else "",
        turn=earlier[-1].text if earlier else "",
        names=game.names,
        draft=best,
    )
    return replace(game.blank, paragraphs=(lines([caption, gain]),), board=board)
