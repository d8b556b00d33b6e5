"""Chebache matches between the computer's levels, two simple players, and another checkout.

python -m benchmarks.chebache_match --player hard --opponent baseline --games 1000
python -m benchmarks.chebache_match --opponent normal --checkout ../tivit-before
"""

import argparse
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from math import sqrt
from pathlib import Path
from random import Random
from statistics import mean

import engine
from benchmarks.chebache_checkout import computer_in
from engine import Roll, Side
from engine.chebache import GAMES, ChebachePosition, Turn
from engine.chebache.computer.features import cells_of, distances

Player = Callable[[ChebachePosition, Roll, Random], Turn]

LONGEST_GAME = 1000  # turns; a game that reaches it counts as not won


def best_lead(turns: list[Turn], random: Random) -> Turn:
    """The turn that leaves the best lead in distance to Finish. Lots are drawn among equals."""
    own, theirs = distances(cells_of([turn.result for turn in turns]))
    leads = theirs - own
    index: int = random.choice((leads == leads.max()).nonzero()[0].tolist())
    return turns[index]


def baseline(position: ChebachePosition, roll: Roll, random: Random) -> Turn:
    return best_lead(position.turns(roll), random)


def beginner(position: ChebachePosition, roll: Roll, random: Random) -> Turn:
    """Has the baseline's one idea, but notices only five of the legal turns."""
    turns = position.turns(roll)
    return best_lead(random.sample(turns, min(5, len(turns))), random)


def computer(
    level: str, seconds: float, position: ChebachePosition, roll: Roll, random: Random
) -> Turn:
    return engine.best_turn(position, roll, seconds, level, random)


def play(game: str, white: Player, black: Player, seed: str) -> tuple[Side | None, int]:
    """The winner of one game, and its number of turns."""
    dice, lots = Random(f"dice {seed}"), Random(f"lots {seed}")
    position = GAMES[game].position()
    for number in range(1, LONGEST_GAME + 1):
        roll = dice.randint(1, 6), dice.randint(1, 6)
        player = white if position.side is Side.WHITE else black
        position = position.play(position.automatic(roll) or player(position, roll, lots))
        if outcome := position.outcome():
            return outcome.winner, number
    return None, LONGEST_GAME


def match(
    game: str, player: Player, opponent: Player, games: int, seed: int
) -> tuple[int, list[int]]:
    """How many games the player wins with colours alternating, and the length of each."""
    wins, lengths = 0, []
    for number in range(games):
        side = Side(number % 2)
        white, black = (player, opponent) if side is Side.WHITE else (opponent, player)
        winner, turns = play(game, white, black, f"{seed} {number}")
        wins += winner is side
        lengths.append(turns)
    return wins, lengths


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share of wins, which stays true near 100%."""
    z = 1.96
    spread = z * sqrt(wins * (games - wins) / games + z**2 / 4)
    middle = wins + z**2 / 2
    return (middle - spread) / (games + z**2), (middle + spread) / (games + z**2)


def main() -> None:
    levels = GAMES["chebache"].levels
    names = (*levels, "baseline", "beginner")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default="chebache")
    parser.add_argument("--player", choices=names, default="normal")
    parser.add_argument("--opponent", choices=names, default="baseline")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=1.0, help="the computer's limit a turn")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--checkout", type=Path, help="of Tivit, whose computer is the opponent")
    options = parser.parse_args()
    if options.checkout and not (options.checkout / "engine" / "chebache").is_dir():
        parser.error(f"{options.checkout} is not a checkout of Tivit.")
    if options.checkout and options.opponent not in levels:
        parser.error("With --checkout, give one of its levels as --opponent.")

    players: dict[str, Player] = {"baseline": baseline, "beginner": beginner}
    players |= {level: partial(computer, level, options.seconds) for level in levels}
    player, opponent = players[options.player], players[options.opponent]
    with ExitStack() as stack:
        if options.checkout:
            other = computer_in(options.checkout, options.opponent, options.seconds)
            opponent = stack.enter_context(other)
        wins, lengths = match(options.game, player, opponent, options.games, options.seed)
    low, high = interval(wins, options.games)
    print(
        f"{options.game}: {options.player} beat {options.opponent} in {wins} of {options.games}"
        f" games, {wins / options.games:.1%} (95% interval {low:.1%} to {high:.1%})."
        f" Games took {mean(lengths):.0f} turns on average and {max(lengths)} at most."
    )


if __name__ == "__main__":
    main()
