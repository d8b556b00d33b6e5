"""Records of the variants, as lidraughts and the Italian federation write them."""

import os
from pathlib import Path

import pytest

from engine.records import RecordError, read_records, write_record
from tests.engine.records.test_reading import bad, good
from tests.engine.sentences import says

ITALIAN = """[Dati "Torneo sociale"]
[Anno "2021"]
[Bianco "ROSSI Anna"]
[Nero "VERDI Bruno"]
[Risultato "1/2-1/2"]
[Apertura "0012"]

1. 22-18 10-14 2. 23-20  5-10 {Pari} 1/2-1/2
"""


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ('[GameType "40"] 1. 32-28 19-23', "frisian"),
        ('[GameType "97"] [FEN "W:W46,47,48,49,50:B1,2,3,4,5"] 1. 48-43', "frysk"),
        ('[GameType "97"] [FEN "?"] 1. 48-43', "frysk"),
        ('[GameType "98"] 1. 32-28', "antidraughts"),
        ('[GameType "96"] 1. 32-28', "breakthrough"),
        ('[GameType "99"] [FEN "B:W31:B19:H0:F7"] 7... 19-23', "draughts"),
        ('[GameType "22,W,8,8,N2,1"] 1. 21-17', "italian"),
        ('[GameType "24"] 1. 10-14', "spanish"),
        ('[GameType "28,W,8,8,N1,1"] 1. 10-14', "spanish"),
        ('[GameType "23"] 1. 11-15', "pool"),
        ('[GameType "23,W,8,8,A0,0"] 1. c3-d4', "pool"),
        ('[Variant "Frysk!"] 1. 48-43', "frysk"),
        ('[Variant "American Pool Checkers"] 1. 11-15', "pool"),
        ('[Variant "Portuguese"] 1. 10-14', "spanish"),
        ('[Variant "Dama italiana"] 1. 21-17', "italian"),
        ('[Bianco "Anna"] [Nero "Bruno"] 1. 32-28', "draughts"),
    ],
)
def test_a_variant_is_known_by_its_tags_and_written_back(text, game):
    record = good(text)
    again = good(write_record(record))
    assert (record.start.game.name, again.start, again.turns) == (game, record.start, record.turns)


def test_italian_tags_get_their_english_names():
    record = good(ITALIAN)
    assert record.start.game.name == "italian"
    assert record.tags == {
        "Event": "Torneo sociale",
        "Date": "2021.??.??",
        "White": "ROSSI Anna",
        "Black": "VERDI Bruno",
        "Result": "1/2-1/2",
        "Opening": "0012",
    }


def test_an_italian_tag_never_replaces_another():
    tags = good(f'[Event "Coppa"] [Data "2021.05.02"]\n{ITALIAN}').tags
    assert [tags[name] for name in ("Event", "Dati")] == ["Coppa", "Torneo sociale"]
    assert [tags[name] for name in ("Date", "Anno")] == ["2021.05.02", "2021"]


def test_a_fault_names_the_players_of_italian_tags():
    assert "ROSSI Anna v VERDI Bruno" in str(bad(ITALIAN.replace("23-20", "23-16")))


def test_a_variant_is_never_guessed_but_is_pointed_out():
    error = bad("1. 48-43 5-10")
    assert says(error.cause, "records-fits-other-game")
    assert "frysk" in str(error)


def test_a_record_cannot_go_on_past_the_first_king():
    assert says(bad('[GameType "96"] [FEN "W:W6:B20"] 1. 6-1 20-25').cause, "game-over")


@pytest.mark.skipif(
    "TIVIT_RECORDS" not in os.environ, reason="TIVIT_RECORDS names no folder of real files"
)
def test_real_files_replay():
    """They are not ours to distribute. Each lies in a folder that has the name of its game."""
    files = list(Path(os.environ["TIVIT_RECORDS"]).glob("*/*.pdn"))
    assert files
    for file in files:
        for found in read_records([file.read_text("utf-8")]):
            if isinstance(found, RecordError):
                assert says(found.cause, "draughts-ambiguous"), f"{file}: {found}"
            else:
                assert found.start.game.name == file.parent.name
                assert good(write_record(found)).turns == found.turns
