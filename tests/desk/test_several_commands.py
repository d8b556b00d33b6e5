"""Every command of a message is done or refused, and no remark goes to the wrong person."""

import pytest

from bot.clock import DAY
from bot.facts import typed


@pytest.mark.parametrize(
    ("heading", "text"),
    [
        ("", "challenge chebache c@tivit.test\nsay Just for you"),
        ("", "say Just for you\nchallenge c@tivit.test to chebache"),
        ("", "32-28\nchallenge chebache c@tivit.test\nsay Just for you"),
        ("", "chalenge chebache c@tivit.test\nsay Just for you"),
        ("", "seek chebache\nsay Just for you"),
        ("", f"say Just for you{', really' * 6}\nchallenge chebache c@tivit.test"),
        ("challenge chebache c@tivit.test", "say Just for you"),
        ("challenge chebache c@tivit.test", "32-28\nsay Just for you"),
        ("", "Hello,\nHow are you?\nchallenge chebache c@tivit.test\nsay Just for you"),
        ("", "Please challenge c@tivit.test to chebache\nsay Just for you"),
        ("", "/challenge chebache c@tivit.test\nsay Just for you"),
        ("", "challenge c@tivit.test\nsay Just for you"),
        ("", "challenge chebache Cy\nsay Just for you"),
        ("", "challenge chebache computer easy\nsay Just for you"),
        ("", "Challenge: chebache, c@tivit.test\nsay Just for you"),
        ("", "challenge chebache\nc@tivit.test\nsay Just for you"),
    ],
)
async def test_a_remark_beside_a_challenge_reaches_no_opponent(club, ann, bob, game, heading, text):
    await ann.answer(ann.latest(), text, heading)
    assert not any("Just for you" in each.text for each in bob.seen)
    assert club.turns(game) == []
    for invited in (each for each in club.players.values() if each.seen and each not in (ann, bob)):
        assert invited.latest().says("invitation-note")


@pytest.mark.parametrize("greeting", ["", "Hi there\n"])
@pytest.mark.parametrize("terms", ["", " as white, 3 days a move, public"])
async def test_every_challenge_of_a_list_is_sent(club, ann, greeting, terms):
    friends = [club.player(name) for name in ("Bob", "Cy", "Dee", "Eli")]
    lines = [f"challenge draughts {each.address}{terms}" for each in friends]
    await ann.do(greeting + "\n".join(lines))

    assert [len(each.seen) for each in friends] == [1, 1, 1, 1]


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("32-28\nchallenge chebache cy@tivit.test", "challenge chebache cy@tivit.test"),
        ("name Ada\ngames", "name Ada"),
        ("block Bob\nblok Bob Jr", "blok Bob Jr"),
        ("games\nThanks.\nAll the best to you.\ntimezone Paris", "timezone Paris"),
    ],
)
async def test_a_command_that_is_passed_over_is_named(ann, game, text, left_out):
    assert (await ann.do(text, game)).says("line-passed-over", line=typed(left_out))


async def test_one_bad_command_among_several_says_that_none_was_done(club, ann, game):
    assert (await ann.do("32-28\ngive 0 days", game)).says("none-carried-out")
    assert club.turns(game) == []


@pytest.mark.parametrize(
    ("details", "name", "cycles", "days", "seats"),
    [
        ("Double Dutch Cup", "Double Dutch Cup", 1, 7, 30),
        ("100 Days Marathon", "100 Days Marathon", 1, 7, 30),
        ("Public Single from Paris,3 days,double,8 players", "Public Single from Paris", 2, 3, 8),
        ("Cup, single round robin, 4 players 2 days", "Cup", 1, 2, 4),
        ("Cup, from W:W31,32:B1,2, double", "Cup", 2, 7, 30),
    ],
)
async def test_a_tournament_s_name_ends_at_the_first_comma(
    club, olga, details, name, cycles, days, seats
):
    await olga.do(f"open draughts {details}")

    made = club.store.tournaments[1]
    assert (made.name, made.cycles, made.seats) == (name, cycles, seats)
    assert made.terms.time_control.per_move == days * DAY


@pytest.mark.parametrize("terms", ["swiss, 7 laps", "3 days, 5 days", "as white", "Spring"])
async def test_an_unknown_term_opens_no_tournament(club, olga, terms):
    assert (await olga.do(f"open draughts Cup, {terms}")).says("tournament-term-unknown")
    assert not club.store.tournaments.count("1")
