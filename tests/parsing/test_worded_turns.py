"""A Chebache turn in words is a move, and a sentence with such words in it is not."""

import pytest

from bot.commands.arguments import notation
from bot.commands.parsing import parser
from bot.commands.parsing.syntax import Syntax
from bot.locales import vocabulary
from bot.referee.context import RefusalError
from engine import find_game
from engine.registry import games


def parsed(text, language="en"):
    return parser.parse(text, Syntax(list(games()), vocabulary(language)))


def moves(text, language="en"):
    try:
        found = parsed(text, language).instructions
    except RefusalError:
        return []
    return [each.call.arguments["move"] for each in found if each.call.command == "move"]


@pytest.mark.parametrize(
    ("language", "text", "meant"),
    [
        ("en", "Start to 2 and start to 1", "S-2, S-1"),
        ("en", "Hi Bob,\n\nFrom Start to 2, and from 8 back to 7.\n\nAnn", "S-2, 8-7"),
        ("en", "2 to 7 and 8 to 6", "2-7, 8-6"),
        ("en", "2 to 7\n8 to 6", "2-7 8-6"),
        ("en", "Start to 2 and\nstart to 1", "S-2 S-1"),
        ("en", "S-2 and S-1", "S-2, S-1"),
        ("en", "S-2, S-1\nthen jump 2 to 4", "S-2, S-1 2^4"),
        ("en", "the King from Start to 5, a man from 16 to Finish!", "K(S-5), 1(16-F)"),
        ("en", "two men from 2 to 5 and 2 men from 8 to 11", "2(2-5), 2(8-11)"),
        ("en", "2 to 3, 2 to 5, then jump two men from 2 to 6", "2-3, 2-5, 2(2^6)"),
        ("en", "Start to 2 and then to 3", "S-2-3"),
        ("en", "move 2 to 9", "2-9"),
        ("en", "game 12 Start to 3", "S-3"),
        ("en", "Start to 2 and start to 1, draw?", "S-2, S-1"),
        ("nl", "Van Start naar 2 en van start naar 1", "S-2, S-1"),
        ("nl", "koning van 4 naar 10, daarna 16 naar de Finish", "K(4-10), 16-F"),
        ("fr", "Du Départ à 2 et du depart a 1", "S-2, S-1"),
        ("fr", "Départ vers 2 et départ en 1", "S-2, S-1"),
        ("fr", "le Roi de la case 4 à la case 10, puis de 16 à l’Arrivée", "K(4-10), 16-F"),
        ("ru", "Со Старта на 2 и со старта на 1", "S-2, S-1"),
        (
            "ru",
            "королем с 4 на 10, затем с поля 16 на финиш, прыжок с 4 на 6",
            "K(4-10), 16-F, 4^6",
        ),
    ],
)
def test_a_turn_in_words(language, text, meant):
    assert moves(text, language) == [meant]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "9 to 5"),
        ("en", "from 2 to 4"),
        ("en", "From start to finish"),
        ("en", "Start to 2 and start to 1?"),
        ("en", "Why not start to 2 and start to 1"),
        ("en", "Start to 2 and start to 1 would have been better"),
        ("en", "I am in from 2 to 4 and from 8 to 10"),
        ("en", "say start to 2 and start to 1"),
        ("en", "Start to 2 or start to 1"),
        ("en", "Start to 2 and start to 1\nand jump over 3 as well"),
        (
            "en",
            "I thought for a long time, last turn, on whether to play\nstart to 2 and start to 1",
        ),
        ("nl", "van 9 naar 5"),
        ("fr", "de 9 à 17"),
        ("ru", "с 9 до 17"),
    ],
)
def test_prose_is_no_turn(language, text):
    assert moves(text, language) == []


def test_a_draughts_game_has_no_turns_in_words():
    syntax = Syntax([find_game("draughts")], vocabulary("en"))
    assert parser.parse("a man from 12 to 17", syntax).instructions == []


def test_a_correction_in_words_is_noticed():
    assert parsed("S-2 S-1\nSorry, I mean start to 3").mentioned_moves == ["S-3"]


def test_words_serve_in_a_preview_and_in_a_slash_command():
    assert parsed("try king 4 to 10").instructions[0].call.arguments == {"move": "K(4-10)"}
    assert notation("Start naar 2 en 8 naar 7", vocabulary("nl")) == "S-2, 8-7"
    assert notation("[2 1]; 2/3, 8\\6", vocabulary("nl")) == "[2 1]; 2/3, 8\\6"
