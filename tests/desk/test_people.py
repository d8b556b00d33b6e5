"""Names, links between channels, and one's own data."""

import json
from pathlib import Path

import pytest

from bot.views.reader import Reader
from engine.records import Record, read_records


@pytest.mark.parametrize(
    "name",
    [
        "ada lovelace",
        "Аdа Lоvеlаcе",
        "Ada  L0veIace",
        "Ádá Lovelace.",
        "Computer (hard)",
        "Arbiter",
        "123",
    ],
)
async def test_nobody_can_pass_for_another(ann, bob, name):
    assert (await ann.do("name Ada Lovelace")).says("name-changed")
    assert (await bob.do(f"name {name}")).says("name-taken")


async def test_a_link_needs_proof_from_both_sides(club):
    ann, bob, also_ann = (
        club.player("Ann"),
        club.player("Bob"),
        club.on_discord("Annie"),
    )
    game = await club.begin(ann, bob)
    await also_ann.do("link ann@tivit.test")
    question = ann.latest()
    await ann.write("link Annie")
    assert (await also_ann.do(f"game {game} 32-28")).says("no-such-match")
    assert (await ann.answer(question, "yes")).says("link-done")
    await also_ann.do(f"game {game} 32-28")
    await also_ann.do("notices mail")
    await bob.do("20-25", game)
    assert ann.latest().says("turn-yours")
    await ann.do("31-27\nnotices discord", game)
    mails = len(ann.seen)
    await bob.do("15-20", game)
    assert also_ann.latest().says("turn-yours")
    assert len(ann.seen) == mails


async def test_being_forgotten_leaves_the_opponent_s_record_whole(club, bob):
    ann = club.player("Zenobia")
    over, running = await club.begin(ann, bob, "chebache"), await club.begin(ann, bob)
    await club.play(over, turns=4)
    await bob.do("resign", over)
    await ann.do("data", over)
    held = json.loads(ann.latest().files["your-data.json"])
    assert (held["accounts"][0]["address"], len(held["games"])) == (ann.address, 2)

    assert (await ann.answer(ann.latest(running), "forget me")).says("help-forget")
    assert (await ann.answer(ann.latest(), "yes")).says("forgotten")
    assert bob.board(running).result == "0-2"
    await bob.do("transcript", over)
    (record,) = read_records(bob.latest().files[f"game-{over}.txt"].decode().splitlines())
    assert isinstance(record, Record)
    assert (record.tags["White"], len(record.turns)) == (
        Reader().sentence("name-forgotten", number=1),
        4,
    )
    club.store.close()
    assert b"zenobia" not in Path(club.config.database).read_bytes().lower()  # noqa: ASYNC240


async def test_a_yes_confirms_only_the_question_that_it_answers(club):
    ann, bob, eve = club.on_discord("Ann"), club.on_discord("Bob"), club.player("Eve")
    await bob.do("help")
    game = await club.begin(ann, bob)
    await eve.do("link Ann")
    await ann.write("forget me")
    assert (await ann.answer(ann.board(game), "yes")).says("yes-unasked")
    assert (await ann.write("yes")).says("yes-unasked")
    assert (await eve.do("games")).says("games-none")


async def test_a_board_s_token_cannot_hand_over_an_account(club):
    ann, bob, eve = club.player("Ann"), club.player("Bob"), club.on_discord("Eve")
    game = await club.begin(ann, bob)
    await eve.do(f"link {ann.address}")
    await ann.answer(ann.board(game), "link Eve")
    assert (await eve.do("games")).says("games-none")


@pytest.fixture
async def linked(club):
    ann, also_ann = club.player("Ann"), club.on_discord("Annie")
    await also_ann.do(f"link {ann.address}")
    await ann.answer(ann.latest(), "yes")
    await ann.do("notices mail")
    return ann, also_ann, club.player("Bob")


async def test_boards_go_to_the_account_that_starts_again(club, linked):
    ann, also_ann, bob = linked
    game = await club.begin(bob, ann)
    await ann.do("stop", game)
    await also_ann.do("stop")
    await ann.do("start")
    await bob.do("32-28", game)
    assert ann.latest().says("turn-yours")


async def test_clocks_run_out_though_a_channel_has_left_the_config(club, linked):
    ann, _, bob = linked
    game = await club.begin(ann, bob)
    club.configure(discord=None)
    await club.wait(days=8)
    assert (await bob.do("claim", game)).says("ending", ending="out-of-time")


@pytest.mark.parametrize("planner", [0, 1])
async def test_leave_that_was_planned_from_either_account_outlives_a_link(club, planner):
    ann, also_ann = both = club.player("Ann"), club.on_discord("Annie")
    assert (await both[planner].do("leave 18 to 20 January")).says("leave-planned")
    planned = both[planner].person.leave_from
    await also_ann.do(f"link {ann.address}")
    await ann.answer(ann.latest(), "yes")
    assert (ann.person.id, ann.person.leave_from) == (also_ann.person.id, planned)
