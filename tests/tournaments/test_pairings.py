"""What holds for each format's pairings, over seeded tournaments with random results."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bot.referee.tournaments.formats import FORMATS, ladder
from bot.referee.tournaments.formats.interface import Field, PairedGame, Player

SEEDS = range(40)
RESULTS = [(1.0, 0.0), (0.0, 1.0), (0.5, 0.5)]


def entrants(count):
    return tuple(Player(id, team=id % 2) for id in range(1, count + 1))


def played(pair, chance, decided=0):
    scores = chance.choice([*RESULTS * 6, None]) if pair.black else (1.0, 0.0)
    return PairedGame(*pair[:4], scores, bool(pair.black and scores), decided=decided)


def play_out(name, field, chance, leaving=0.0):
    format = FORMATS[name]
    while pairs := format.next_round(field):
        assert not format.is_over(field)
        assert {id for pair in pairs for id in pair[1:3]} <= {0, *field.active}
        players = (
            it._replace(active=chance.random() >= leaving and it.active) for it in field.players
        )
        games = (played(pair, chance) for pair in pairs)
        field = field._replace(players=tuple(players), games=(*field.games, *games))
    assert format.is_over(field)
    assert format.standings(field)
    return field


def colours(field, player):
    own = (game for game in field.games if game.black and player in game.players)
    return "".join("wb"[game.players.index(player)] for game in own)


def lead(field, player):
    return abs(colours(field, player).count("w") - colours(field, player).count("b"))


def meetings(games):
    return Counter(frozenset(game.players) for game in games if game.black)


def points(games, player):
    return sum(game.score(player) for game in games if player in game.players)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_swiss_has_no_repeat_fair_colours_and_fair_byes(seed):
    chance = Random(seed)
    count = chance.randint(8, 70)
    rounds = chance.randint(3, min(9, count // 2))
    field = play_out("swiss", Field(entrants(count), rounds=rounds), chance)

    assert set(meetings(field.games).values()) == {1}
    for id in field.active:
        assert [it.round for it in field.games if id in it.players] == list(range(1, rounds + 1))
        assert lead(field, id) <= 2
        assert "www" not in colours(field, id)
        assert "bbb" not in colours(field, id)
    byes = [game for game in field.games if not game.black]
    assert len({game.white for game in byes}) == len(byes) == rounds * (count % 2)
    for bye in byes:
        before = [game for game in field.games if game.round < bye.round]
        others = set(field.active) - {game.white for game in before if not game.black}
        assert points(before, bye.white) == min(points(before, id) for id in others)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_swiss_that_is_too_long_or_that_players_leave_ends_with_no_repeat(seed):
    chance = Random(seed)
    count = chance.randint(2, 9)
    field = play_out("swiss", Field(entrants(count), rounds=count), chance, leaving=0.1)
    assert set(meetings(field.games).values()) == {1}


def test_a_swiss_pairs_the_top_half_of_a_score_group_with_its_bottom_half():
    swiss = FORMATS["swiss"]
    first = swiss.next_round(Field(entrants(8)))
    assert [pair[1:3] for pair in first] == [(1, 5), (6, 2), (3, 7), (8, 4)]
    games = tuple(PairedGame(*it[:4], RESULTS[it.white > it.black], True) for it in first)
    second = swiss.next_round(Field(entrants(8), games))
    assert [pair[1:3] for pair in second] == [(4, 1), (2, 3), (5, 8), (7, 6)]


@pytest.mark.parametrize("seed", SEEDS)
def test_groups_are_even_and_their_best_play_the_final(seed):
    chance = Random(seed)
    count = chance.choice([chance.randint(4, 60)] * 9 + [500])
    field = play_out("groups", Field(entrants(count)), chance)
    final, *groups = FORMATS["groups"].standings(field)

    sizes = [len(group.rows) for group in groups]
    assert sum(sizes) == count
    assert max(sizes) - min(sizes) <= 1
    assert [min(row.id for row in it.rows) for it in groups] == list(range(1, len(groups) + 1))
    each = len(final.rows) // len(groups)
    assert {row.id for row in final.rows} == {row.id for it in groups for row in it.rows[:each]}
    for section in (final, *groups):
        ids = [row.id for row in section.rows]
        assert meetings(section.games) == Counter(map(frozenset, combinations(ids, 2)))
        assert max(lead(Field((), tuple(section.games)), id) for id in ids) <= 1


@pytest.mark.parametrize("seed", SEEDS)
def test_a_knock_out_gives_its_byes_to_the_top_seeds_and_leaves_one_winner(seed):
    chance = Random(seed)
    count = chance.randint(2, 70)
    field = play_out("knock-out", Field(entrants(count)), chance)

    byes = [(game.round, game.white) for game in field.games if not game.black]
    assert sorted(byes) == [(1, id) for id in range(1, 2**field.last_round - count + 1)]
    assert all(lead(field, id) == 0 for id in field.active)
    assert len(meetings(field.games)) == count - 1
    (table,) = FORMATS["knock-out"].standings(field)
    passed = {row.id: row.merit[0] for row in table.rows}
    assert list(passed.values()).count(field.last_round) == 1
    for pair in meetings(field.games):
        games, (high, low) = [it for it in field.games if set(it.players) == pair], sorted(pair)
        assert len(games) == (4 if points(games[:2], high) == points(games[:2], low) else 2)
        loser = low if points(games, high) >= points(games, low) else high
        assert passed[loser] == games[0].round - 1 < passed[high + low - loser]


@pytest.mark.parametrize("name", ["knock-out", "groups", "round-robin", "teams"])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_tournament_ends_however_many_leave(name, seed):
    chance = Random(seed)
    field = play_out(name, Field(entrants(chance.randint(4, 20))), chance, leaving=0.6)
    assert field.games


@pytest.mark.parametrize("seed", SEEDS)
def test_teams_meet_board_by_board_with_fair_colours(seed):
    chance = Random(seed)
    count, cycles = chance.randint(2, 40), chance.randint(1, 2)
    field = play_out("teams", Field(entrants(count), cycles=cycles), chance)

    boards = [frozenset((2 * board - 1, 2 * board)) for board in range(1, count // 2 + 1)]
    assert meetings(field.games) == dict.fromkeys(boards, cycles)
    whites = Counter(game.white % 2 for game in field.games)
    assert abs(whites[0] - whites[1]) <= cycles % 2
    assert all(lead(field, id) <= cycles % 2 for id in field.active)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_ladder_moves_only_a_winner_from_below(seed):
    chance = Random(seed)
    field = Field(entrants(chance.randint(2, 12)))
    for now in range(ladder.PAUSE, 16 * ladder.PAUSE, ladder.PAUSE // 4):
        before, climber = ladder.rungs(field), chance.choice(field.active)
        if not (reach := ladder.within_reach(field, climber, now)):
            continue
        defender = chance.choice(reach)
        game = played(ladder.challenge(field, climber, defender), chance, now)
        assert 0 < before.index(climber) - before.index(defender) <= ladder.REACH
        earlier = [it.decided for it in field.games if set(it.players) == {climber, defender}]
        assert all(now - at >= ladder.PAUSE for at in earlier)
        white, black = (colours(field, id) for id in game.players)
        assert white.count("w") - white.count("b") <= black.count("w") - black.count("b")

        field = field._replace(games=(*field.games, game))
        expected = list(before)
        if game.score(climber) == 1:
            expected.remove(climber)
            expected.insert(before.index(defender), climber)
        assert ladder.rungs(field) == expected
    assert field.games
    assert not FORMATS["ladder"].is_over(field)
