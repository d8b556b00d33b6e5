"""Whole games from challenge to checked transcript, with a restart in the middle."""

from itertools import product

import pytest
from click.testing import CliRunner

import engine
from bot.cli import main
from tests.support.club import racing
from tests.support.rounds import rounds
from tests.support.variant_endings import ENDINGS

EVERY_PAIR = product(["mail", "discord"], engine.GAMES)
# tests/discord plays the other two games, and tests/languages each family on each channel.
SOME_PAIRS = [("mail", "chebache-basic"), ("discord", "draughts")]


@pytest.mark.parametrize(("channel", "rules"), rounds(SOME_PAIRS, list(EVERY_PAIR)))
async def test_a_whole_game(servers, channel, rules):
    club = await servers(**{channel: True})
    await club.start()
    enter = club.by_mail if channel == "mail" else club.on_discord
    ann, bob = enter("Ann"), enter("Bob")
    choose = racing if engine.find_game(rules).dice else None
    game = await club.begin(ann, bob, rules)
    promised = next(filter(None, (seen.fact("Dice hash") for seen in bob.seen)), None)

    assert not await club.play(game, rules, ann, bob, turns=9, choose=choose)
    await club.restart()
    result = await club.play(game, rules, ann, bob, choose=choose)

    assert result in engine.find_game(rules).scores
    assert bob.board(game).fact("Result") == result
    await bob.do("transcript", game)
    ((name, contents),) = bob.latest().files.items()
    # A mail gives White's points first, and a record those of the side that begins.
    black_begins = engine.position(rules).side is engine.Side.BLACK
    recorded = "-".join(reversed(result.split("-"))) if black_begins else result
    assert f'[Result "{recorded}"]' in contents.decode()
    assert (f'[DiceHash "{promised}"]' in contents.decode()) == bool(choose)
    (club.folder / name).write_bytes(contents)
    verdict = CliRunner().invoke(main, ["verify", str(club.folder / name)])
    assert verdict.exit_code == 0, verdict.output
    assert bob.board(game).fact("Position") in verdict.output


@pytest.mark.parametrize("channel", ["mail", "discord"])
async def test_each_variant_is_won_by_its_own_rules(servers, channel):
    club = await servers(**{channel: True})
    await club.start()
    enter = club.by_mail if channel == "mail" else club.on_discord
    ann, bob = enter("Ann"), enter("Bob")
    for rules, position, move, result in ENDINGS:
        game = await club.begin(ann, bob, rules, f"from {position}")
        await ann.do(move, game)
        assert (club.turns(game), bob.board(game).fact("Result")) == ([move], result)
