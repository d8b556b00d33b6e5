from collections import Counter
from itertools import permutations, product
from random import Random

import pytest

import engine
from engine.draughts import GAMES
from engine.draughts.endgames import shipped_tables
from tests.support.rounds import rounds

WITH_TABLES = ["draughts", "english", "russian", "brazilian", "czech", "italian", "spanish", "pool"]


def placed(name, pieces, side="W"):
    """`pieces` pairs a square with W or B, and K for a king. None where a man would be a king."""
    white, black = (
        ",".join(f"{kind[1:]}{at}" for at, kind in pieces if kind[0] == colour) for colour in "WB"
    )
    try:
        return engine.position(name, f"{side}:W{white}:B{black}")
    except engine.PositionError:
        return None


def endings(name, random, kinds=None):
    while True:
        more = random.choices(["W", "WK", "B", "BK"], k=random.randint(1, 2))
        chosen = kinds or [random.choice(["W", "WK"]), random.choice(["B", "BK"]), *more]
        squares = random.sample(GAMES[name].squares, len(chosen))
        if position := placed(name, list(zip(squares, chosen, strict=True)), random.choice("WB")):
            yield position


def played_out(position):
    while not (outcome := position.outcome()):
        position = position.play(engine.best_turn(position, seconds=0, random=Random(1)))
    return outcome


def test_the_counts_of_two_pieces_are_the_published_ones():
    positions = (
        placed("draughts", list(zip(squares, kinds, strict=True)))
        for kinds in product(["W", "WK"], ["B", "BK"])
        for squares in permutations(range(1, 51), 2)
    )
    counts = Counter(engine.solve(position) for position in positions if position)
    assert counts == {"win": 3205, "draw": 3678, "loss": 1962}


@pytest.mark.parametrize("name", WITH_TABLES)
def test_a_position_is_worth_what_its_best_move_leads_to(name):
    seen = set()
    for position, _ in zip(endings(name, Random(3)), range(rounds(60, 300)), strict=False):
        later = {engine.solve(position.play(move)) for move in position.moves()}
        expected = "win" if "loss" in later else "draw" if "draw" in later else "loss"
        assert engine.solve(position) == expected, position
        seen.add(expected)
    assert len(seen) == 3


@pytest.mark.parametrize(
    ("name", "text"),
    [("draughts", "W:W31,32,33:B1,2"), ("frisian", "W:WK46:B1"), ("chebache", None)],
)
def test_outside_the_tables_there_is_no_answer(name, text):
    assert engine.solve(engine.position(name, text)) is None


def test_every_edition_has_the_tables():
    assert engine.solve(engine.position("draughts", "B:WK28,K50:B6", "draughts/1")) == "loss"


@pytest.mark.parametrize("text", ["W:WKa1,Kc1,Ke1:BKb8", "B:WKh8,Ka3,Kg1:BKa5"])
def test_three_russian_kings_on_the_long_diagonal_beat_one_in_time(text):
    assert played_out(engine.position("russian", text)).winner is engine.Side.WHITE


@pytest.mark.parametrize("name", ["draughts", "english", "russian"])
def test_it_wins_a_won_ending_by_the_shortest_way(name):
    tables = shipped_tables(GAMES[name])
    won = (
        position
        for position in endings(name, Random(5))
        if tables.distance(position.own, position.other, position.kings, position.side) == 9
    )
    for position, _ in zip(won, range(3), strict=False):
        winner = position.side
        for _ in range(9):
            position = position.play(engine.best_turn(position, seconds=0))
        assert position.outcome().winner is winner
