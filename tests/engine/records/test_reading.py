import itertools
import random

import pytest

from engine.records import Record, RecordError, read_records
from tests.support.rounds import rounds

MOVES = ("32-28", "19-23", "28x19", "14x23")
PLAIN = "1. 32-28 19-23 2. 28x19 14x23"
TWO_WAYS = '[FEN "W:W22,23,28,30,33,K1:B7,9,10,20,21,40,42,43"]\n1. 1x45 '
SHUFFLE = '[FEN "W:WK50,36:BK1,15"]\n' + "50-44 1-6 44-50 6-1 " * 2


def read(text, game=None):
    return list(read_records(text.splitlines(keepends=True), game))


def good(text, game=None):
    [record] = read(text, game)
    assert isinstance(record, Record), str(record)
    return record


def bad(text, game=None):
    [error] = read(text, game)
    assert isinstance(error, RecordError)
    return error


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        "32-28 19-23 28x19 14x23",
        "1.32–28 19–23 2.28×19 14×23.",
        "1 32-28\t19-23\n2 28x19\t14x23\n3",
        "1) 32 - 28, 19 - 23\n2) 28 : 19, 14 : 23",
        "1. 3228 1923 2. 2819 1423 1-1",
        "3228 1923 2819 1423",
        "1. 32 28 19 23\n2. 28 19 14 23",
        "1. 32-28 1... 19-23 2.\n28x19 2. ... 14x23 3. - -",
        "1. 32-28! $1 19-23(?) 2. 28x19* 14x23 += ½-½",
        "1. 32-28 {a (fine\nmove 1-0} 19-23 (18-23 {or )} (17-21\n31-26)) 2. 28x19 14x23 *",
        f"% by hand\n{PLAIN} ; 3. 37-32",
        f'\ufeff[Event "x"]\r\n\r\n{PLAIN}\r\n\x1a',
        f'[Event "x"]\r[Site "y"]\r{PLAIN}\r',
        f'[Event "x"] [gametype "20,W,10,10,N2,0"] {PLAIN} 2-0',
        f'[Event\n"wrapped by a mail program"]\n{PLAIN}',
        f"Club night, 12-10-2026\n\n{PLAIN} *\n\n-- \nAda\n020 555 1234\n12-10-2026",
        '\xa0\xa0[White\xa0"Ada"]\n\n    1.\xa032-28 19-23\n    2.\xa028x19 14x23\n    *\nThanks!',
        '> [White "Ada"]\n>\n> 1. 32-28 19-23\n> 2. 28x19 14x23',
    ],
)
def test_records_as_people_have_them(text):
    assert good(text).turns == MOVES


def test_tags_and_comments_are_kept():
    record = good('[White "Ada "Ace" L"]\n[Site "C:\\"]\n{First} 1. 32-28 {two\nlines} 1-0')
    assert record.tags == {"White": 'Ada "Ace" L', "Site": "C:\\", "Result": "2-0"}
    assert record.remarks == ((0, "First"), (1, "two lines"))


@pytest.mark.parametrize("setup", ['[FEN "B:W32:B19"]', '/FEN "B:W32:B19"/'])
def test_a_game_that_is_set_up_may_start_at_any_number(setup):
    assert str(good(f"{setup}\n35... 19-23 36. 32-27", "draughts").final()) == "B:W27:B23"


def test_an_error_names_the_game_line_move_and_reason_and_reading_goes_on():
    first, error, last = read(
        f'{PLAIN} *\n[White "Ada"]\n[Black "Bob"]\n[GameType "20"]\n'
        f'1. 32-28 19-23\n2. 31-27 what\n[White "Cy"]\n{PLAIN}'
    )
    assert str(error) == "Game 2 (Ada v Bob), line 6, at `2. 31-27`: You must capture: `28x19`."
    assert first.turns == last.turns == MOVES


