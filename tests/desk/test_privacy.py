"""Names and addresses are shown to nobody who should not have them, and can be erased."""

import pytest

from bot.delivery import Failure
from bot.facts import typed
from bot.referee.people.forgetting import ERASED
from bot.store.rows import State


def stored_bytes(club):
    return b"".join(file.read_bytes() for file in club.path.parent.glob("club.db*")).lower()


@pytest.mark.parametrize("answer", ["decline", "abort", "stop", None])
async def test_a_challenge_to_an_address_does_not_tell_whose_it_is(club, ann, bob, answer):
    await bob.do("name Secret Agent")
    await ann.do(f"challenge draughts {bob.address}")
    await ann.do("games")
    assert "Secret Agent" in bob.latest().text
    await (bob.do(answer, 1) if answer else club.wait(days=15))
    await ann.do("board", 1)
    await ann.do(f"challenge draughts {bob.address}")

    assert club.match(1).state == State.VOID
    assert not any("Secret" in each.text for each in ann.seen)


async def test_accepting_shows_the_name(club, ann, bob):
    await bob.do("name Secret Agent")
    await club.begin(ann, bob)

    assert "Secret Agent" in ann.latest().worded.subject


async def test_forgetting_leaves_no_name_or_address_in_any_file(club, bob):
    zen = club.player("Zenobia")
    game = await club.begin(zen, bob)
    await bob.do("standings")
    await zen.do("name Palmyra")
    await bob.write(f"challenge chebache {zen.address}")
    club.refuse = lambda item: bob.address in item.readers.values() and Failure.TRY_LATER
    await zen.do("32-28", game)
    await zen.do("name Odaenathus")
    await zen.do("forget me")

    assert zen.latest().says("forgotten")
    assert [
        name for name in (b"zenobia", b"palmyra", b"odaenathus") if name in stored_bytes(club)
    ] == []


async def test_a_private_note_is_in_its_writers_data_and_is_forgotten(club, game, ann, bob):
    await ann.do("note Quagga", game)
    for player in (ann, bob):
        await player.do("data")
    assert b"Quagga" in ann.latest().worded.files[0].contents
    assert b"Quagga" not in bob.latest().worded.files[0].contents

    await ann.do("forget me")
    assert b"quagga" not in stored_bytes(club)


async def test_forgetting_changes_no_other_word(club, bob):
    inter = club.player("Inter")
    game = await club.begin(inter, bob)
    await inter.do("forget me")

    read = bob.latest(game)
    assert read.worded.reader.write(club.match(game).game.title_sentence) in read.worded.subject
    assert read.worded.reader.sentence("name-forgotten", number=1) in read.worded.subject


async def test_an_arbiter_brings_back_nothing_of_someone_who_is_forgotten(club, ann, arno, game):
    await club.play(game, turns=4)
    await ann.do("forget me")
    await arno.do(f"game {game} adjudicate white")
    assert (await arno.do(f"game {game} rewind to 1")).says("rewind-player-left")

    (rating,) = club.store.ratings.where("1")
    assert (rating.person, rating.games, rating.mean < 1500) == (2, 1, True)
    assert club.match(game).state == State.FINISHED


@pytest.mark.parametrize(
    ("name", "remark"),
    [("Will", "I will win, as William is willing"), ("S", "S-4 S/2 is how I open")],
)
async def test_forgetting_a_name_that_is_a_word_or_notation_changes_neither(
    club, bob, arno, name, remark
):
    leaver = club.player(name)
    game = await club.begin(leaver, bob, "chebache")
    await club.play(game, turns=4)
    club.refuse = lambda item: bob.address in item.readers.values() and Failure.TRY_LATER
    await club.play(game, turns=1)
    await leaver.do(f"say {remark}", game)
    await arno.do(f"game {game} extend black 1 day {remark}")
    turns, before = club.turns(game), {item.id: item.notice for item in club.store.outbox.all()}
    await leaver.do("forget me")

    assert remark in [notice.quote for notice in before.values()]
    assert {id: club.store.outbox[id].notice for id in before} == before
    assert club.store.remarks.of(game)[0].sentence.facts["reason"] == typed(remark)
    assert club.turns(game) == turns


@pytest.mark.parametrize(("name", "left"), [("Will", ERASED), ("S", "S")])
async def test_forgetting_erases_name_and_address_from_remarks_and_reasons(
    club, bob, arno, name, left
):
    """A single letter stays, since it could be notation."""
    leaver = club.player(name)
    game = await club.begin(leaver, bob)
    words, erased = f"ask {name} at {leaver.address.upper()}", f"ask {left} at {ERASED}"
    await leaver.do(f"say {words}", game)
    await arno.do(f"game {game} extend black 1 day {words}")
    await leaver.do("forget me")

    assert [item.notice.quote for item in club.store.sent.all() if item.notice.quote] == [erased]
    assert club.store.remarks.of(game)[0].sentence.facts["reason"] == typed(erased)
    assert leaver.address.encode() not in stored_bytes(club)
