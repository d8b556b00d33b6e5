"""The everyday commands."""

import random
import re

import pytest

import engine
from bot.clock import DAY
from bot.commands import COMMANDS
from tests.support.rounds import rounds


@pytest.mark.parametrize(
    "typed",
    [
        "challenge draughts Bob Jones <bob@tivit.test> please as black 3 days",
        "Challenge Draughts Bob@Tivit.Test as Black 3 days",
        "challenge bob@tivit.test to draughts, 3 days a move, as black.",
        "challenge draughts <bob@tivit.test> as black 72h",
        "challenge draughts bob@tivit.test as black 3d",
        "challenge draughts with bob@tivit.test\u00a0as black 3 days",
    ],
)
async def test_a_challenge_as_people_type_it(club, ann, bob, typed):
    await ann.do(typed)
    assert bob.latest().says("invitation", side="white")
    assert club.match(1).terms.time_control.per_move == 3 * DAY


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("chalenge draughts bob", "did-you-mean-usage"),
        ("Hi,\nI am new.\nchallenge chebache computer", "command-in-prose"),
        ("challenge chebash bob@tivit.test", "game-misspelt"),
        ("challenge draughts", "did-you-mean-usage"),
        ("challenge draughts ann@tivit.test", "challenge-yourself"),
        ("challenge draughts Zed", "nobody-called"),
        ("challenge draughts bob@tivit.test from B:W50:B", "record-already-over"),
        ("transcirpt", "did-you-mean"),
        ("32-28", "no-match-for"),
    ],
)
async def test_a_mistake_gets_what_would_work(club, ann, typed, answer):
    assert (await ann.write(typed)).says(answer)
    assert club.store.matches.count("1") == 0


async def test_a_position_that_cannot_be_read_is_refused_with_its_fault(club, ann):
    with pytest.raises(engine.PositionError) as refusal:
        engine.position("draughts", "W:W55:B1")
    heard = await ann.write("challenge draughts bob@tivit.test from W:W55:B1")
    assert heard.says(refusal.value.sentence.key, **refusal.value.sentence.facts)
    assert club.store.matches.count("1") == 0


async def test_help_explains_each_argument(ann):
    heard = await ann.write("help challenge")
    for argument in COMMANDS["challenge"].arguments:
        assert heard.says("usage-name", argument=argument.name)
        assert heard.says(argument.help)


async def test_colours_are_drawn(club, ann, bob):
    for _ in range(8):
        await ann.do("challenge draughts bob@tivit.test")
        await bob.answer(bob.latest(), "yes")
    assert len({match.white for match in club.store.matches.where("state = 'running'")}) == 2


async def test_decline(ann, bob):
    await ann.do("challenge draughts bob@tivit.test")
    assert (await ann.do("accept", 1)).says("accept-own")
    await bob.do("decline", 1)
    assert ann.latest().says("challenge-declined")
    assert (await bob.do("accept", 1)).says("match-state", state="void")


async def test_with_several_games_the_bot_asks_which(club, ann, bob):
    first, second = await club.begin(ann, bob), await club.begin(ann, bob)
    assert (await ann.do("32-28")).says("which-match")
    await ann.do(f"game {second} 32-28")
    assert (club.turns(first), club.turns(second)) == ([], ["32-28"])
    listed = await ann.write("games")
    assert listed.says("games-line", number=first, status="yours")
    assert listed.says("games-line", number=second, status="theirs")


async def test_a_chebache_turn_is_typed_short_and_recorded_whole(club, ann, bob):
    game = await club.begin(ann, bob, "chebache")
    high, low = ann.board().roll
    assert not bob.board().roll
    assert (await bob.do("S-1 S-2", game)).says("move-out-of-turn", player=ann.named)
    assert "S/" in await ann.do("moves", game)
    typed = (
        f"s-{high} s-{low}" if high != low else f"s-{high} s-{high} 10-{10 + high} 10-{10 + high}"
    )
    await ann.do(typed, game)
    assert club.turns(game)[0].startswith(f"[{high} {low}]; ")
    assert bob.board().says("chebache-turn-moved", high=high, low=low)


