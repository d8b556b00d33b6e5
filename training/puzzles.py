"""Find puzzles in the computer's own games, and add them to the game's file in engine/puzzles.

With dice, a puzzle is one turn that is clearly better than every other. Without, it is a line that
punishes a mistake. Searches stop at a time, so no two runs find the same. Use a compiled build.
"""

import argparse
import time
from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import Any

import engine
from engine import Game, Position, Roll, puzzles
from engine.computer import thinker

GLANCE, CHECK = 0.001, 0.01  # seconds for one appraisal: to sift positions, and to be sure
MARGIN = 3  # what every other turn must cost, in multiples of the estimate's error
MARGIN_WITH_DICE = 2  # where many turns are nearly alike
LOOK_AHEAD = 0.1  # seconds in which to try every roll after a turn
ROLLS, ROLLS_TRIED = list(combinations(range(6, 0, -1), 2)), 6  # doubles have too many turns
FEWEST_TURNS, MOST_TURNS = 4, 80  # to choose from, at the start of a puzzle
SHORTEST_LINE, LONGEST_LINE = 3, 11  # in turns, without dice
UNDECIDED = 0.7  # a greater chance is a clear lead
OPENING = 6  # turns that are played at random, so that the games differ
LONGEST_GAME = 120  # turns

Found = tuple[str, tuple[str, ...]]  # a position and its line


def self_play(game: Game, random: Random) -> Iterator[Position[Any]]:
    """The positions of one game after its opening. With dice, some turns are poor on purpose."""
    position = game.position()
    for number in range(LONGEST_GAME):
        roll = tuple(random.randint(1, 6) for _ in range(game.dice))
        if not (turns := position.turns(roll)):
            return
        if number < OPENING:
            position = position.play(random.choice(turns))
            continue
        yield position
        level = random.choice(("easy", "normal")) if roll else "hard"
        position = position.play(engine.best_turn(position, roll, GLANCE, level, random))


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


def only_good_turn(position: Position[Any], seconds: float) -> Any:
    """The turn that is clearly better than each of the others; None if there is no such turn."""
    mind, turns = thinker(position), position.turns()
    if len(turns) == 1:
        return turns[0]
    best = engine.best_turn(position, (), seconds)
    result = position.play(best)
    for turn in (each for each in turns if position.play(each) != result):
        appraisal = mind.appraise(position, turn, (), seconds)
        if appraisal.cost < MARGIN * mind.NOISE or position.play(appraisal.best) != result:
            return None
    return best


def single_turn(position: Position[Any], roll: Roll) -> list[str]:
    """A turn far better than every other, which no rule of thumb finds and which ends no game."""
    mind = thinker(position)
    margin = MARGIN_WITH_DICE * mind.NOISE
    best, cost, *_ = mind.appraise(position, position.example(roll), roll, 0)
    if cost < margin or (result := position.play(best)).outcome():
        return []
    close = []
    for turn in (each for each in position.turns(roll) if position.play(each) != result):
        if (cost := mind.appraise(position, turn, roll, 0).cost) < margin:
            return []
        close += [turn] if cost < 2 * margin else []
    if any(mind.appraise(position, turn, roll, LOOK_AHEAD).cost < margin for turn in close):
        return []
    return [position.write(best)]


def combination(position: Position[Any], seconds: float) -> list[str]:
    """The solver's only good turns and the best replies, up to the last reply that is forced."""
    start, line, length = position, list[str](), 0
    is_forced = False
    while position.turns() and (best := only_good_turn(position, seconds)) is not None:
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


def _is_fit(position: Position[Any], roll: Roll) -> bool:
    return FEWEST_TURNS <= len(position.turns(roll)) <= MOST_TURNS


def with_dice(played: Position[Any], random: Random) -> Iterator[Found]:
    """The first of a few rolls that makes a puzzle of the position."""
    for roll in random.sample(ROLLS, ROLLS_TRIED):
        if len(played.turns(roll)) > MOST_TURNS:
            return
        if _is_fit(played, roll) and (line := single_turn(played, roll)):
            yield str(played), tuple(line)
            return


def without_dice(played: Position[Any], known: set[tuple[str, ...]]) -> Iterator[Found]:
    """A shot can hang over a game for many turns, so `known` keeps the first turns of each."""
    for reached in after_mistakes(played):
        position = played.game.position(str(reached))  # as it is stored: with no earlier turns
        line = combination(position, GLANCE) if _is_fit(position, ()) else []
        if line and (key := tuple(line[:SHORTEST_LINE])) not in known:
            known.add(key)
            if combination(position, CHECK) == line:
                yield str(position), tuple(line)


def find(game: Game, random: Random, until: float) -> Iterator[Found]:
    """Until the process has used so much CPU time."""
    known = {each.line[:SHORTEST_LINE] for each in puzzles.of_game(game.name)}
    while time.process_time() < until:
        for played in self_play(game, random):
            yield from with_dice(played, random) if game.dice else without_dice(played, known)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=engine.GAMES)
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time")
    options = parser.parse_args()
    random = Random()
    lines = dict(find(engine.find_game(options.game), random, options.seconds))
    earlier = {each.position for each in puzzles.of_game(options.game)}
    found = [(position, line) for position, line in lines.items() if position not in earlier]
    random.shuffle(found)  # so that those of one game do not follow each other
    # Mails and buttons name a puzzle by its number, so new ones are only ever added at the end.
    first = max(puzzles.by_number(), default=0) + 1
    with (puzzles.FOLDER / f"{options.game}.tsv").open("a") as file:
        for number, (position, line) in enumerate(found, first):
            file.write(puzzles.Puzzle(number, options.game, position, line).as_row())
    print(f"Added {len(found)} puzzles of {options.game}.")


if __name__ == "__main__":
    main()
