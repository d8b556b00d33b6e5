"""Which commands the parser finds in a text."""

import pytest

import engine
from bot.commands import COMMANDS
from bot.commands.parsing import parser
from bot.views.reader import Reader
from tests.engine.sentences import refused
from tests.support.parsing import parse

LONG_SAY = "say Thanks for the game last week, I really enjoyed that ending"
LONG_IF = "if 19-23 then 28x19, if 14x23 then 37-32, if 10-14 then 41-37"
GAMES = [engine.find_game(name) for name in engine.GAMES]


@pytest.mark.parametrize(
    "command", [each for each in COMMANDS.values() if each.example], ids=lambda each: each.name
)
def test_each_example_is_read_as_its_command(command):
    for typed in (example := Reader().write(command.example), f"  {example.upper()} "):
        (instruction,) = parse(typed, GAMES).instructions
        assert instruction.command is command


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Challenge accepted!\n32-28", ["move"]),
        ("Yes!\n32-28\nsay Your go", ["move", "say"]),
        ("32-28, draw?", ["move", "draw"]),
        ("Draw me a picture", []),
        ("draw?", []),
        ("Hi,\nthat was close.\nName of sender withheld", []),
        ("If you like we can stop", []),
        ("Move: 32-28\n32-28", ["move"]),
        ("game 12\nresign.", ["resign"]),
        ("Resign...", []),
        ("Name the day!", []),
        (f"{LONG_SAY} :)\n32-28", ["move", "say"]),
        (f"32-28\n{LONG_SAY}\nif 19-23 then 28x19", ["move", "if", "say"]),
        (f"{LONG_SAY}\nand the one before it", ["say"]),
        (f"{LONG_IF}\nif 17-21 then 31-26", ["if", "if"]),
        (f"{LONG_IF},\nif 17-21 then\n31-26", ["if"]),
        ("S-1\nS-1\n\n2-3\n10-11\n2^4", ["move"]),
        ("с3-d4", ["move"]),
        ("３２－２８", ["move"]),
    ],
)
def test_prose_is_not_a_command(text, names):
    assert [each.command.name for each in parse(text, GAMES).instructions] == names


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("I will never\nresign.", "line-doubtful"),
        ("What if I play\n32-28\nwould that be legal?", "line-doubtful"),
        (f"{LONG_SAY}\n32-28", "line-doubtful"),
        ("S-6 S-4\nmaybe 2^8", "move-partly-read"),
        ("S-6 S-4\n\nand I jump 2 ^ 8 as well", "move-partly-read"),
        ("S-6 S-4\nhop 2-8", "move-partly-read"),
        ("S-6 S-4\n2⁸", "move-partly-read"),
        ("32-28\nboard 2", "several-games"),
        ("game 1 32-28\ngame 2 31-27", "several-moves"),
        ("stop\nlearn chebache", "send-by-itself"),
    ],
)
def test_doubt_is_refused(text, reason):
    with pytest.raises(parser.RefusalError, match=reason):
        parse(text, GAMES)


@pytest.mark.parametrize(
    ("subject", "text", "names"),
    [
        ("Resign", "How do I do it, if I ever want to?", []),
        ("Resign", "", ["resign"]),
        ("32-28", "say Good luck", ["move", "say"]),
        ("challenge chebache computer", "Hello there", ["challenge"]),
    ],
)
def test_a_command_in_the_subject(subject, text, names):
    assert [each.command.name for each in parse(text, GAMES, subject).instructions] == names


def test_times_two_is_not_taken_for_a_further_step():
    with refused("chebache-text-times", engine.UnreadableMoveError):
        engine.position("chebache").read("S-1 x2 8-9 8-9", (1, 1))
