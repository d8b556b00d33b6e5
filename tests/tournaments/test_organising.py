"""Opening a tournament, and who gets into it."""

from datetime import date

import pytest

from bot.commands.parsing.dates import read_date
from bot.locales import LANGUAGES, language, vocabulary
from bot.message import DISCORD, Venue
from bot.store.rows import Rating, State
from engine.sentence import Sentence
from tests.tournaments.playing import running, started, table


@pytest.mark.parametrize(
    ("terms", "key"),
    [
        ("swiss, dutch", "tournament-term-unknown"),
        ("swiss, 3 rounds, 4 rounds", "tournament-term-unknown"),
        ("teams", "tournament-term-unknown"),
        ("5 rounds", "tournament-term-misplaced"),
        ("swiss, together", "tournament-term-misplaced"),
        ("swiss, knock-out", "tournament-terms-clash"),
        ("over 1800, under 1600", "tournament-terms-clash"),
        ("swiss, 9 rounds, 8 players", "tournament-term-range"),
        ("swiss, 0 rounds", "tournament-term-range"),
        ("swiss, 501 players", "tournament-limits"),
        ("31 players", "tournament-round-robin-too-large"),
        ("4 groups, 6 players", "tournament-limits"),
        ("teams Lyon v lyon", "tournament-team-names"),
        ("starts 3/4/2030", "tournament-date-unreadable"),
        ("starts 30 February", "tournament-date-unreadable"),
        ("starts 2020-01-01", "tournament-date-past"),
    ],
)
async def test_bad_terms_open_nothing(club, olga, terms, key):
    assert (await olga.do(f"open draughts Cup, {terms}")).says(key)
    assert not club.store.tournaments.all()


@pytest.mark.parametrize("code", LANGUAGES)
async def test_every_term_that_is_offered_can_be_used(club, olga, code):
    words = vocabulary(code)
    await olga.do(words.choosing())
    offered = language(code).write(Sentence("tournament-term-unknown", term="")).split("`")[3::2]
    formats, others = offered[:5], offered[5:]
    for number, term in enumerate(others):
        for format in ("", *formats):
            start = f"{words.shown('command-open')} {words.shown('draughts')}"
            await olga.write(f"{start} Cup {number}, {format}, {term}", vouched=True)
            if club.store.tournaments.count("1") > number:
                break
        assert club.store.tournaments.count("1") == number + 1, term
    assert {each.format for each in club.store.tournaments.all()} >= {"swiss", "groups", "teams"}


@pytest.mark.parametrize(
    "text",
    ["2028-03-01", "1.3.2028", "01-03-2028", "1st March", "mar 1", "1er mars 2028", "1 марта"],
)
def test_a_date_is_read_as_people_write_it(text):
    assert read_date(text, vocabulary("fr", "ru"), date(2027, 6, 1)) == date(2028, 3, 1)


async def test_it_starts_on_its_date_and_not_when_it_is_full(club, olga, ann, bob):
    await olga.do("open draughts Cup, 2 players, starts 20 January")
    await olga.do("open draughts Empty, starts 20 January")
    for player in (ann, bob):
        await player.do("join 1")
    assert (await olga.do("join 1")).says("entry-refused", reason="full")
    await club.wait(4)
    assert not running(club)
    await club.wait(1)
    assert len(running(club)) == 1
    assert any(read.says("tournament-start-missed") for read in olga.seen)
    assert club.store.tournaments[2].state == State.OFFERED


async def test_ratings_limit_and_seed_the_field(club, olga):
    await olga.do("open draughts Cup, ladder, rating 1400-1800")
    for name, mean in {"Ann": 1400, "Bob": 1800, "Cy": 1801, "Dee": 1399, "Eli": None}.items():
        player = club.player(name)
        await player.do(f"name {name}")
        if mean:
            with club.store.transaction():
                club.store.ratings.save(Rating(person=player.person.id, game="draughts", mean=mean))
        await player.do("join 1")
    await olga.do("begin 1")
    assert [row[1] for row in await table(club)] == ["Bob", "Eli", "Ann"]


async def test_members_only_is_announced_to_members_and_closed_to_guests(club, olga, ann, bob):
    await bob.do("name Bob")
    await olga.do(f"enrol {ann.address}")
    heard = await olga.do("open draughts Cup, members only, announce")
    assert heard.says("tournament-announced", count=1)
    assert ann.latest().notice.tournament == 1
    assert (await ann.do("join 1")).says("tournament-joined")
    assert (await bob.do("join 1")).says("entry-refused", reason="members")


async def test_an_organiser_enters_all_or_none_and_no_stranger_or_banned_player(
    club, olga, ann, bob
):
    await olga.do("open draughts Cup")
    await ann.do("name Ann")
    await bob.do("name Bob")
    await olga.do("ban Bob")
    assert (await olga.do("enter 1 Ann, Bob")).says("entry-refused", reason="banned")
    assert (await olga.do("enter 1 Ann, x@tivit.test")).says("entry-refused", reason="unreachable")
    assert not club.store.entries.all()
    await olga.do("enter 1 Ann")
    assert ann.latest().says("entry-made-for-you")


async def test_a_second_tournament_of_the_same_name_needs_a_yes(club, olga):
    await olga.write("open draughts Cup", vouched=True)
    assert (await olga.write("open chebache CUP", vouched=True)).says("tournament-twin", number=1)
    assert club.store.tournaments.count("1") == 1
    await olga.answer(olga.latest(), "yes")
    await olga.write("rename tournament 2 to Shield", vouched=True)
    assert [each.name for each in club.store.tournaments.all()] == ["Cup", "Shield"]


async def test_a_server_s_tournament_is_closed_to_other_servers(club, ann):
    olga, dee, eli = map(club.on_discord, ["Olga", "Dee", "Eli"])
    club.configure(organisers=(int(olga.address),))
    home, away = Venue(DISCORD, "1", "10"), Venue(DISCORD, "2", "20")
    await olga.write("open draughts Cup", venue=home)
    for venue in (away, None):
        assert (await eli.write("join 1", venue=venue)).says("entry-refused", reason="server")
    assert (await eli.write("tournament", venue=away)).says("tournaments-none")
    assert (await olga.write("enter 1 Eli")).says("entry-refused", reason="server")
    assert (await dee.write("join 1", venue=home)).says("tournament-joined")
    assert (await ann.do("join 1")).says("tournament-joined")


async def test_a_tournament_shows_its_games_and_its_acts_are_logged(club, olga):
    ann, bob, _cy = await started(club, "swiss, 2 days", 3)
    await olga.write("tournament 1")
    line = olga.latest().facts_of("tournament-game")
    assert (line["number"], line["black"], line["mover"]) == (1, bob.named, ann.named)
    assert line["deadline"].facts["at"] == club.clock.now() + 2 * 86400
    for act in ("rename 1 Shield", "bye 1 Ann", "remove 1 Cy", "cancel 1"):
        assert (await bob.do(act)).says("only-organiser")
        await olga.do(act)
    logged = [each.sentence.key[4:] for each in club.store.officer_log.all()]
    assert logged == ["opened", "begun", "renamed", "bye", "removed", "cancelled"]
    assert (await table(club, index=1))[0][:4] == ("1", "1", "Ann", "Bob")


@pytest.mark.parametrize("text", ["1 mrt", "1 maart 2028", "1st of March", "1 Marc"])
def test_a_start_date_is_read_as_a_day_of_leave_is(text):
    assert read_date(text, vocabulary("nl", "en"), date(2027, 6, 1)) == date(2028, 3, 1)
