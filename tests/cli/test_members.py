"""`tivit members`, with a list as people save it."""

import pytest
from click.testing import CliRunner

from bot.cli import main

CLEAN = "name,address,language,rating\nRenée de Wit,renee@x.org,nl,1850\nBob,bob@x.org,,\n"
EXPORTED = [
    "name,address,language,rating draughts,status",
    "Bob,bob@x.org,en,,",
    "Renée de Wit,renee@x.org,nl,1850,",
]


@pytest.fixture
def tivit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, contents=b"", **options):
        (tmp_path / "list.csv").write_bytes(contents)
        return CliRunner().invoke(main, command, catch_exceptions=False, **options)

    return run


def exported(tivit):
    return tivit("members export").stdout_bytes.decode("utf-8-sig").splitlines()


@pytest.mark.parametrize(
    "contents",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.partition("\n")[2].encode(),
        "sep=;\nLeden 2027;;\n\nVoornaam;Tussenvoegsel;Achternaam;Adres;E-mail;Taal;Rating\n"
        "Renée;de;Wit;Dam 1; Renee@X.org ;Nederlands;1.850\n;;;\nBob;;;;bob@x.org;;-\n".encode(),
        'Prénom,Nom,Courriel,Langue,Cote\nRenée,de Wit,R <renee@x.org>,nl-BE,"1 850,0"\n'
        "Bob,,mailto:bob@x.org".encode(),
        "Фамилия;Имя;Почта;Язык;Рейтинг\nde Wit;Renée;renee@x.org;nl;1850\n;Bob;bob@x.org".encode(),
    ],
)
def test_a_list_is_read_as_it_was_saved(tivit, contents):
    assert tivit("members import list.csv --yes", contents).exit_code == 0
    assert exported(tivit) == EXPORTED


def test_nothing_is_added_before_a_yes_or_twice(tivit):
    for options in ("--dry-run", ""):
        shown = tivit(f"members import list.csv {options}", CLEAN.encode(), input="n\n")
        assert "renee@x.org" in shown.output
        assert len(exported(tivit)) == 1
    tivit("members import list.csv", CLEAN.encode(), input="y\n")
    assert "2 already there" in tivit("members import list.csv", CLEAN.encode()).output
    assert exported(tivit) == EXPORTED
    assert len(tivit("log").output.splitlines()) == 2
    assert "2 members" in tivit("announce Hello").output


def test_each_bad_row_is_named_and_the_rest_are_added(tivit):
    bad = ["Cy,,,", "Di,di at x.org", ",ed@x.org", "Fay,fay@x.org,klingon", "Gus,gus@x.org,,18500"]
    bad += ["Hal,bob@x.org", "Bob,other@x.org", "Smith,Jo,jo@x.org,en,1500"]
    result = tivit("members import list.csv -y", (CLEAN + "\n".join(bad)).encode())
    named = [line.split()[0] for line in result.output.splitlines() if "  bad  " in line]
    assert (result.exit_code, named) == (1, [str(line) for line in range(4, 12)])
    assert exported(tivit) == EXPORTED


def test_another_encoding_has_to_be_named(tivit):
    assert "--encoding" in tivit("members import list.csv -y", CLEAN.encode("cp1252")).output
    tivit("members import list.csv -y --encoding cp1252", CLEAN.encode("cp1252"))
    assert exported(tivit) == EXPORTED


@pytest.mark.parametrize(
    ("headings", "cells", "name"),
    [
        ("Voornaam;Naam", "Jan;Jansen", "Jan Jansen"),
        ("Voornaam;Naam", "Jan;Jan Jansen", "Jan Jansen"),
        ("Surname;Name", "Ann;Anna", "Anna Ann"),
        ("Voorletters;Tussenv.;Achternaam", "T.;de;Wit", "T. de Wit"),
        ("Naam;Voorvoegsel;Voorletters", "Wit;de;T.", "T. de Wit"),
        ("Voorletters;Roepnaam;Achternaam", "A.;Ton;Wit", "Ton Wit"),
    ],
)
def test_no_part_of_a_name_is_lost(tivit, headings, cells, name):
    contents = f"{headings};Email 1;Email 2;Sterkte\n{cells};t@x.org;;1200".encode()
    assert "not read: Email 2, Sterkte." in tivit("members import list.csv -y", contents).output
    assert exported(tivit)[1].startswith(f"{name},t@x.org")


def test_an_open_quotation_mark_is_named_as_the_cause(tivit):
    done = tivit("members import list.csv -y", b'name,email\n"Ann,a@x.org\nBob,b@x.org\n')
    assert (done.exit_code, "quotation mark" in done.output) == (1, True)
