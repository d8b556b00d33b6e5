"""Variations and move strengths, from reading to writing."""

from random import Random

import pytest

import engine
from engine.records import Record, Variation, read_with_positions, tokens, write_record
from tests.engine.records.test_reading import PLAIN, bad, good, read
from tests.support.rounds import rounds

EXCHANGE = ("19-23", "28x19", "14x23")


def test_strengths_stay_with_their_turns():
    record = good("1. 32-28! $1 19-23(?) 2. 28x19*?! 14x23 !!\n$140 3. 37-32")
    marks = ((1, "!"), (1, "$1"), (2, "(?)"), (3, "?!"), (4, "!!"), (4, "$140"))
    assert record.strengths == marks
    assert "1. 32-28! $1 19-23(?)\n2. 28x19?! 14x23!! $140\n" in write_record(record)


@pytest.mark.parametrize(
    "text",
    [
        "1. 32-28 18-22 (1... 19-23 2. 28x19 14x23)",
        "1. 32-28 18-22(19-23 28x19 14x23 *)",
        "1. 32-28 18-22 (\n19-23 ; a note\n\n7. 28:19 1423\n)",
        "1. 32-28 (1... 19-23 2. 28x19 14x23) 18-22",
    ],
)
def test_a_variation_as_people_write_it(text):
    record = good(text)
    assert (record.variations, record.remarks) == ((Variation(2, EXCHANGE),), ())


def test_a_variation_has_notes_of_its_own():
    record = good("1. 32-28 18-22 ({Or )} 19-23! 28x19 14x23 (13x24? {weak}) 1-1) 2. 37-32")
    inner = Variation(3, ("13x24",), ((1, "weak"),), ((1, "?"),))
    remarks = ((0, "Or )"), (3, "1-1"))
    assert record.variations == (Variation(2, EXCHANGE, remarks, ((1, "!"),), (inner,)),)
    assert (record.remarks, record.strengths) == ((), ())


@pytest.mark.parametrize(
    "text",
    ["(19-23 31-27)", "(see game 4)", "()", "(19-23 1-1 28x19)", '(19-23 [Event "x"] 28x19)'],
)
def test_what_cannot_be_played_is_kept_as_a_comment(text):
    record = good(f"1. 32-28 18-22 {text} 2. 37-32")
    assert (len(record.turns), record.variations, record.remarks) == (3, (), ((2, text),))


def test_variations_are_written_in_the_numbers_of_their_game():
    set_up = good('[FEN "B:W32:B19"]\n35... 19-23 36. 32-27 (36. 32-28)', "draughts")
    assert "2. 32-27\n(2. 32-28)" in write_record(set_up)
    lettered = good("1. c3-d4 (1. c3-b4 f6-e5 (f6-g5))", "english")
    assert "1. 11-15\n(1. 11-16 22-18 (1... 22-17))" in write_record(lettered)


def test_chebache_keeps_its_own_brackets_apart():
    text = "1W: [3 3]; 4(S/3)?! $6 (1W: [5 2]; 2/7, 8\\6! 2B: [2 1] S/2 S/1) *"
    record = good(text, "chebache")
    assert record.strengths == ((1, "?!"), (1, "$6"))
    turns = ("[5 2]; 2/7, 8\\6", "[2 1]; S/2, S/1")
    assert record.variations == (Variation(1, turns, strengths=((1, "!"),)),)


@pytest.mark.parametrize("text", ["(32-28 " * 41 + ")" * 41, "(31-27)" * 5001])
def test_too_many_variations_are_refused(text):
    assert "5,000 variations at most" in str(bad(f"1. 32-28 {text}"))


def random_line(position, chance, depth):
    turns, positions = [], [position]
    for _ in range(chance.randint(1, 14)):
        roll = tuple(chance.randint(1, 6) for _ in range(position.game.dice))
        if not (legal := position.turns(roll)):
            break
        turn = chance.choice(legal)
        turns.append(position.write(turn))
        positions.append(position := position.play(turn))

    def some():
        return sorted(chance.choices(range(1, len(turns) + 1), k=chance.randint(0, 2)))

    remarks = tuple((at - chance.randrange(2), "a (b") for at in some()[:1])
    strengths = tuple((at, chance.choice(["!", "??", "(!?)", "$14"])) for at in some())
    variations = tuple(
        Variation(at, *random_line(positions[at - 1], chance, depth - 1))
        for at in (some() if depth else ())
    )
    return tuple(turns), remarks, strengths, variations


@pytest.mark.parametrize("game", engine.GAMES)
def test_annotated_games_read_back(game):
    start, chance = engine.position(game), Random(1)
    for _ in range(rounds(6, 40)):
        turns, *notes = random_line(start, chance, 2)
        text = write_record(Record(start, turns, {}, *notes))
        [(back, positions)] = read_with_positions(text.splitlines())
        assert (back.turns, *back[3:]) == (turns, *notes), text
        assert positions == list(back.positions())


def test_the_short_cut_for_plain_lines_changes_nothing(monkeypatch):
    chance = Random(1)
    extra = ["\n", "\n", "\n\n", ".", "2.", "1-1", "x", "{", "}", "!", "(", ")", "Hello", "3-7"]
    texts = []
    for _ in range(rounds(500, 3000)):
        words = f"{PLAIN} 3. 37-32 10-14".replace(" 2.", "\n2.").split(" ")
        for word in chance.choices(extra, k=3):
            words.insert(chance.randrange(len(words) + 1), word)
        texts.append('[GameType "20"]\n' + " ".join(words))

    def results():
        return [[it if isinstance(it, Record) else str(it) for it in read(text)] for text in texts]

    quick = results()
    monkeypatch.setattr(tokens, "plain_words", frozenset)
    assert results() == quick
