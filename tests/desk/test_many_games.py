"""Many games in few mails: the overview, bundles, digests and receipts."""

import email
import email.policy

import pytest

from bot.clock import DAY
from bot.delivery import Failure
from bot.store.rows import State
from tests.support.bundling import BundlingClub


@pytest.fixture
def club(tmp_path, errors):
    club = BundlingClub(tmp_path)
    yield club
    club.store.close()


@pytest.fixture
async def overview(club, ann, bob):
    """Of four games, in which Ann is to move. The last is Chebache."""
    for game in ("draughts", "draughts", "draughts", "chebache"):
        await club.begin(ann, bob, game)
    await ann.write("games")
    return ann.latest()


def counts(club):
    return [len(club.turns(game)) for game in (1, 2, 3, 4)]


async def test_one_reply_plays_every_game_and_each_player_gets_one_mail(club, ann, bob, overview):
    before = club.mails
    await club.answer_all(ann, overview)

    assert counts(club) == [1, 1, 1, 1]
    assert (club.mails - before, bob.latest().waiting) == (2, [1, 2, 3, 4])
    await club.answer_all(bob, bob.latest())
    assert counts(club) == [2, 2, 2, 2]


@pytest.mark.parametrize(
    "text",
    [
        "1: 32-28\n2: 31-27",
        "1:32-28\n2:31-27",
        "1:32–28\n2:31–27",
        "Hi Bob,\n\nGame 1: 32-28\nGame 2: 31-27\n",
        "game 1\n32-28\n\ngame 2\n31-27",
        "game 1 32-28\ngame 2 31-27\ngame 3 \ngame 4",
        "#1 32-28\n#2 1. 31-27",
    ],
)
async def test_the_ways_to_name_games(club, ann, overview, text):
    await ann.answer(overview, text)
    assert [club.turns(game) for game in (1, 2, 3)] == [["32-28"], ["31-27"], []]


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("game 2 31-25", "move-refused"),
        ("game 2 31-27 or so", "move-partly-read"),
        ("game 2 resing", "line-unread"),
        ("game 2 31-27\n33-29", "several-moves"),
        ("game 2 31-27\ngame 2 33-29", "several-moves"),
        ("game 2 was fun\n31-27", "line-unread"),
        ("game 9 31-27", "no-such-match"),
    ],
)
async def test_a_wrong_line_is_refused_and_the_rest_play(club, ann, overview, line, refusal):
    heard = await ann.answer(overview, f"game 1 32-28\n{line}\ngame 3 32-28")
    assert counts(club) == [1, 0, 1, 0]
    assert (len(heard.reads), heard.says(refusal)) == (1, True)


async def test_a_stale_line_is_refused(club, ann, bob, overview):
    await ann.answer(overview, "game 1 32-28")
    await bob.answer(bob.latest(), "19-23")
    heard = await ann.answer(overview, "game 1 28x19\ngame 2 32-28")
    assert (counts(club), heard.says("board-out-of-date")) == ([2, 1, 0, 0], True)


async def test_a_remark_goes_to_the_game_that_it_stands_under(club, ann, overview):
    cy = club.player("Cy")
    other = await club.begin(ann, cy)
    await ann.write("games")
    await ann.answer(ann.latest(), f"game 1 32-28\nsay For Bob\ngame {other} 32-28")
    assert [part.notice.quote for part in club.player("Bob").latest().parts if part.notice.quote]
    assert not any(mail.says("say-heading") for mail in cy.seen)


async def test_a_bare_move_is_never_guessed_among_several_games(club, ann, overview):
    assert (await ann.answer(overview, "32-28")).says("which-match")
    assert counts(club) == [0, 0, 0, 0]


async def test_an_overview_speaks_for_no_later_game_and_no_other_reader(club, ann, bob, overview):
    later = await club.begin(ann, bob)
    await ann.answer(overview, f"game 1 32-28\ngame {later} 32-28")
    assert (club.turns(1), club.turns(later)) == (["32-28"], [])
    assert (await bob.answer(overview, "game 2 resign")).says("token-of-another")


async def test_a_fresh_mail_needs_one_yes_for_all_its_games(club, ann, bob, overview):
    await ann.write("game 1 32-28\ngame 2 31-25\ngame 3 32-28")
    question = ann.latest()
    assert (counts(club), question.says("move-refused")) == ([0, 0, 0, 0], True)
    await ann.answer(overview, "game 3 31-27")
    await bob.answer(bob.latest(), "20-24")

    heard = await ann.answer(question, "yes")

    assert (counts(club), heard.says("board-out-of-date")) == ([1, 0, 2, 0], True)


async def test_one_game_s_answers_are_one_mail_in_its_thread(club, ann, game):
    (mail,) = (await ann.answer(ann.latest(), "32-28\nif 19-23 28x19\ntranscript pdf")).reads
    assert mail.notice.regarding == club.match(game).regarding
    assert [file.name for part in mail.worded.parts for file in part.files] == ["game-1.pdf"]