@pytest.mark.parametrize("sign", "{(")
def test_what_is_never_closed_spoils_one_game_only(sign):
    error, record = read(f'[Round "1"]\n1. 32-28 {sign} oops\n\n[Round "2"]\n{PLAIN}')
    assert (error.line, record.turns) == (2, MOVES)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "no record here"),
        ("Dear Ada,\nhello.", "no record here"),
        ("1. 32-28 19-2e", "not a move"),
        ("1. 22-18 11-15", "--game"),
        ("2. 33-29 17-22", "Move 1 is numbered 2"),
        ("1. 32-28 20-25 3. 31-27", "Move 2 is numbered 3"),
        ('[GameType "30"]', "game types played here"),
        ('[Rules "draughts/3"]', "draughts/1 and draughts/2"),
        ('[FEN "W:W55:B1"]', "no square 55"),
        ('[FEN "W:W23:B28"]\n[Result "0-2"]\n23x32', "it is 2-0: Black has no pieces left"),
        ('[Rules "draughts/1"]\n[Result "0-2"]\n32-28 2-0', "the moves end with 2-0"),
        (SHUFFLE + "2-0", "it is 1-1"),
        (TWO_WAYS, "give the path"),
        (SHUFFLE + "50-44 1-6 44-50 6-1 " * 1250, "5,000 turns at most"),
        ("1. 32-28 {" + ("a" * 1000 + "\n") * 1000, "1,000,000 characters at most"),
        ("a" * 100_001, "100,000 characters at most"),
        ("".join(f'[Tag{number} ""]\n' for number in range(201)), "200 tags at most"),
    ],
    ids=lambda text: text[:30],
)
def test_refusals(text, told):
    assert told in str(bad(text))


def test_another_programs_slips_are_remarked_on():
    record = good('[Result "0-1"]\n1. 32-28 20-25 3. 31-27 1-0')
    assert record.tags["Result"] == "0-2"
    assert [after for after, _ in record.remarks] == [2, 3]


def test_the_game_given_serves_only_records_that_name_none():
    named, unnamed = read(f'[GameType "20"]\n{PLAIN} *\n1. 11-15 23-19', "checkers")
    assert (named.start.game.name, unnamed.start.game.name) == ("draughts", "english")


@pytest.mark.parametrize(
    ("reply", "capture"), [("9-13", "1x12x26x48x34x45"), ("42-47", "1x18x4x15x29x45")]
)
def test_later_moves_settle_an_ambiguous_capture(reply, capture):
    assert good(TWO_WAYS + reply).turns == (capture, reply)


def test_play_may_go_on_past_a_draw_that_nobody_claimed():
    record = good(SHUFFLE + "50-44 2-0")
    assert str(record.final()) == "B:W36,K44:BK1,15"


def test_games_come_out_before_the_file_ends():
    endless = itertools.cycle([f"{PLAIN} *"])
    assert [record.turns for record in itertools.islice(read_records(endless), 3)] == [MOVES] * 3


@pytest.mark.parametrize(
    "sample",
    [
        f'[GameType "20"]\n[Result "2-0"]\n{PLAIN} {{a}} (3. 37-32) 2-0\n{TWO_WAYS} 9-13',
        '[Game "chebache"]\n[DiceHash "a"]\n1W: [5 2]; 2/7, 8\\6\n2B: [2 1]; S/2, S/1 {a}\n*',
    ],
)
def test_damage_raises_only_our_own_errors(sample):
    chance = random.Random(1)
    kinds = set()
    for _ in range(rounds(500, 1500)):
        signs = list(sample)
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(signs))
            signs[at : at + chance.randint(0, 3)] = chance.choice([*sample, *"\0\ud800٣²İſ/%"])
        kinds |= {type(found) for found in read("".join(signs))}
    assert kinds == {Record, RecordError}


@pytest.mark.parametrize("moves", ["1. 32-28 19-23", "1W: [5 2] 2/7 8-6\n2B: [2 1] S/2 S/1"])
def test_paragraphs_may_follow_a_list_with_no_result(moves):
    text = f'{moves}\n\nKind regards,\nAda, 12 High Street\n\n[White "Bob"]\n1. 31-27'
    assert [len(record.turns) for record in read_records([text])] == [2, 1]


@pytest.mark.parametrize("rest", ["2. 28x19 14x23", "0-2"])
def test_a_paragraph_never_cuts_a_game_short(rest):
    [error] = read_records([f"1. 32-28 19-23\n\nA quiet line.\n\n{rest}"])
    assert (error.line, error.move) == (3, "A quiet line.")
