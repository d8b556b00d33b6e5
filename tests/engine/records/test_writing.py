import pytest

import engine
from engine.records import Record, read_records, write_record, write_turns
from tests.engine.draughts.playing import VARIANTS, random_game

START = engine.position("draughts")


def test_a_whole_file():
    tags = {"White": "Ada", "Black": "Bob", "Result": "0-2"}
    remarks = ((1, "A draw is offered."), (3, "White resigns."))
    assert write_record(Record(START, ("32-28", "19-23", "28x19"), tags, remarks)) == (
        '[White "Ada"]\n[Black "Bob"]\n[Result "0-2"]\n[GameType "20"]\n[Rules "draughts/2"]\n\n'
        "1. 32-28\n{A draw is offered.}\n1... 19-23\n2. 28x19\n{White resigns.}\n*\n"
    )


@pytest.mark.parametrize(
    ("game", "fen", "turns", "text"),
    [
        ("draughts", None, "", ""),
        ("draughts", None, "32-28 19-23 28x19", "1. 32-28 19-23\n2. 28x19"),
        ("draughts", "B:W32:B19", "19-23 32-27 23-28", "1... 19-23\n2. 32-27 23-28"),
        ("english", None, "11-15 23-19 8-11", "1. 11-15 23-19\n2. 8-11"),
    ],
)
def test_one_numbered_move_a_line(game, fen, turns, text):
    assert write_turns(engine.position(game, fen), turns.split()) == text


@pytest.mark.parametrize(
    ("text", "in_tag", "in_comment"),
    [
        ('a"] [Result "2-0', None, None),
        ("back\\slash\\", None, None),
        ("Ζωή “Ж” %;*", None, None),
        ("} 31-27 {", None, ") 31-27 ("),
        ('a\n[Event "b"]\u2028c', 'a [Event "b"] c', 'a [Event "b"] c'),
        ("a”] [Result “2-0", None, None),
        ("long " * 2000 + "end", None, None),
    ],
    ids=lambda text: text and text[:20],
)
def test_users_text_stays_text(text, in_tag, in_comment):
    record = Record(START, ("32-28",), {"White": text, "Result": "*"}, ((1, text),))
    [back] = read_records(write_record(record).splitlines())
    assert (back.turns, back.tags["Result"]) == (("32-28",), "*")
    assert back.tags["White"] == (in_tag or text)
    assert back.remarks == ((1, in_comment or text),)


@pytest.mark.parametrize("name", VARIANTS)
def test_games_read_back(name):
    for seed in range(10):
        played = list(random_game(name, seed))[seed:]
        final = played[-1][0].play(played[-1][1])
        turns = tuple(position.write(move) for position, move in played)
        result = final.game.score(final.outcome().winner)
        text = write_record(Record(played[0][0], turns, {"Result": result}))
        [back] = read_records([text])
        assert list(back.replay()) == played
        assert back.final() == final
        assert write_record(back) == text


def test_py_draughts_reads_what_is_written():
    peer = pytest.importorskip("draughts", reason="py-draughts is not installed")
    for seed in range(10):
        turns = tuple(position.write(move) for position, move in random_game("draughts", seed))
        record = Record(START, turns, {"White": "Ζωή", "Result": "*"}, ((2, "Not 31-27."),))
        fen = peer.StandardBoard.from_pdn(write_record(record)).fen.split('"')[1]
        assert START.game.position(fen) == record.final()