async def test_a_question_is_never_bundled_with_other_news(club, ann, bob, game):
    await bob.do("digest 18:00")
    await ann.do("32-28", game)
    heard = await bob.write("resign")
    assert sorted(bool(mail.notice.regarding.request) for mail in heard.reads) == [False, True]


async def test_a_bounced_bundle_holds_every_clock_and_goes_again(club, ann, bob, overview):
    await club.answer_all(ann, overview)
    mail = bob.latest()
    await club.wait(days=2)
    await club.bounce(bob, mail, Failure.TRY_LATER)
    await club.wait(days=0.05)
    assert bob.latest().waiting == [1, 2, 3, 4]
    assert [club.days_left(game) for game in (1, 2, 3, 4)] == [7] * 4


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_large_tournament_starts_in_mails_that_gmail_shows_whole(club, olga, language):
    club.configure(language=language)
    await olga.do("open chebache Winter Cup, double, 30 players")
    players = [club.player(f"Player{letter}{other}") for letter in "abcde" for other in "uvwxyz"]
    for player in players[:-1]:
        await player.do("join 1")
    before = club.mails
    await players[-1].do("join 1")

    assert club.store.matches.count_in(State.RUNNING) == 30 * 29
    assert club.mails - before <= 60
    raw = players[0].latest().raw
    html = email.message_from_bytes(raw, policy=email.policy.default).get_body("html")
    assert (len(html.get_payload()) < 102_000, len(raw) < 2_500_000) == (True, True)


async def test_a_digest_comes_once_a_day_and_gains_no_time(club, ann, bob, overview):
    await bob.do("digest 18:00")
    await bob.do("timezone Amsterdam")
    seen = len(bob.seen)
    await ann.answer(overview, "game 1 32-28")
    await club.wait(days=0.25)  # from 09:00 to 15:00 there
    await ann.answer(overview, "game 2 32-28\nsay Hello")
    assert len(bob.seen) == seen

    await club.wait(days=0.125)

    (digest,) = bob.seen[seen:]
    assert (digest.waiting, digest.says("say-heading")) == ([1, 2], True)
    assert [club.days_left(1), club.days_left(2)] == [6.62, 6.88]


async def test_a_deadline_before_the_digest_is_warned_of(club, ann, bob):
    game = await club.begin(ann, bob, terms="5 hours")
    await bob.do("digest 7:00")
    await ann.do("32-28", game)
    await club.wait(days=4.1 / 24)
    assert (bob.latest().says("time-reminder"), bob.latest().waiting) == (True, [game])


async def test_a_digest_that_cannot_go_holds_the_clock_from_its_hour(club, ann, bob, game):
    await bob.do("digest 20:00")  # in twelve hours
    await ann.do("32-28", game)
    club.clock.time += 20 * DAY
    await club.wait(days=0)
    assert (club.match(game).state, club.days_left(game)) == (State.RUNNING, 6.5)


async def test_without_receipts_only_a_refusal_is_answered(club, ann, overview):
    await ann.do("receipts off")
    assert not await ann.answer(overview, "game 1 32-28\ngame 2 32-28")
    assert (await ann.answer(overview, "game 3 32-20")).says("move-refused")
    assert (await ann.answer(overview, "game 3 resign")).says("verdict-won")


async def test_a_line_below_a_quotation_or_another_game_s_name_goes_nowhere(
    club, ann, bob, overview
):
    heard = await ann.answer(overview, "game 1 32-28\n>\ndraw\nsay Bob is hopeless")
    await ann.answer(overview, "game 2 32-28\nIn game 3:\nsay Bob is hopeless")
    assert (club.turns(1), club.match(1).offer, heard.says("line-passed-over")) == (
        ["32-28"],
        "",
        True,
    )
    assert not any(mail.says("say-heading") for mail in bob.seen)


async def test_a_yes_or_a_no_can_name_its_game(club, ann, bob, overview):
    await bob.do("digest 18:00")
    await ann.answer(overview, "game 1 32-28 draw\ngame 2 32-28 draw\ngame 3 32-28")
    await ann.do(f"challenge draughts {bob.address}")
    await club.wait(days=0.5)

    await bob.answer(bob.latest(), "1: OK\ngame 2 no thanks\ngame 3 19-23\ngame 5 sure!")

    states = [club.match(game).state for game in (1, 2, 5)]
    assert states == [State.FINISHED, State.RUNNING, State.RUNNING]
    assert (club.match(2).offer, len(club.turns(3))) == ("", 2)


async def test_lines_below_a_sign_off_are_named(ann, overview):
    signature = "Regards,\nAnn\ngame 3 33-28\nsay See you"
    heard = await ann.answer(overview, "game 1 32-28\ngame 2 31-27", signature=signature)
    assert (heard.says("move-below-sign-off"), heard.says("line-passed-over")) == (True, True)
