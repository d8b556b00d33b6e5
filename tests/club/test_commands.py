"""The everyday commands."""

import random
import re

import pytest

import engine
from bot.commands import COMMANDS
from bot.commands.parsing import parser
from bot.views.reader import Reader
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
        ("S-6 S-4\nthen 2^8", "move-partly-read"),
        ("S-6 S-4\n\nand I jump 2 ^ 8 as well", "move-partly-read"),
        ("S-6 S-4\njump 2-8", "move-partly-read"),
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
    with pytest.raises(engine.UnreadableMoveError, match="write it twice"):
        engine.position("chebache").read("S-1 x2 8-9 8-9", (1, 1))


@pytest.mark.parametrize(
    "typed",
    [
        "challenge draughts Bob Jones <bob@tivit.test> please as black 3 days",
        "Challenge Draughts Bob@Tivit.Test as Black 3 days",
        "challenge bob@tivit.test to draughts, 3 days a move, as black.",
        "challenge draughts <bob@tivit.test> as black 72h",
        "challenge draughts bob@tivit.test<mailto:bob@tivit.test> as black 3d",
        "challenge draughts with bob@tivit.test\u00a0as black 3 days",
    ],
)
async def test_a_challenge_as_people_type_it(ann, bob, typed):
    await ann.do(typed)
    assert "3 days a move. bob has White" in bob.latest().text


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("chalenge draughts bob", '"challenge GAME OPPONENT'),
        ("Hi,\nI am new.\nchallenge chebache computer", "send it by itself"),
        ("challenge chebash bob@tivit.test", '"chebache"'),
        ("challenge draughts", '"challenge GAME OPPONENT'),
        ("challenge draughts ann@tivit.test", "yourself"),
        ("challenge draughts Zed", "nobody called"),
        ("challenge draughts bob@tivit.test from W:W55:B1", "55"),
        ("challenge draughts bob@tivit.test from B:W50:B", "already over"),
        ("transcirpt", '"transcript'),
        ("32-28", "no game"),
    ],
)
async def test_a_mistake_gets_what_would_work(club, ann, typed, answer):
    assert answer in await ann.write(typed)
    assert club.store.matches.count("1") == 0


async def test_colours_are_drawn(club, ann, bob):
    for _ in range(8):
        await ann.do("challenge draughts bob@tivit.test")
        await bob.answer(bob.latest(), "yes")
    assert len({match.white for match in club.store.matches.where("state = 'running'")}) == 2


async def test_decline(ann, bob):
    await ann.do("challenge draughts bob@tivit.test")
    assert "own challenge" in await ann.do("accept", 1)
    await bob.do("decline", 1)
    assert "bob declined" in ann.latest().text
    assert "called off" in await bob.do("accept", 1)


async def test_with_several_games_the_bot_asks_which(club, ann, bob):
    first, second = await club.begin(ann, bob), await club.begin(ann, bob)
    assert "Which game?" in await ann.do("32-28")
    await ann.do(f"game {second} 32-28")
    assert (club.turns(first), club.turns(second)) == ([], ["32-28"])
    listed = await ann.write("games")
    assert "Game 1, International draughts with Bob: your turn" in listed
    assert "Game 2, International draughts with Bob: their turn" in listed


async def test_a_chebache_turn_is_typed_short_and_recorded_whole(club, ann, bob):
    game = await club.begin(ann, bob, "chebache")
    high, low = ann.board().roll
    assert bob.board().fact("Roll") is None
    assert "Ann's turn" in await bob.do("S-1 S-2", game)
    assert "S/" in await ann.do("moves", game)
    typed = (
        f"s-{high} s-{low}" if high != low else f"s-{high} s-{high} 10-{10 + high} 10-{10 + high}"
    )
    await ann.do(typed, game)
    assert club.turns(game)[0].startswith(f"[{high} {low}]; ")
    assert f"White rolled {high} and {low}" in bob.board().text


