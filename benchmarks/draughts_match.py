"""Draughts matches between the computer's levels, a model of a beginner, and other engines.

python -m benchmarks.draughts_match --player hard --opponent turbo --games 100 --seconds 0.05
python -m benchmarks.draughts_match --hub PROGRAM --games 200
"""

import argparse
from collections.abc import Iterator
from functools import partial
from math import sqrt
from pathlib import Path
from random import Random
from statistics import mean, stdev

import engine
from benchmarks.draughts_players import PLAYERS, Hub, Player, build
from engine.draughts import GAMES, Draughts, DraughtsPosition


def openings(game: Draughts, random: Random) -> Iterator[DraughtsPosition]:
    """Positions two random moves each from the outset, all different, with nothing to take."""
    seen = set()
    while True:
        position = game.position()
        for _ in range(4):
            position = position.play(random.choice(position.turns()))
        level = position.own.bit_count() == position.other.bit_count()
        if level and not position.routes() and position not in seen:
            seen.add(position)
            yield position


def play(
    position: DraughtsPosition, players: list[Player], times: list[list[float]]
) -> engine.Outcome:
    """One game, refereed by our rules. Each list has White's first; forced moves are not timed."""
    for player in players:
        player.begin(position)
    while not (outcome := position.outcome()):
        move, *others = position.turns()
        if others:
            mover = players[position.side]
            began = mover.cpu()
            move = mover.choose(position)
            times[position.side].append(mover.cpu() - began)
        for player in players:
            player.see(position, move)
        position = position.play(move)
    return outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default="draughts")
    parser.add_argument("--player", choices=PLAYERS, default="hard")
    parser.add_argument("--opponent", choices=PLAYERS, default="turbo")
    parser.add_argument("--hub", type=Path, help="a Hub 1 program, to be the opponent")
    parser.add_argument("--games", type=int, choices=range(4, 2002, 2), default=100, metavar="EVEN")
    parser.add_argument("--seconds", type=float, default=0.05, help="each side's time for a move")
    parser.add_argument("--odds", type=float, default=1.0, help="multiplies the opponent's time")
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    names = (options.player, options.hub.name if options.hub else options.opponent)
    if options.game != "draughts" and (options.hub or {"turbo", "dame"} & set(names)):
        parser.error("The other engines play only the international game.")

    starts, random = openings(GAMES[options.game], Random(options.seed)), Random(options.seed)
    opponent = partial(Hub, options.hub) if options.hub else PLAYERS[options.opponent]
    players = [
        PLAYERS[options.player](options.seconds, random),
        opponent(options.seconds * options.odds, random),
    ]
    times: list[list[float]] = [[], []]
    pairs: list[list[float]] = []
    for _ in range(options.games // 2):
        start = next(starts)
        winners = (
            play(start, players, times).winner,
            play(start, players[::-1], times[::-1]).winner,
        )
        pairs.append([0.5 if won is None else won == side for side, won in enumerate(winners)])

    scores = [score for pair in pairs for score in pair]
    # The two games from one opening are not independent, so the margin is taken over pairs.
    margin = 1.96 * stdev(sum(pair) / 2 for pair in pairs) / sqrt(len(pairs))
    print(
        f"{options.game}, {build()}: {names[0]} against {names[1]} won {scores.count(1)}, drew"
        f" {scores.count(0.5)} and lost {scores.count(0)}: {mean(scores):.1%} ± {margin:.1%}."
    )
    for name, spent in zip(names, times, strict=True):
        print(f"{name}: {mean(spent) * 1e3:.1f} ms of CPU a move, {max(spent) * 1e3:.0f} at most")


if __name__ == "__main__":
    main()
