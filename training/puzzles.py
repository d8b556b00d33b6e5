"""Find puzzles in the computer's own games, and add them to the game's file in engine/puzzles.

With dice, a puzzle is one turn that is clearly better than every other. Without, it is a line that
punishes a mistake. Searches stop at a time, so no two runs find the same. Use a compiled build.
"""

import argparse
import time
from collections.abc import Iterator
from random import Random
from typing import Any

import engine
from engine import Game, Position, Roll, puzzles
from engine.computer import thinker

GLANCE, CHECK = 0.001, 0.01  # seconds for one appraisal: to sift positions, and to be sure
MARGIN = 3  # what every other turn must cost, in multiples of the estimate's error
FEWEST_TURNS, MOST_TURNS = 4, 80  # to choose from, at the start of a puzzle
SHORTEST_LINE, LONGEST_LINE = 3, 11  # in turns, without dice
UNDECIDED = 0.7  # a greater chance is a clear lead
OPENING = 6  # turns that are played at random, so that the games differ
LONGEST_GAME = 120  # turns

Question = tuple[Position[Any], Roll]


def self_play(game: Game, random: Random) -> Iterator[Question]:
    """The positions of one game after its opening, each with its roll."""
    position = game.position()
    for number in range(LONGEST_GAME):
        roll = tuple(random.randint(1, 6) for _ in range(game.dice))
        if not (turns := position.turns(roll)):
            return
        if number < OPENING:
            position = position.play(random.choice(turns))
            continue
        yield position, roll
        position = position.play(engine.best_turn(position, roll, GLANCE, random=random))


def after_mistakes(position: Position[Any]) -> Iterator[Position[Any]]:
    """Where a turn leads that gives an even game away, and does not just leave a piece to take."""
    mind = thinker(position)
    for turn in position.turns():
        after = position.play(turn)
        if len(after.turns()) < FEWEST_TURNS:
            continue
        appraisal = mind.appraise(position, turn, (), GLANCE)
        if not appraisal.cost and not 1 - UNDECIDED < appraisal.chance < UNDECIDED:
            return
        if appraisal.cost >= MARGIN * mind.NOISE and appraisal.chance < 1 - UNDECIDED:
            yield after


def only_good_turn(position: Position[Any], roll: Roll, seconds: float) -> Any:
    """The turn that is clearly better than each of the others; None if there is no such turn."""
    mind, turns = thinker(position), position.turns(roll)
    if len(turns) == 1:
        return turns[0]
    best = engine.best_turn(position, roll, seconds)
    result = position.play(best)
    for turn in (each for each in turns if position.play(each) != result):
        appraisal = mind.appraise(position, turn, roll, seconds)
        if appraisal.cost < MARGIN * mind.NOISE or position.play(appraisal.best) != result:
            return None
    return best


def single_turn(position: Position[Any], roll: Roll, seconds: float) -> list[str]:
    """It must not be what a rule of thumb finds, nor end the game."""
    if (best := only_good_turn(position, roll, seconds)) is None:
        return []
    result = position.play(best)
    is_plain = result.outcome() or result == position.play(position.example(roll))
    return [] if is_plain else [position.write(best)]


def combination(position: Position[Any], _: Roll, seconds: float) -> list[str]:
    """The solver's only good turns and the best replies, up to the last reply that is forced."""
    start, line, length = position, list[str](), 0
    is_forced = False
    while position.turns() and (best := only_good_turn(position, (), seconds)) is not None:
        line.append(position.write(best))
        length = len(line) if is_forced else length
        position = position.play(best)
        if len(line) > LONGEST_LINE:
            return []
        if not (replies := position.turns()):
            break
        reply, is_forced = engine.best_turn(position, (), seconds), len(replies) <= 2
        line.append(position.write(reply))
        position = position.play(reply)
    if length < SHORTEST_LINE:
        return []
    wins = thinker(start).appraise(start, start.read(line[0]), (), seconds).chance > UNDECIDED
    return line[:length] if wins else []


def find(game: Game, random: Random, until: float) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Positions and their lines, until the process has used so much CPU time."""
    solution = single_turn if game.dice else combination
    # The same shot can hang over a game for many turns, and its first turns give it away.
    known = {each.line[:SHORTEST_LINE] for each in puzzles.of_game(game.name)}
    while time.process_time() < until:
        for played, roll in self_play(game, random):
            for reached in [played] if roll else after_mistakes(played):
                position = game.position(str(reached))  # as it is stored: with no earlier turns
                if not FEWEST_TURNS <= len(position.turns(roll)) <= MOST_TURNS:
                    continue
                line = solution(position, roll, GLANCE)
                if line and (key := tuple(line[:SHORTEST_LINE])) not in known:
                    known.add(key)
                    if solution(position, roll, CHECK) == line:
                        yield str(position), tuple(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=engine.GAMES)
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time")
    options = parser.parse_args()
    random = Random()
    found = list(find(engine.find_game(options.game), random, options.seconds))
    random.shuffle(found)  # so that those of one game do not follow each other
    # Mails and buttons name a puzzle by its number, so new ones are only ever added at the end.
    first = max(puzzles.by_number(), default=0) + 1
    with (puzzles.FOLDER / f"{options.game}.tsv").open("a") as file:
        for number, (position, line) in enumerate(found, first):
            file.write(puzzles.Puzzle(number, options.game, position, line).as_row())
    print(f"Added {len(found)} puzzles of {options.game}.")


if __name__ == "__main__":
    main()
