import pytest

import engine
from engine import Outcome, Termination
from engine.records import Record, read_records, write_record
from tests.engine.draughts.playing import after
from tests.engine.draughts.test_draws import dawdle
from tests.engine.sentences import says
from tests.support.rounds import rounds

ON_THE_DIAGONAL = "W:WK1,K2,K6:BK46"
FIVE_MOVES = "1-7 46-41 2-8 41-46 6-11 46-5 7-1 5-46 8-3 46-5"


def position(text, edition=2):
    return engine.position("draughts", text, f"draughts/{edition}")


def turns_left(start):
    ends = (dawdle(start, seed, men_too=True) for seed in range(rounds(40, 300)))
    return max(end[0] for end in ends if end and end[1].winner is None)


def test_an_edition_is_found_by_its_name_and_none_is_the_newest():
    assert engine.find_game("draughts").rules == "draughts/2"
    assert engine.find_game("Draughts", "draughts/1").rules == "draughts/1"
    assert engine.find_game("chebache-basic", "chebache/1") is engine.find_game("chebache-basic")
    assert position(None, 1) == position(None, 2)
    for rules in ("draughts/3", "english/1"):
        with pytest.raises(engine.UnknownGameError, match="Its editions: draughts/2, draughts/1"):
            engine.position("draughts", rules=rules)


def test_a_lone_king_on_the_long_diagonal_draws_in_five_and_not_in_sixteen():
    assert not after(position(ON_THE_DIAGONAL), FIVE_MOVES.rpartition(" ")[0]).outcome()
    drawn = after(position(ON_THE_DIAGONAL), FIVE_MOVES)
    assert drawn.outcome() == Outcome(None, Termination.SINCE_LONG_DIAGONAL, 5)
    assert not after(position(ON_THE_DIAGONAL, 1), FIVE_MOVES).outcome()
    assert turns_left(position(ON_THE_DIAGONAL, 1)) == 32


def test_the_five_moves_run_on_when_the_king_leaves_the_diagonal():
    assert turns_left(position(ON_THE_DIAGONAL)) == 10


def test_the_five_moves_begin_only_when_the_king_is_alone_there():
    shared = after(position("W:WK1,K2,K46:BK5"), "1-7")
    assert shared.ages == (0, 2, 0)
    assert after(position("W:WK1,K2,K46:BK4"), "1-7 4-10").ages == (0, 3, 0)
    assert after(position("W:WK1,K2,K6:BK4"), "1-7 4-10").ages == (0, 3, 1)


def test_the_diagonal_does_not_lengthen_the_sixteen():
    assert turns_left(position(f"{ON_THE_DIAGONAL}||0 30 1")) == 3


@pytest.mark.parametrize(("age", "left"), [(2, 30), (28, 4)])
@pytest.mark.parametrize("white", ["K49,K50,9", "49,50,K9"])
def test_a_capture_neither_restarts_nor_shortens_the_sixteen(white, age, left):
    assert turns_left(after(position(f"B:W{white}:BK4||0 {age} 0"), "4x13")) == left


def test_in_the_first_edition_a_capture_starts_the_five():
    assert turns_left(after(position("B:WK49,K50,9:BK4||0 28", 1), "4x13")) == 10


def test_the_diagonal_counts_after_a_capture_too():
    assert turns_left(after(position("B:WK49,K50,9:BK3||0 2 0"), "3x14")) == 10


@pytest.mark.parametrize(
    ("snapshot", "ages"),
    [
        (f"{ON_THE_DIAGONAL}|1-7 5-46|0 9", (0, 9, 1)),
        ("W:WK1,K2:BK46||4 0", (4, 0, 0)),
        ("W:WK1,K2:BK46,K47|7-1 5-46|", ()),
    ],
)
def test_a_snapshot_of_the_first_edition_is_read_by_both(snapshot, ages):
    assert position(snapshot, 1).snapshot() == snapshot
    assert engine.position("draughts", snapshot).ages == ages


@pytest.mark.parametrize(
    ("tag", "result", "rules"),
    [
        ('[Rules "draughts/1"]', "1-1", "draughts/1"),
        ('[Rules "draughts/1"]', "2-0", "draughts/1"),
        ('[Rules "draughts/2"]', "1-1", "draughts/2"),
        ("", "1-1", "draughts/2"),
        ("", "2-0", "draughts/1"),
        ('[Rules "FMJD"]', "2-0", "draughts/1"),
    ],
)
def test_a_record_has_its_stated_edition_or_the_newest_that_fits(tag, result, rules):
    [record] = read_records([tag, f'[FEN "{ON_THE_DIAGONAL}"]', FIVE_MOVES, result])
    assert record.start.game.rules == rules
    [back] = read_records([write_record(record)])
    assert isinstance(back, Record)
    assert back.start.game.rules == rules


def test_a_stated_edition_is_held_to():
    [error] = read_records([f'[Rules "draughts/2"] [FEN "{ON_THE_DIAGONAL}"]', FIVE_MOVES, "2-0"])
    assert says(error.cause, "records-wrong-result", score="1-1")
