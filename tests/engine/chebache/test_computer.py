"""The computer's Chebache, through `best_turn` and `appraise`, and the scripts behind it."""

import subprocess
import sys
from functools import partial
from math import inf
from pathlib import Path
from random import Random

import numpy as np
import pytest

import engine
from benchmarks import chebache_match
from benchmarks.chebache_checkout import computer_in
from engine.chebache import GAMES
from engine.chebache.computer import analysis, appraise
from engine.chebache.computer.features import cells_of, distances
from engine.chebache.computer.network import BATCH, Network, chances
from tests.engine.chebache.cases import (
    BLOCKED,
    KING_IN_DANGER,
    MEN_IN_DANGER,
    OUTSET,
    POSITIONS,
    at,
)
from training import chebache as chebache_training

LEVELS = GAMES["chebache"].levels
# A 2 and a 1 take both men home, but there are other ways to play them.
WIN_AT_HAND = "W:W1@16,1@17,10K@F:B1@17,11K@F"
# White's last man must hit Black's on White's 5, or Black finishes at the next roll.
LAST_CHANCE = "W:W1@2,11K@F:B1@17,11K@F"


def after(text, dice, level, seconds=inf, seed=0):
    position = at(text)
    return position.play(engine.best_turn(position, dice, seconds, level, Random(seed)))


@pytest.mark.parametrize("level", LEVELS)
def test_every_turn_is_legal_and_reads_back(level):
    random = Random(1)
    for case in random.sample(POSITIONS, 25):
        position, dice = at(case["position"]), (random.randint(1, 6), random.randint(1, 6))
        turn = engine.best_turn(position, dice, 0.02, level, random)
        assert position.read(position.write(turn), dice).result == turn.result


@pytest.mark.parametrize("level", LEVELS)
def test_a_win_is_never_missed(level):
    assert len(at(WIN_AT_HAND).turns((2, 1))) > 1
    for seed in range(5):
        assert after(WIN_AT_HAND, (1, 2), level, seed=seed).outcome().winner is engine.Side.WHITE


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_only_saving_attack_is_found(level):
    assert after(LAST_CHANCE, (3, 1), level).stack(engine.Side.BLACK, 0) == "M"


def test_look_ahead_weighs_each_roll_by_its_odds():
    """Black's last man needs 6. After 1 1 or another roll that falls short, White finishes."""
    position = at("W:W3@17,9@F:B1@12,11@F")
    (chance,) = analysis.Analysis(position, inf).look_ahead([position.read("2(17/F)", (2, 1))])
    short = [(2, 1), (3, 1), (4, 1), (3, 2)]
    assert chance == pytest.approx((2 * len(short) + 1) / 36, abs=0.03)


def test_easy_goes_forward_and_varies_its_play():
    turns = [engine.best_turn(at(OUTSET), (5, 2), inf, "easy", Random(seed)) for seed in range(20)]
    assert all(origin < target for turn in turns for origin, target in turn.steps)
    assert len(set(turns)) > 5


@pytest.mark.parametrize("level", LEVELS)
def test_the_same_seed_gives_the_same_turn(level):
    assert after(MEN_IN_DANGER, (2, 1), level) == after(MEN_IN_DANGER, (1, 2), level)


@pytest.mark.parametrize("batches", [0, 3, 10])
def test_thought_stops_when_time_is_up(monkeypatch, batches):
    """On this clock a call of a network takes a second. The roll has 4,324 results."""
    weighed, scores = [], Network.scores
    monkeypatch.setattr(
        Network,
        "scores",
        lambda self, cells: weighed.append(cells.shape[-1]) or scores(self, cells),
    )
    monkeypatch.setattr(analysis, "perf_counter", lambda: len(weighed))
    position = at(OUTSET)
    turn = engine.best_turn(position, (1, 1), batches)
    assert batches < len(weighed) <= batches + 3  # a shortlist is still scored by both networks
    assert weighed[0] == BATCH
    assert turn in position.turns((1, 1))


@pytest.mark.parametrize("game", GAMES)
def test_normal_beats_the_baseline(game):
    normal = partial(chebache_match.computer, "normal", inf)
    wins, _ = chebache_match.match(game, normal, chebache_match.baseline, 12, seed=0)
    assert wins >= 9


@pytest.mark.parametrize("game", GAMES)
def test_games_between_easy_players_end(game):
    easy = partial(chebache_match.computer, "easy", inf)
    _, lengths = chebache_match.match(game, easy, easy, 4, seed=0)
    assert max(lengths) < 200


