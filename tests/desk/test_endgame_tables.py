"""Who is told what the endgame tables say."""

from tests.desk.test_review import reviewed

WON = "from W:WK50:B36"  # only 50-28 keeps the man from its crown


async def test_a_review_says_where_a_win_was_thrown_away(club, ann, bob):
    game = await club.begin(ann, bob, terms=WON)
    await ann.do("50-45", game)
    await bob.do("36-41", game)
    await ann.do("resign", game)
    review = await reviewed(club, ann, f"review {game}")
    assert review.says("review-lapse", move="1. 50-45", better="50-28", lapse="win-draw")
    record = (await reviewed(club, ann, f"review {game} pdn")).record
    assert record.strengths == ((1, "??"),)


async def test_a_review_keeps_the_verdict_on_a_position_in_play_to_itself(club, ann, bob):
    over, running = [await club.begin(ann, bob, terms=WON) for _ in range(2)]
    await ann.do("50-45", over)
    await ann.do("50-45", running)
    await bob.do("resign", over)
    assert not (await reviewed(club, bob, f"review {over}")).says("review-lapse")


async def test_only_an_arbiter_who_has_no_part_in_it_gets_the_verdict(club, ann, bob):
    arno, game = club.player("Arno"), await club.begin(ann, bob, terms=WON)
    assert (await arno.do(f"game {game} endgame")).says("endgame-verdict", verdict="white")
    assert arno.latest().notice.private
    await ann.do("50-28", game)
    assert (await arno.do(f"game {game} endgame")).says("endgame-verdict", verdict="white")
    assert (await bob.do("endgame", game)).says("only-arbiter")
    own = await club.begin(arno, ann, terms="from B:WK28:B36")
    assert (await arno.do("endgame", own)).says("arbiter-own-game")
    assert (await arno.do(f"game {game} endgame")).says("computer-stays-out")
    other = await club.begin(ann, bob, "chebache")
    assert (await arno.do(f"game {other} endgame")).says("endgame-unknown")
