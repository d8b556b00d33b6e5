import math
from itertools import cycle, islice
from random import Random

import pytest

import engine
from engine import Side
from engine.computer import thinker
from engine.draughts import GAMES
from engine.draughts.computer.alpha_beta import DECIDED, AlphaBeta
from engine.draughts.computer.evaluation import Evaluation
from engine.draughts.computer.search import Search
from engine.draughts.computer.weights import learnt
from engine.draughts.rules.bits import turned
from tests.engine.draughts.playing import after, random_game
from tests.support.rounds import rounds


def searched(position, depth):
    """The best move and its worth, with no tables. A depth is the same on every machine."""
    tree = AlphaBeta(position.game, learnt(position.game.name), None, 14)
    search = Search(position, tree, math.inf, depth)
    return search.best(position.moves()), search.worth


def winner(position, white, black):
    while not (outcome := position.outcome()):
        position = position.play((white, black)[position.side](position))
    return outcome.winner


def at_level(level, random):
    return lambda position: engine.best_turn(position, (), math.inf, level, random)


@pytest.mark.parametrize("name", GAMES)
def test_it_has_a_legal_move_with_no_time_to_think(name):
    for (position, _), level in zip(islice(random_game(name, 3), 150), cycle(GAMES[name].levels)):
        assert engine.best_turn(position, (), 0, level, Random(1)) in position.turns()


@pytest.mark.parametrize("name", GAMES)
def test_the_weights_favour_neither_colour(name):
    game, weights = GAMES[name], learnt(name)
    evaluation = Evaluation(game.movement, weights.packed, weights.scales)
    worths = set()
    for position, _ in random_game(name, 5):
        pieces = (position.own, position.other, position.kings)
        worths.add(worth := evaluation.worth(*pieces, position.side))
        mirrored = [turned(squares, game.board.width) for squares in pieces]
        assert evaluation.worth(*mirrored, position.side.other) == worth
    assert len(worths) > 10


@pytest.mark.parametrize("name", GAMES)
def test_it_beats_random_play_in_every_game(name):
    random = Random(6)
    computer, chance = (lambda now: searched(now, 2)[0]), (lambda now: random.choice(now.turns()))
    assert winner(engine.position(name), computer, chance) is Side.WHITE


@pytest.mark.parametrize(("stronger", "weaker"), [("normal", "3"), ("3", "easy")])
@pytest.mark.parametrize("name", rounds(["russian"], ["english", "russian"]))
def test_a_level_beats_the_next_but_one(name, stronger, weaker):
    random = Random(4)
    players = (at_level(stronger, random), at_level(weaker, random))
    winners = [winner(engine.position(name), *players) for _ in range(4)]
    assert winners.count(Side.WHITE) >= winners.count(Side.BLACK) + 2


def test_easy_loses_games_to_a_player_who_only_avoids_being_taken():
    random = Random(2)

    def careful(position):
        safe = [move for move in position.turns() if not position.play(move).routes()]
        return random.choice(safe or position.turns())

    winners = [
        winner(engine.position("draughts"), careful, at_level("easy", random)) for _ in range(20)
    ]
    assert winners.count(Side.WHITE) >= 10


def test_it_gives_a_man_to_take_three():
    position = engine.position("draughts", "W:W28,32,33,37,38,39:B2,3,13,17,19,20")
    assert position.write(searched(position, 2)[0]) in ("28-22", "28-23")


@pytest.mark.parametrize(
    ("name", "text", "depth"),
    [
        *rounds([], [("english", "W:WK29,K30:BK1", 12)]),
        ("draughts", "W:W31,32,33,38:B3,19", 6),
        ("draughts", "W:WK47,K48,K49,K50:BK5", 6),
    ],
)
def test_it_wins_won_endings_before_they_are_drawn(name, text, depth):
    position = engine.position(name, text)
    white, black = (lambda now, far=far: searched(now, far)[0] for far in (depth, 4))
    assert winner(position, white, black) is Side.WHITE


def test_a_losing_side_takes_the_third_repetition():
    start = engine.position("english", "W:WK29,K30,K31:BK1")
    position = after(start, "29-25 1-5 25-29 5-1 29-25 1-5 25-29")
    move, worth = searched(position, 4)
    assert (position.write(move), worth) == ("5-1", 0)
    assert searched(engine.position("english", str(position)), 4)[1] < 0


def test_a_winning_side_does_not_repeat_a_third_time():
    start = engine.position("english", "B:WK10,K30,K31:BK4")
    position = after(start, "4-8 10-15 8-4 15-10 4-8 10-15 8-4")
    move, worth = searched(position, 2)
    assert worth > 0
    assert not position.play(move).outcome()


def test_a_man_is_moved_when_kings_have_shuffled_too_long():
    fen = "W:WK29,K30,K31,28:BK1"
    position = engine.position("english", f"{fen}|{' '.join(['1-5'] * 79)}|")
    assert position.write(searched(position, 3)[0]) == "28-24"


def test_a_win_that_would_come_after_the_count_is_a_draw():
    fen = "W:WK28,K50:BK6"
    assert searched(engine.position("draughts", fen), 6)[1] > DECIDED
    assert searched(engine.position("draughts", f"{fen}||10 0"), 6)[1] == 0


def test_a_review_names_the_better_move_and_the_cost_in_men():
    position = engine.position("draughts", "W:W28,37,38:B2,17,19")
    mind, blunder = thinker(position), position.read("28-22")
    best, cost, luck, _ = mind.appraise(position, blunder, (), 0)
    assert best != blunder
    assert (0.5 < cost <= 12, luck, mind.UNIT) == (True, 0, "men")
    assert mind.appraise(position, best, (), 0)[:3] == (best, 0, 0)


def test_a_forced_move_costs_nothing():
    position = engine.position("draughts", "W:W23:B28,1")
    [move] = position.turns()
    assert thinker(position).appraise(position, move, (), 60)[:3] == (move, 0, 0)


def test_it_crowns_a_man_before_the_spanish_count_runs_out():
    position = engine.position("spanish", "W:W1,2,3,4,26:B17,20||40 0")
    move, worth = searched(position, 3)
    assert (bool(move.crown), worth > 0) == (True, True)
    assert searched(engine.position("spanish", "W:W1,2,3,4:B24||40 0"), 3)[1] == 0
