"""What the club tells the players of a variant, whose rules are not those of its course."""

import pytest

from bot.facts import word


async def test_an_invitation_gives_the_variants_own_aim(ann, bob):
    await ann.do(f"challenge antidraughts {bob.handle}")
    assert bob.latest().says("draughts-rules-win-antidraughts")
    assert bob.latest().says("invitation-how-variant", game=word("antidraughts"))
    assert not bob.latest().says("invitation-about-draughts")


@pytest.mark.parametrize(
    ("typed", "game"),
    [("frysk!", "frysk"), ("Portuguese", "spanish"), ("pool checkers", "pool")],
)
async def test_the_rules_say_that_the_course_is_of_another_game(ann, typed, game):
    await ann.write(f"rules {typed}")
    assert ann.latest().notice.board.game == game
    assert ann.latest().says("rules-learn-family")


async def test_the_frisian_king_count_outlasts_a_restart(club, ann, bob):
    game = await club.begin(ann, bob, "frisian", "from W:WK47,K49,45:B1,5")
    for hers, his in (("47-42", "1-6"), ("42-48", "6-11"), ("48-43", "11-16")):
        await ann.do(hers, game)
        await bob.do(his, game)
    club.restart()
    await ann.do("43-48", game)
    assert ann.latest().says("draughts-king-barred", square="43")
    assert len(club.turns(game)) == 6
