"""Second addresses, changes of address, and `unlink`."""

import pytest
from msgspec.structs import replace

from bot.message import DISCORD, Contact, Message
from bot.store.rows import State


@pytest.fixture
def ada(club):
    """Ann's other mailbox."""
    return club.player("Ada")


async def agree(player):
    assert player.latest().says("address-question")
    await player.answer(player.latest(), "yes")


async def test_a_second_address_needs_a_yes_from_both(club, game, ann, ada):
    await ann.write("address add ada@tivit.test")
    assert ada.seen == []
    await ann.answer(ann.latest(), "yes")
    question = ada.latest()
    await ada.write("yes")
    await ann.answer(question, "yes")
    assert ada.account.person != ann.account.person
    await ada.answer(question, "yes")
    assert ada.account.person == ann.account.person
    await ada.answer(ann.latest(game), "32-28")
    assert club.turns(game) == ["32-28"]


async def test_a_yes_joins_only_the_player_who_asked_that_question(game, ann, bob, ada):
    await ann.do("address add ada@tivit.test")
    question = ada.latest()
    await bob.do("address add ada@tivit.test")
    await ada.answer(question, "yes")
    assert ada.account.person == ann.account.person


async def test_opponents_cannot_become_one_person(game, ann, bob):
    await ann.do("address add bob@tivit.test")
    await bob.do(f"address add {ann.address}")
    assert bob.latest().says("link-opponents")


@pytest.fixture(params=["by the player", "by an officer"])
async def old_board(request, club, game, ann, ada, olga):
    """Ann's last board, from before she moved to Ada's address."""
    board, person = ann.latest(game), ann.account.person
    if request.param == "by the player":
        await ann.do("address change to ada@tivit.test")
        await agree(ada)
        assert ann.latest().says("address-done")
    else:
        await olga.do("readdress Ann to ada@tivit.test")
        assert ann.latest().says("readdressed-away")
        assert ada.latest().says("readdressed-here")
    assert (ada.account.person, club.store.people[person].name) == (person, "Ann")
    return board


async def test_games_follow_to_a_new_address(club, game, old_board, ada):
    await ada.answer(ada.latest(game), "32-28")
    assert club.turns(game) == ["32-28"]


async def test_a_reply_from_the_old_address_is_refused_and_told_why(club, game, old_board, ann):
    for read, text in ((old_board, "32-28"), (old_board, "resign"), (None, "game 1 32-28")):
        await ann.answer(read, text)
        assert ann.latest().says("address-taken-off")
        assert not ann.latest().notice.board
    await ann.do("start")
    await ann.answer(old_board, "32-28")
    assert ann.latest().says("no-such-match")
    assert (club.turns(game), club.match(game).state) == ([], State.RUNNING)


async def test_an_old_mail_answered_from_the_new_address_needs_a_yes(club, game, old_board, ada):
    await ada.answer(old_board, "32-28")
    assert club.turns(game) == []
    await ada.answer(ada.latest(), "yes")
    await club.play(game, 1)
    await ada.answer(old_board, "31-27")
    assert ada.latest().says("board-out-of-date")
    assert len(club.turns(game)) == 2


async def test_a_request_from_a_lost_mailbox_lapses_with_the_move(club, game, ann, olga):
    thief = club.player("Thief")
    await ann.do("address add thief@tivit.test")
    await olga.do("readdress Ann to ada@tivit.test")
    await agree(thief)
    assert thief.latest().says("yes-expired")


async def test_an_officer_s_slip_does_not_join_two_players(game, olga):
    await olga.do("readdress Ann to bob@tivit.test")
    assert olga.latest().says("readdress-in-use")


@pytest.mark.parametrize("from_itself", [True, False])
async def test_an_address_is_removed_with_a_yes_from_both(club, game, ann, ada, from_itself):
    await ann.do("address remove ann@tivit.test")
    assert ann.latest().says("address-last")
    await ann.do("address add ada@tivit.test")
    await agree(ada)
    asker, witness = (ann, ada) if from_itself else (ada, ann)
    await asker.do("address remove ann@tivit.test")
    assert ann.account.person == ada.account.person
    await agree(witness)
    assert ann.account.former_owner == ada.account.person == club.match(game).white
    assert ada.latest(game).notice.board


async def test_a_former_address_can_come_back(club, game, old_board, ann, ada):
    await ada.do("address change ann@tivit.test")
    await agree(ann)
    await ann.answer(ann.latest(game), "32-28")
    assert club.turns(game) == ["32-28"]


async def test_unlink_undoes_link_and_a_new_link_needs_consent_again(club, game, ann):
    contact = Contact(DISCORD, "1" * 18, "Annie")

    async def on_discord(text):
        message = Message(
            id=str(next(club.ids)), sender=contact, text=text, at=club.clock.now(), vouched=True
        )
        await club.desk.receive(message)
        await club.settle()
        last = club.player(contact.address).latest()
        if last.notice.regarding.request:
            answer = replace(
                message, id=f"{message.id}y", text="yes", regarding=last.notice.regarding
            )
            await club.desk.receive(answer)
            await club.settle()
        return club.store.accounts.at(DISCORD, contact.address).person

    await on_discord("help")
    await ann.do("link Annie")
    assert await on_discord("link Ann") == club.match(game).white
    await ann.do("unlink")
    assert await on_discord("link Ann") != club.match(game).white == ann.account.person
    await ann.answer(ann.latest(), "yes")
    assert await on_discord("games") == club.match(game).white == ann.account.person
    assert club.store.people[ann.account.person].name == "Ann"
