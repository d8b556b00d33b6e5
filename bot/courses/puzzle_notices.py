"""What a solver is shown when a puzzle is over. The questions are those of a lesson."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.courses.puzzles import PuzzleTurn
from bot.facts import word
from bot.notice import Action, Notice, button
from engine.puzzles import Puzzle
from engine.sentence import Item, Sentence, joined


def solution(puzzle: Puzzle, verdict: Sequence[Item] = (), notes: Sequence[Item] = ()) -> Notice:
    """The whole line, with a picture of its last turn."""
    end = PuzzleTurn(puzzle, len(puzzle.line))
    return replace(closed(end, *verdict, explanation(end), *notes), board=end.board)


def explanation(end: PuzzleTurn) -> Sentence:
    line, start = end.puzzle.line, end.positions[0]
    if not start.game.dice:
        return Sentence("puzzle-line", line=" ".join(line))
    turn = start.read(line[0])
    answer = Sentence("course-solution", move=start.write_briefly(turn))
    return joined([answer, start.description(turn), start.gain(turn)])


def closed(asked: PuzzleTurn, *told: Item) -> Notice:
    game = asked.puzzle.game
    return Notice(
        asked.subject,
        (*told, Sentence("puzzle-more", game=word(game))),
        actions=offers(game),
        regarding=asked.regarding,
    )


def offers(game: str) -> tuple[Action, ...]:
    return (
        button("button-next-puzzle", "puzzle", game=game),
        button("button-daily-puzzle", "daily-puzzle", game=game),
    )
