import random

import engine
from engine.draughts import GAMES

VARIANTS = list(GAMES)


def after(position, moves):
    for text in moves.split():
        position = position.play(position.read(text))
    return position


def written(position):
    return {position.write(move) for move in position.turns()}


def random_game(name, seed):
    """Each position of a game played at random to its end, with the move made there."""
    chance = random.Random(seed)
    position = engine.position(name)
    while moves := position.turns():
        move = chance.choice(moves)
        yield position, move
        position = position.play(move)