async def test_a_turn_with_no_move_is_played_for_the_player(club, ann, bob):
    # Black's chebaches and pairs shut every space that White's last man could reach.
    start = "W:W1@6,11K@F:BK@S,2@5,1@6,2@7,1@8,2@9,2@10,2@11"
    game = await club.begin(ann, bob, "chebache", f"from {start}")
    assert club.turns(game)[0].startswith("[{} {}]".format(*club.match(game).dice.roll(1)))
    assert bob.board(game).says("turn-played", cause="no-move")
    assert bob.board(game).roll


async def test_a_draw_offer_goes_with_a_move_and_lapses(club, ann, bob):
    game = await club.begin(ann, bob)
    mails = len(bob.seen)
    await ann.do("32-28 draw", game)
    assert bob.latest().says("offer-draw")
    assert len(bob.seen) == mails + 1
    await bob.do("20-25", game)
    assert (await bob.do("draw", game)).says("offer-draw", player=bob.named)
    assert (await bob.do("draw", game)).says("offer-repeated")
    await ann.do("draw", game)
    assert bob.board().result == "1-1"


@pytest.mark.parametrize(
    ("rules", "result"), [("draughts", "2-0"), ("chebache", "1-0"), ("checkers", "1-0")]
)
async def test_resigning_gives_the_score_with_white_s_first(club, ann, bob, rules, result):
    game = await club.begin(ann, bob, rules)
    await bob.do("I resign.", game)
    assert ann.board().result == result
    assert (await ann.do("resign", game)).says("match-state", state="finished")


async def test_the_dice_secret_is_kept_until_the_end(club, ann, bob):
    game = await club.begin(ann, bob, "chebache")
    secret = club.match(game).secret
    await ann.do("transcript", game)
    await ann.do("data")
    assert not any(secret in f"{seen.text}{seen.files}" for seen in ann.seen + bob.seen)
    assert secret in await ann.do("resign", game)


async def test_only_players_get_a_private_game(club, ann, bob):
    private, public = await club.begin(ann, bob), await club.begin(ann, bob, terms="public")
    eve = club.player("Eve")
    for command in ("transcript", "board", "moves"):
        assert (await eve.write(f"{command} {private}")).says("no-such-match", number=private)
    await eve.write(f"transcript {public}")
    assert eve.latest().record.tags["White"] == "Ann"
    assert (await eve.do(f"game {public} resign")).says("not-your-match")


async def test_the_board_after_any_move(club, ann, bob):
    game = await club.begin(ann, bob)
    for player, move in zip((ann, bob) * 2, ("32-28", "19-23", "28x19", "14x23"), strict=True):
        await player.do(move, game)
    assert (await ann.do(f"board {game} at 1", game)).says("board-after", move="1... 19-23")
    assert (await ann.do("board at 2w", game)).says("board-after", move="2. 28x19")
    assert (await ann.answer(ann.latest(), "31-27")).says("board-out-of-date")
    assert (await ann.do("board at 9", game)).says("records-no-such-move")


async def test_two_people_carry_on_a_game_from_its_record(club, ann, bob):
    await ann.do("challenge draughts bob@tivit.test as black from record\n1. 32-28 19-23\n2. 28x19")
    await bob.do("accept", 1)
    await ann.do("2... 14x23", 1)
    assert club.turns(1) == ["32-28", "19-23", "28x19", "14x23"]
    assert not club.match(1).rated


async def test_no_jumble_of_words_upsets_the_bot(club, ann, bob):
    """The `errors` fixture fails this test if anything but a refusal is raised."""
    game = await club.begin(ann, bob)
    rng = random.Random(5)
    words = re.split(" ", "draughts chebache Bob 1 0 999999999 32-28 from record as white 0d 30+0")
    words += ["at", "'", "`", "%", "pdf", "then", "me", "on"]
    commands = sorted(set(COMMANDS) - {"stop", "forget", "resign", "abort"})
    for name in commands * rounds(1, 3):
        club.store.db.execute("update accounts set idle_messages = '{}'")
        assert (
            await ann.do(" ".join([name, *rng.sample(words, rng.randint(0, 3))]), game)
            or name == "say"
        )