async def test_a_turn_with_no_move_is_played_for_the_player(club, ann, bob):
    # Black's chebaches and pairs shut every space that White's last man could reach.
    start = "W:W1@6,11K@F:BK@S,2@5,1@6,2@7,1@8,2@9,2@10,2@11"
    game = await club.begin(ann, bob, "chebache", f"from {start}")
    assert club.turns(game)[0].startswith("[{} {}]".format(*club.store.matches[game].dice.roll(1)))
    assert "had no move" in bob.board(game).text
    assert bob.board(game).roll


async def test_a_draw_offer_goes_with_a_move_and_lapses(club, ann, bob):
    game = await club.begin(ann, bob)
    mails = len(bob.seen)
    await ann.do("32-28 draw", game)
    assert "offers a draw" in bob.latest().text
    assert len(bob.seen) == mails + 1
    await bob.do("20-25", game)
    assert "Bob offers a draw" in await bob.do("draw", game)
    assert "already stands" in await bob.do("draw", game)
    await ann.do("draw", game)
    assert bob.board().fact("Result") == "1-1"


@pytest.mark.parametrize(
    ("rules", "result"), [("draughts", "2-0"), ("chebache", "1-0"), ("checkers", "1-0")]
)
async def test_resigning_gives_the_score_with_white_s_first(club, ann, bob, rules, result):
    game = await club.begin(ann, bob, rules)
    await bob.do("I resign.", game)
    assert ann.board().fact("Result") == result
    assert "is over" in await ann.do("resign", game)


async def test_the_dice_secret_is_kept_until_the_end(club, ann, bob):
    game = await club.begin(ann, bob, "chebache")
    secret = club.store.matches[game].secret
    await ann.do("transcript", game)
    await ann.do("data")
    assert not any(secret in f"{seen.text}{seen.files}" for seen in ann.seen + bob.seen)
    assert secret in await ann.do("resign", game)


async def test_only_players_get_a_private_game(club, ann, bob):
    private, public = await club.begin(ann, bob), await club.begin(ann, bob, terms="public")
    eve = club.by_mail("Eve")
    for command in ("transcript", "board", "moves"):
        assert "no game 1 that you can see" in await eve.write(f"{command} {private}")
    assert '[White "Ann"]' in await eve.write(f"transcript {public}")
    assert "not playing" in await eve.do(f"game {public} resign")


async def test_the_board_after_any_move(club, ann, bob):
    game = await club.begin(ann, bob)
    for player, move in zip((ann, bob) * 2, ("32-28", "19-23", "28x19", "14x23"), strict=True):
        await player.do(move, game)
    assert "after 1... 19-23" in await ann.do(f"board {game} at 1", game)
    assert "after 2. 28x19" in await ann.do("board at 2w", game)
    assert "out of date" in await ann.answer(ann.latest(), "31-27")
    assert "no move 9" in await ann.do("board at 9", game)


async def test_two_people_carry_on_a_game_from_its_record(club, ann, bob):
    await ann.do("challenge draughts bob@tivit.test as black from record\n1. 32-28 19-23\n2. 28x19")
    await bob.do("accept", 1)
    await ann.do("2... 14x23", 1)
    assert club.turns(1) == ["32-28", "19-23", "28x19", "14x23"]
    assert not club.store.matches[1].rated


async def test_no_jumble_of_words_upsets_the_bot(club, ann, bob):
    """The `errors` fixture fails this test if anything but a refusal is raised."""
    game = await club.begin(ann, bob)
    rng = random.Random(5)
    words = re.split(" ", "draughts chebache Bob 1 0 999999999 32-28 from record as white 0d 30+0")
    words += ["at", "'", "`", "%", "pdf", "then", "me", "on"]
    commands = sorted(set(COMMANDS) - {"stop", "forget", "resign", "abort"})
    for name in commands * 3:
        club.store.db.execute("update accounts set idle_messages = '{}'")
        assert (
            await ann.do(" ".join([name, *rng.sample(words, rng.randint(0, 3))]), game)
            or name == "say"
        )