@pytest.mark.parametrize("game", GAMES)
def test_each_level_gives_away_less_than_the_one_before(game):
    random, position, chances_left = Random(0), GAMES[game].position(), []
    while not position.outcome():
        dice = random.randint(1, 6), random.randint(1, 6)
        turns = [engine.best_turn(position, dice, inf, level, random) for level in LEVELS[:-1]]
        chances_left.append([analysis.Analysis(position, 0).chance(it.result) for it in turns])
        position = position.play(turns[-1])
    totals = np.sum(chances_left, axis=0)
    assert (totals[:-2] < totals[2:]).all()  # neighbours are too close for one game to tell


def test_another_checkout_plays_as_this_one_does():
    position = at(MEN_IN_DANGER)
    with computer_in(Path(engine.__file__).parents[1], "normal", 60) as player:
        assert position.play(player(position, (2, 1), Random(0))) == after(
            MEN_IN_DANGER, (2, 1), "normal"
        )


@pytest.mark.parametrize("seconds", [0, inf])
def test_the_chance_is_the_movers_after_the_turn_that_was_played(seconds):
    def chance(text, typed, dice):
        return appraise(at(text), at(text).read(typed, dice), dice, seconds).chance

    assert chance(WIN_AT_HAND, "16/F 17/F", (2, 1)) == 1
    assert chance(WIN_AT_HAND, "16/17 17/F", (2, 1)) < 0.05
    assert chance("B:W12K@S:B1@12,11K@F", "12/15", (2, 1)) > 0.95
    assert chance("B:W1@12,11K@F:B12K@S", "S/2 S/1", (2, 1)) < 0.05
    lost = at(KING_IN_DANGER)
    assert appraise(lost, lost.automatic((6, 4)), (6, 4), seconds).chance == 0


@pytest.mark.parametrize("seconds", [0, inf])
def test_a_review_prices_a_missed_attack(seconds):
    position = at(LAST_CHANCE)
    verdict = appraise(position, position.read("2/3, 3/6", (3, 1)), (3, 1), seconds)
    assert position.play(verdict.best).stack(engine.Side.BLACK, 0) == "M"
    assert 20 < verdict.cost <= 100
    assert verdict.luck > 0
    assert appraise(position, verdict.best, (3, 1), seconds)[:2] == (verdict.best, 0)


def test_luck_averages_nought_over_the_rolls():
    position = at(KING_IN_DANGER)
    luck = {}
    for dice in [(first, second) for first in range(1, 7) for second in range(1, 7)]:
        turn = engine.best_turn(position, dice, inf, "normal")
        luck[dice] = appraise(position, turn, dice, inf).luck
    assert sum(luck.values()) == pytest.approx(0, abs=0.01)
    assert luck[6, 4] < 0 < luck[2, 1]


@pytest.mark.parametrize(("text", "dice"), [(KING_IN_DANGER, (6, 4)), (BLOCKED, (5, 3))])
def test_a_turn_with_no_choice_costs_nothing(text, dice):
    position = at(text)
    turn = position.automatic(dice)
    assert appraise(position, turn, dice, inf)[:2] == (turn, 0)


def test_distance_counts_a_king_as_one_piece():
    board = at("W:WK2@12,10@F:B9K@S,1@5,1@6,1@7").board
    assert distances(cells_of([board])).tolist() == [[3 * 6], [10 * 18 + 13 + 12 + 11]]


def test_the_engine_loads_without_numpy():
    check = "import engine, sys; engine.position('chebache'); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_training_follows_from_its_seed(monkeypatch):
    monkeypatch.setattr(chebache_training, "GAMES_A_ROUND", 2)
    monkeypatch.setattr(chebache_training, "GAMES_AT_ONCE", 2)
    first, again, other = (
        chebache_training.train("chebache-basic", 2, seed).large.layers[0] for seed in (1, 1, 2)
    )
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_a_win_at_the_end_of_a_line_reaches_back_to_both_sides():
    network = chebache_training.untrained(at(OUTSET), np.random.default_rng(0)).large
    even = at(OUTSET).board
    assert chances(network.scores(cells_of([even]))) == 0.5
    played = chebache_training.round_of([[even, even, chebache_training.LOST]])
    _, targets = chebache_training.examples(network, [played])
    assert targets == pytest.approx([(1 - chebache_training.LAMBDA) / 2, 1])


@pytest.mark.parametrize("level", ["6", "normal"])
def test_it_does_not_keep_a_blockade_for_ever(level):
    text = "B:W1@S,11@F:BK@9,1@10,1@11,2@12,K@13,1@14,2@15,1@16,2@17,2@F"
    position, random = engine.position("chebache", text), Random(1)
    for _ in range(60):
        if position.outcome():
            break
        dice = random.randint(1, 6), random.randint(1, 6)
        position = position.play(engine.best_turn(position, dice, inf, level, random))
    assert position.outcome()
