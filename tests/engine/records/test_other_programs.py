"""Records that name no game, English ones in letters, and results in points."""

import pytest

import engine
from engine.records import write_record
from tests.engine.records.test_reading import MOVES, PLAIN, bad, good, read
from tests.engine.sentences import says

ENGLISH = '[Variant "American/English"]\n'


@pytest.mark.parametrize(
    ("text", "game"),
    [
        (PLAIN, "draughts"),
        ("1. 11-15 23-19", "english"),
        ("1. f6-e5 e3-f4", "english"),
        ('[FEN "W:W5:B20"]', "english"),
        ('[FEN "W:WK14,22:BK27,45."]', "draughts"),
        ('[FEN "W:WK14,22:BK27,12."] 1. 22x31', "draughts"),
        ('[FEN "W:WK14,22:BK27,12."] 1. 14-17', "english"),
        ('[FEN "W:Wb6:Bc7,f6"] 1. b6:d8:h4', "russian"),
        ("1W: [5 2] 2/7 8\\6", "chebache"),
        ('[Variant "Russian"] 1. c3-d4', "russian"),
        ('[variant "brazilian checkers"] 1. c3-d4', "brazilian"),
        ('[Variant "Checkers"]', "english"),
        ('[Variant "International"] [FEN "W:WK14:BK27"]', "draughts"),
        (f'[Variant "Standard"] {PLAIN}', "draughts"),
        ('[Rules "czech/1"] 1. c3-d4', "czech"),
    ],
)
def test_a_record_that_can_be_only_one_game_is_read_as_it(text, game):
    assert good(text).start.game.name == game


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ('[FEN "W:WK14,22:BK27,12."]', "draughts or english"),
        ('[FEN "W:WK14,22:BK1,12."] 1. 22-18 2-0', "draughts or english"),
        ('[FEN "B:W9,K14:B18,30"]', "draughts or english"),
        ("1. c3-d4 f6-g5", "russian, brazilian, czech or english"),
        ('[FEN "W:We5:Bd4"] 1. e5:c3', "russian, brazilian or english"),
        ("1W: [5 2] 2/7 8/10", "chebache or chebache-basic"),
        ('[White "Ada"] [Result "1-0"]', "chebache, chebache-basic, draughts, "),
    ],
)
def test_a_record_that_could_be_several_games_is_refused(text, games):
    assert f"could be {games}" in str(bad(text))
    assert "--game" in str(bad(text))
    first = games.replace(",", "").split()[0]
    assert good(text, first).start.game.name == first


@pytest.mark.parametrize("variant", ["Turkish", "Canadian Checkers", "Russian antidraughts"])
def test_a_variant_that_is_not_played_here_is_not_taken_for_one_that_is(variant):
    assert says(bad(f'[Variant "{variant}"] {PLAIN}').cause, "records-unknown-variant")


@pytest.mark.parametrize(
    ("text", "told", "game"),
    [
        ("1. 32-28 19-23 2. 31-27", "You must capture: `28x19`", "draughts"),
        ("1. 32-29", "at `1. 32-29`", "draughts"),
        ("1. 11-15 22-18 2. 9-13", "You must capture: `15x22`", "english"),
    ],
)
def test_a_broken_record_is_faulted_in_the_game_that_it_follows_furthest(text, told, game):
    assert told in str(bad(text))
    assert says(bad(text).cause, "records-game-guessed", game=game)


@pytest.mark.parametrize(
    "text",
    [
        f'{ENGLISH}[P1 "Ada"] [P2 "Bob"] 1. c3-d4 f6-e5 2. d4xf6 1-0',
        f'{ENGLISH}[Black "Ada"] [White "Bob"] 1. C3D4 f6e5 2. d4:f6 1-0',
        f'{ENGLISH}[Black "Ada"] [White "Bob"] 1. f6-e5 c3-d4 2. e5xc3 1-0',
        '[GameType "21,B,8,8,A0,0"] [Black "Ada"] [White "Bob"] 1. c3-d4 f6-e5 2. d4xf6 1-0',
        '[GameType "21,W,8,8,A0,0"] [White "Ada"] [Black "Bob"] 1. c3-d4 f6-e5 2. d4xf6 1-0',
    ],
)
def test_english_in_letters(text):
    record = good(text)
    assert record.turns == ("11-15", "22-18", "15x22")
    assert (record.tags["Black"], record.tags["White"]) == ("Ada", "Bob")
    assert record.winner is engine.Side.BLACK
    assert good(write_record(record)).turns == record.turns


@pytest.mark.parametrize(
    "text",
    [
        '[FEN "B:WKb8:Bc3"] 1. c3-d4',
        '[FEN "B:WKg1:Bf6"] 1. f6-e5',
        '[P1 "Ada"] [FEN "W:Wc3:BKb8:H0:F1"] 1. c3-d4',
    ],
)
def test_an_english_position_in_letters(text):
    assert str(good(ENGLISH + text).final()) == "W:WK32:B15"


def test_an_english_position_that_fits_either_way_up_is_refused():
    kings = '[FEN "B:WKb8:BKc3"] 1. c3-d4'
    assert says(bad(ENGLISH + kings).cause, "records-either-way-up")
    assert good(f'[GameType "21,B,8,8,A0,0"] {kings}').turns == ("11-15",)
    assert good(f'[GameType "21,B,8,8,A3,0"] {kings}').turns == ("22-18",)


def test_a_fault_in_letters_says_how_they_were_numbered():
    error = str(bad(f"{ENGLISH}1. c3-d4 f6-e5 2. a3-b4"))
    assert "You must capture: `15x22`. Its letters were read as numbers, with a1 as 4" in error


@pytest.mark.parametrize(
    "points", ["3-7", "10-0", "0-10", "5 - 5", "12–8", "1.5-0.5", "1+ - 1-", "1 1/2 - 1/2"]
)
@pytest.mark.parametrize("gap", [" ", "\n\n"])
def test_a_closing_result_in_points(points, gap):
    found = read(f'[Result "{points}"]\n{PLAIN}{gap}{points}\n\n' * 2)
    assert [(record.turns, record.tags["Result"]) for record in found] == [(MOVES, points)] * 2


def test_points_may_follow_the_next_moves_number():
    assert good(f'[Result "3-7"] {PLAIN} 3. 3-7').turns == MOVES


def test_points_that_differ_from_the_tag_are_not_passed_over():
    assert bad(f'[Result "3-7"] {PLAIN} 4-6').move == "3. 4-6"


def test_points_that_are_a_legal_move_too():
    start = '[Result "2-8"] [FEN "B:W45:B2"] 1... 2-8'
    assert good(f"{start}\n2. 45-40 2-8").turns == ("2-8", "45-40")
    assert good(f"{start} 2-8").turns == good(f"{start} *").turns == ("2-8",)
    doubtful = good(start)
    assert (doubtful.turns, "legal move too" in str(doubtful.remarks[0][1])) == ((), True)
