"""Turns, hints and reviews as a player who is new to the game sees them."""

from engine import Side
from tests.engine.sentences import says


def from_start(match):
    """A turn that brings men out of Start, and the larger die."""
    high, low = sorted(match.roll, reverse=True)
    return " and ".join([f"Start to {high}", f"start to {low}"] * (1 + (high == low))), high


async def test_each_player_reads_a_turn_in_the_numbers_of_their_picture(club, ann, bob):
    game = await club.begin(ann, bob, "chebache", "from W:W12K@S:B12K@S")
    text, die = from_start(club.match(game))
    await ann.do(text, game)
    assert f"S/{die}" in club.turns(game)[0]
    assert ann.latest().says("chebache-turn-step", target=die)
    assert not ann.latest().says("turn-two-numberings")
    assert not bob.latest().says("chebache-turn-step", target=die)
    assert bob.latest().says("turn-two-numberings", side="white")


async def test_news_that_waits_for_the_computer_keeps_both_wordings(club, ann):
    await ann.do("challenge chebache computer as white from W:W12K@S:B12K@S")
    text, die = from_start(club.match(1))
    await ann.do(text, 1)
    await club.think()
    assert ann.latest().says("chebache-turn-step", target=die)
    assert ann.latest().says("turn-two-numberings", side="black")


async def test_a_hint_is_shown_and_a_tap_plays_it(club, ann):
    await ann.do("challenge chebache computer as white")
    await ann.do("hint", 1)
    await club.think()
    hint = ann.latest()
    assert hint.says("chebache-gain")
    assert club.turns(1) == []
    (button,) = hint.worded.buttons
    await ann.answer(hint, button.typed)
    before, shown = hint.worded.scene.last
    assert club.turns(1) == [before.write(shown)]


async def test_a_review_shows_the_worst_turn_first(club, ann, bob):
    game = await club.begin(ann, bob, "chebache")
    await club.play(game, 12)
    await ann.do("resign", game)
    await ann.do(f"review {game}")
    await club.think()
    review = ann.latest()
    assert says(review.notice.parts[0].paragraphs, "review-better")
    assert says(review.notice.parts[0].paragraphs, "chebache-gain")
    assert review.worded.parts[0].scene.last
    boards = [part.board for part in review.notice.parts]
    assert len({board.position for board in boards}) == review.text.count("Better:") > 1
    assert all(board.viewer == Side("WB".index(board.position[0])) for board in boards)
