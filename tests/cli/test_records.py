"""The shell commands for records."""

import random
import re
from io import BytesIO
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

import engine
from bot.cli import main
from engine.dice import Dice
from engine.records import dice_tags, write_record, write_turns
from tests.archive.test_preparing import shell
from tests.engine.records.test_replaced_dice import rolled_with

SOUND = '[White "Émile"]\n[Black "Bob"]\n[Result "0-2"]\n1. 32-28 19-23 2. 28x19 14x23 *\n\n'
FAULTY = '[White "Cat"]\n[Black "Dan"]\n1. 32-28 19-23 2. 31-27 *\n\n'
FINAL = str(engine.position("draughts", "W:W31,33-50:B1-13,15-18,20,23"))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def tivit(*words):
    return CliRunner().invoke(main, words, catch_exceptions=False)


def saved(text, name="games.pdn", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return name


def test_verify_gives_a_line_to_each_game_and_goes_on_after_a_bad_one():
    done = tivit("verify", saved(FAULTY + SOUND), "missing.pdn", saved(SOUND, "more.pdn"))
    bad, good, missing, more = done.output.splitlines()
    assert done.exit_code == 1
    assert bad.startswith("FAILED games.pdn: Game 1 (Cat v Dan), line 3, at `2. 31-27`: You must")
    assert good == f"ok games.pdn: Game 2 (Émile v Bob): draughts, 4 turns, 0-2: {FINAL}"
    assert missing.startswith("FAILED missing.pdn: It cannot be read")
    assert more.endswith(FINAL)
    assert tivit("verify", "more.pdn").exit_code == 0


def test_a_file_with_no_game_fails():
    assert tivit("verify", saved("")).exit_code == 1


def test_the_game_can_be_named():
    name = saved("1. c3-d4 f6-g5")
    assert "--game" in tivit("verify", name).output
    assert "english, 2 turns" in tivit("verify", name, "--game", "Checkers").output
    assert "no game called chess" in tivit("verify", name, "--game", "chess").output


@pytest.mark.parametrize("command", ["verify", "import"])
def test_another_encoding_is_never_guessed(command):
    encoding = "cp1252"
    name = saved(SOUND, encoding=encoding)
    done = tivit(command, name)
    assert done.exit_code == 1
    assert "not in UTF-8" in done.output
    assert "--encoding" in done.output
    done = tivit(command, name, "--encoding", encoding)
    assert "Émile" in (done if command == "verify" else tivit("export")).output
    assert "no text encoding" in tivit(command, name, "--encoding", "hex").output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("option", [(), ("--encoding", "utf-16"), ("--encoding", "cp1252")])
def test_a_byte_order_mark_names_the_encoding(encoding, option):
    name = saved("\ufeff" + SOUND.replace("\n", "\r\n") * 200, encoding=encoding)
    done = tivit("verify", name, *option)
    assert (done.exit_code, done.output.count("(Émile v Bob): draughts, 4 turns")) == (0, 200)


def test_standard_input_is_read_likewise():
    done = CliRunner().invoke(main, ["verify", "-"], input=SOUND.encode("utf-16"))
    assert done.output == f"ok -: Game 1 (Émile v Bob): draughts, 4 turns, 0-2: {FINAL}\n"


def test_a_record_that_could_be_either_game_is_not_imported():
    name = saved('[FEN "W:WK14,22:BK27,12."]')
    done = tivit("import", name)
    assert (done.exit_code, done.stdout) == (1, "Added 0 games; 0 already there; 1 refused.\n")
    assert "could be draughts or english. Say which with --game." in done.stderr
    assert "Added 1 game" in tivit("import", name, "--game", "english").stdout
    assert '[GameType "21"]' in tivit("export").stdout


def test_the_archive_keeps_each_games_edition():
    stated = [f'[Round "{number}"]\n[Rules "draughts/{number}"]\n{SOUND}' for number in (1, 2)]
    tivit("import", saved("".join([*stated, SOUND])))
    assert re.findall("draughts/(.)", tivit("export").stdout) == ["1", "2", "2"]


def test_verify_says_that_the_dice_were_replaced():
    dice = Dice("third", "c", 1, 3, Dice("second", "b", 1, 5, Dice("first", "a")))
    tags = dice_tags(dice, reveal=True)
    said = "dice replaced from turn 5 and from turn 3, rolls checked:"
    assert said in tivit("verify", saved(write_record(rolled_with(dice, tags)))).output
    del tags["DiceSecret3"]
    said = "rolls checked only where their dice secret is given"
    assert said in tivit("verify", saved(write_record(rolled_with(dice, tags)))).output


@pytest.mark.parametrize(
    ("position", "game", "note"),
    [
        ("W:W45:B9", "draughts", ""),
        ("W:WK14,22:BK27,12", "draughts", "shown as draughts, but could be english"),
        ("B:Wa1:Bh8", "russian", "shown as russian, but could be brazilian or czech"),
        (str(engine.position("chebache-basic")), "chebache-basic", ""),
    ],
)
def test_a_position_is_shown_in_a_game_that_it_fits(position, game, note):
    done = tivit("board", position)
    assert done.stdout == tivit("board", game, position).stdout
    assert note in done.stderr if note else not done.stderr


def test_importing_twice_adds_nothing_however_the_file_is_laid_out():
    done = tivit("import", saved(SOUND + FAULTY + SOUND))
    assert (done.exit_code, done.stdout) == (1, "Added 1 game; 1 already there; 1 refused.\n")
    assert "Game 2 (Cat v Dan)" in done.stderr
    again = "\ufeff" + SOUND.replace("\n", "\r\n").replace("28x19", "28×19! {forced}")
    assert "Added 0 games" in tivit("import", saved(again)).stdout
    assert "Added 1 game" in tivit("import", saved('[Round "2"]\n' + SOUND)).stdout


def test_an_export_reads_back_to_the_same_archive():
    games = [f'[Round "{number}"]\n{SOUND}' for number in range(250)]
    games += ['[GameType "21"]\n{A "note"} 1. 11-15 *\n', "1W: [5 2] 2/7 8\\6 *\n"]
    assert "Added 252 games" in tivit("import", saved("".join(games))).stdout
    assert "Wrote 252 games" in tivit("export", "all.pdn").stderr
    assert "Added 0 games; 252 already" in tivit("import", "all.pdn").stdout
    assert '{A "note"}' in tivit("export", "--game", "english").stdout
    assert "Émile" not in tivit("export", "--game", "english").stdout
    Path("tivit-trial.db").unlink()
    tivit("import", "all.pdn")
    assert tivit("export").stdout == Path("all.pdn").read_text("utf-8")


@pytest.mark.parametrize(
    ("words", "position"),
    [
        (["W:WK5,31-32:B20"], "W:WK5,31,32:B20"),
        (["russian", "B:Wa1:Bh8"], "B:Wa1:Bh8"),
        (["W:W6@S,2@2,2@8,2K@F:B10@S,2K@17"], "W:W6@S,2@2,2@8,2K@F:B10@S,2K@17"),
        (["chebache-basic"], str(engine.position("chebache-basic"))),
    ],
)
def test_any_position_is_drawn(words, position):
    assert tivit("board", *words).output.endswith(f"Position: {position}\n")
    tivit("board", *words, "--side", "black", "-o", "board.png")
    assert Image.open("board.png").format == "PNG"


def test_what_cannot_be_drawn_gets_a_sentence():
    assert "no square 55" in tivit("board", "W:W55:B1").output
    assert "no database" in tivit("board", "12").output
    assert "cannot be written" in tivit("board", "draughts", "-o", "no/board.png").output


async def test_a_stored_game_in_every_form(club, ann, bob):
    game = await club.begin(ann, bob)
    for player, move in zip((ann, bob) * 2, ("32-28", "19-23", "28x19", "14x23"), strict=True):
        await player.do(move, game)
    assert shell(club, "board", game).endswith(f"{FINAL}\n")
    assert "Position: B:W28,31,33" in shell(club, "board", game, "at", "1w")
    assert "2. 28x19 14x23" in shell(club, "transcript", game)
    for form, opening in (("pdf", b"%PDF"), ("gif", b"GIF89a")):
        shell(club, "transcript", game, form)
        await bob.do(f"transcript {form}", game)
        name = f"game-{game}.{form}"
        assert (club.folder / name).read_bytes().startswith(opening)
        assert bob.latest().files[name].startswith(opening)


@pytest.mark.parametrize("rules", ["chebache", "draughts", "english"])
async def test_the_text_of_a_mail_verifies(club, ann, bob, rules):
    game = await club.begin(ann, bob, rules)
    await club.play(game, rules, ann, bob, turns=5)
    await bob.do("resign", game)
    board = bob.board(game)
    await bob.do("transcript", game)
    mail = bob.latest()
    headers = "".join(f"{name}: {mail.source[name]}\n" for name in ("From", "Date", "Subject"))
    for text in (mail.text, f"{headers}\n{mail.text}", "> " + mail.text.replace("\n", "\n> ")):
        done = tivit("verify", saved(text))
        assert (done.exit_code, len(done.output.splitlines())) == (0, 1), done.output
        assert done.output.endswith(f"{board.fact('Position')}\n")
        assert ("rolls checked:" in done.output) == (rules == "chebache")
    (club.folder / "saved.eml").write_bytes(mail.source.as_bytes())
    for words in (["saved.eml"], [saved(board.text), "--game", rules]):
        done = tivit("verify", *words)
        assert (done.exit_code, len(done.output.splitlines())) == (0, 1), done.output
        assert done.output.endswith(f"{board.fact('Position')}\n")


async def test_rolls_are_checked_from_where_a_game_was_carried_on(club, ann, bob):
    chance, turns = random.Random(1), []
    start = position = engine.position("chebache")
    for _ in range(4):
        turn = chance.choice(position.turns((2, 1)))
        turns.append(position.write(turn))
        position = position.play(turn)
    game = await club.begin(ann, bob, "chebache", f"from record\n{write_turns(start, turns)}")
    await club.play(game, "chebache", ann, bob, turns=3)
    assert "rolls not checked" in tivit("verify", saved(shell(club, "transcript", game))).output
    await bob.do("resign", game)
    text = shell(club, "transcript", game)
    assert "rolls checked only from turn 5" in tivit("verify", saved(text)).output
    # The salt differs on every run, and one other salt in twenty gives turn 5 the same roll.
    dice = club.store.matches[game].dice
    salts = (f"{number}{dice.salt}" for number in range(100))
    other = next(salt for salt in salts if Dice(dice.secret, salt).roll(5) != dice.roll(5))
    assert "at `5W: " in tivit("verify", saved(text.replace(dice.salt, other))).output


async def test_a_result_that_an_arbiter_overturned_verifies_and_says_so(club, ann, bob):
    game = await club.begin(ann, bob, terms="from W:W23:B28")
    await ann.do("23x32", game)
    await club.by_mail("Arno").do(f"game {game} adjudicate black")
    text = shell(club, "transcript", game)
    assert "0-2 by an arbiter's ruling" in tivit("verify", saved(text)).output
    unmarked = text.replace("Adjudicated", "Other")
    assert "By the rules it is 2-0" in tivit("verify", saved(unmarked)).output


async def test_a_replay_on_discord(guild):
    ann, bob = guild.on_discord("Ann"), guild.on_discord("Bob")
    game = await guild.begin(ann, bob)
    await ann.do("32-28", game)
    await bob.slash("transcript", form="gif")
    assert Image.open(BytesIO(bob.latest().files[f"game-{game}.gif"])).n_frames == 2


@pytest.mark.parametrize("command", ["export", "board draughts -o"])
@pytest.mark.parametrize("target", ["club.db", "club.db-wal", "backup.db", "config.toml"])
def test_no_output_replaces_a_database_or_the_settings(command, target):
    saved('database = "club.db"\n[discord]\ntoken = "x"\n', "config.toml")
    tivit("import", saved(SOUND))
    tivit("backup", "backup.db")
    before = {file: file.read_bytes() for file in Path().iterdir()}
    done = tivit(*command.split(), target)
    assert (done.exit_code, "Name another file" in done.output) == (1, True)
    assert {file: file.read_bytes() for file in Path().iterdir()} == before
