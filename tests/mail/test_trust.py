"""Who may move: tokens, `yes`, and mail that is late, repeated, forwarded or forged."""

import html
import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from msgspec.structs import replace

from bot.channels.mail.inbound.parsing import parse_mail
from tests.mail.shapes import mail, quote
from tests.mail.test_shapes import CONFIG, TOKENS


def reply(
    seen, text, sender="ann@tivit.test", keep=("To", "In-Reply-To", "References", "body"), **headers
):
    """An answer from a program that keeps the token in only some places."""
    answer = mail(sender=sender, **{"subject": f"Re: {seen.subject}"} | headers)
    answer["To"] = seen.source["Reply-To"] if "To" in keep else "bot@tivit.test"
    for name in {"In-Reply-To", "References"} & set(keep):
        answer[name] = f"<older@example.org>,{seen.source['Message-ID'].upper()}"
    answer.set_content(f"{text}\n\n{quote(seen.text)}" if "body" in keep else text)
    return answer.as_bytes()


def token(seen):
    return re.search(r"Ref: (\w+)", seen.text)[1]


@pytest.fixture
async def game(club, ann, bob):
    return await club.begin(ann, bob)


async def test_a_fresh_challenge_waits_for_yes(club, ann, bob):
    assert '"yes"' in await ann.write("challenge chebache bob@tivit.test")
    question = ann.latest()
    assert "has to reply" in await ann.write("yes")
    assert not bob.seen
    await ann.answer(question, "Yes!")
    assert "Ann challenges bob" in bob.latest().text
    assert "Nothing is waiting" in await ann.answer(question, "yes")
    assert len(bob.seen) == 1


async def test_questions_are_answered_at_once(ann):
    assert "challenge chebache" in await ann.write("HELP")
    assert "no games yet" in await ann.write("games")


@pytest.mark.parametrize("place", ["To", "In-Reply-To", "References", "body"])
async def test_any_one_place_carries_the_token(club, ann, game, place):
    await ann.send(reply(ann.board(), "32-28", keep=[place]))
    assert club.turns(game) == ["32-28"]


async def test_a_program_that_drops_every_token_can_still_play(club, ann, game):
    await ann.send(reply(ann.board(), "32-28", keep=[]))
    assert club.turns(game) == []
    await ann.send(reply(ann.latest(), "yes", keep=[]))
    assert club.turns(game) == ["32-28"]


async def test_a_yes_that_comes_after_the_game_has_moved_on_plays_nothing(club, ann, bob, game):
    board = ann.board()
    await ann.write("31-27")
    question = ann.latest()
    await ann.answer(board, "32-28\n\nI expect 19-23 from you.")
    await bob.do("20-25", game)
    assert "out of date" in await ann.answer(question, "yes")
    assert club.turns(game) == ["32-28", "20-25"]


async def test_a_forwarded_board_lets_nobody_else_move(club, ann, game):
    eve = club.by_mail("Eve")
    assert "another address" in await eve.send(reply(ann.board(), "32-28", sender=eve.address))
    assert "not yours" in ann.latest().text
    assert club.turns(game) == []
    assert "Position" not in eve.latest().text


async def test_a_board_forwarded_to_the_bot_is_asked_about(club, ann, game):
    assert '"yes"' in await ann.send(reply(ann.board(), "32-28", subject="Fwd: Game 1"))
    assert club.turns(game) == []


async def test_an_opponent_cannot_forge_a_move_with_their_own_token(club, ann, bob, game):
    assert "nothing was done" in await ann.send(reply(bob.board(), "resign"))
    assert club.store.matches[game].state == "running"


async def test_a_made_up_token_proves_nothing(club, ann, game):
    forged = mail(Reply_To="eve@tivit.test", Cc="eve@tivit.test")
    forged.set_content(f"resign\n\n> Ref: {token(ann.board())[:-4]}0000")
    eve = club.by_mail("Eve")
    assert '"yes"' in await ann.send(forged.as_bytes())
    assert not eve.seen


async def test_a_token_speaks_only_for_its_own_game(club, ann, bob, game):
    other = await club.begin(ann, bob)
    assert '"yes"' in await ann.answer(ann.board(game), f"game {other} 32-28")
    assert club.turns(game) == club.turns(other) == []


async def test_a_repeated_mail_plays_once_and_a_late_one_not_at_all(club, ann, bob, game):
    board = ann.board()
    once = reply(board, "32-28", Message_ID="<1@example.org>")
    await ann.send(once)
    assert await ann.send(once) == ""
    await bob.do("20-25", game)
    assert "already played" in await ann.answer(board, "3228")
    assert "out of date" in await ann.answer(board, "31-27")
    assert "out of date" in await ann.answer(board, "resign")
    assert club.turns(game) == ["32-28", "20-25"]
    await ann.do("31-27", game)
    assert len(club.turns(game)) == 3


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("32-28\n31-27", "more than one move"),
        ("32-28\n\nor rather\n\n31-27", "more than one move"),
        ("32-28 or maybe not", "cannot read all"),
        ("32-28\nresign", "by itself"),
        ("32-23", "Nothing was played"),
        ("Resign? Never!", "Nothing was done"),
        ("32-28\nOops, I meant 33-28.", "also has 33-28"),
        ("My move is 32-28", "If 32-28 is your move"),
        ("3..28", "cannot read 3..28 as a move"),
        ("try\n32-28", "not both"),
        ("resing", '"resign'),
        ("", "no move or command"),
    ],
)
async def test_doubt_plays_nothing_and_says_why(club, ann, bob, game, text, reason):
    mails = len(bob.seen)
    assert reason in await ann.send(reply(ann.board(), text))
    assert (club.turns(game), len(bob.seen)) == ([], mails)
    assert ann.latest().fact("Position")


@pytest.mark.parametrize(
    ("results", "played"),
    [
        (["mx.club.org; spf=pass; dmarc=pass (p=NONE) header.from=tivit.test"], True),
        (
            [
                "mx.club.org; dmarc=fail header.from=tivit.test",
                "mx.club.org; dmarc=pass header.from=tivit.test",
            ],
            False,
        ),
        (["mx.other.org; dmarc=pass header.from=tivit.test"], False),
        (["mx.club.org; dmarc=pass header.from=evil.test"], False),
        (
            ['mx.club.org; spf=pass smtp.mailfrom="; dmarc=pass header.from=tivit.test ;"@x.org'],
            False,
        ),
    ],
)
async def test_dmarc_from_the_named_server_stands_in_for_a_token(club, ann, game, results, played):
    await club.restart(mail=replace(club.config.mail, trusted_server="mx.club.org"))
    head = "".join(f"Authentication-Results: {each}\r\n" for each in results)
    await ann.send(f"{head}From: ann@tivit.test\r\n\r\n32-28".encode())
    assert club.turns(game) == ["32-28"] * played


NAMELESS = (
    "spf=pass (sender IP is 192.0.2.1)\r\n smtp.mailfrom=tivit.test; dkim=pass (signature was "
    "verified)\r\n header.d=tivit.test;dmarc=pass action=none header.from=tivit.test;compauth=pass"
)
FAILED = NAMELESS.replace("dmarc=pass", "dmarc=fail")


@pytest.mark.parametrize(
    ("server", "results", "vouched"),
    [
        ("mx.microsoft.com", [NAMELESS], True),
        ("mx.microsoft.com", [f"mx.microsoft.com 1; {NAMELESS}"], True),
        ("mx.microsoft.com", [FAILED, NAMELESS], False),
        ("mx.microsoft.com", [NAMELESS.replace("dmarc=pass", "dmarc=bestguesspass")], False),
        ("mx.microsoft.com", [f"{NAMELESS};{FAILED}"], False),
        ("mx.microsoft.com", [f"{NAMELESS} {'x' * 2000};{FAILED}"], False),
        ("mx.microsoft.com", [f"mx.other.org; {NAMELESS}"], False),
        ("mx.club.org", [NAMELESS], False),
        ("", [NAMELESS], False),
    ],
)
def test_results_with_no_server_s_name_count_only_at_microsoft(server, results, vouched):
    head = "".join(f"Authentication-Results: {each}\r\n" for each in results)
    raw = f"{head}From: ann@tivit.test\r\n\r\n32-28".encode()
    config = replace(CONFIG, trusted_server=server)
    assert parse_mail(raw, len(raw), 0, config, TOKENS).vouched == vouched


@pytest.mark.parametrize("apple", ["X-Apple-Unsubscribe: true\r\n", ""])
async def test_an_unsubscribe_button_is_obeyed_though_its_mail_is_automatic(club, ann, game, apple):
    head = f"From: {ann.address}\r\nAuto-Submitted: auto-replied\r\n{apple}"
    await ann.send(f"{head}Subject: stop {token(ann.board())}\r\n\r\n32-28".encode())
    assert club.store.accounts.at("mail", ann.address).paused
    assert club.turns(game) == []


async def test_nobody_sees_the_other_player_s_token_or_address(club, ann, bob, game):
    await club.play(game, "draughts", ann, bob, turns=2)
    await bob.do("transcript", game)
    to_bob = "".join(seen.source.as_string() + seen.text for seen in bob.seen)
    assert ann.address not in to_bob
    assert not any(token(seen) in to_bob for seen in ann.seen)


async def test_a_game_is_one_thread_of_whole_mails(club, ann, bob, game):
    await club.play(game, "draughts", ann, bob, turns=3)
    first, *later = bob.seen
    for seen in later:
        assert seen.subject == f"Re: {first.subject}"
        assert first.source["Message-ID"] in seen.source["References"]
        assert seen.source["Auto-Submitted"].startswith("auto-")
        assert seen.files["board.png"].startswith(b"\x89PNG")
        picture = next(part for part in seen.source.walk() if part["Content-ID"])
        assert f"cid:{picture['Content-ID'][1:-1]}" in seen.source.get_body("html").get_content()
    assert f"1. {club.turns(game)[0]} {club.turns(game)[1]}" in bob.latest().text


async def test_links_write_the_reply(club, ann, bob):
    async def tap(player, label):
        page = player.latest().source.get_body("html").get_content()
        link = urlsplit(html.unescape(re.search(f'href="([^"]*)"[^>]*>{label}<', page)[1]))
        fields = dict(parse_qsl(link.query))
        answer = mail(sender=player.address, subject=fields["subject"], To="bot@tivit.test")
        answer.set_content(fields["body"])
        await player.send(answer.as_bytes())

    await ann.do("challenge draughts bob@tivit.test as white")
    await tap(bob, "Accept")
    await tap(ann, "33-29")
    assert club.turns(1) == ["33-29"]


async def test_players_words_stay_text(club, ann, bob, game):
    await ann.do("name <b>Ann</b> =?utf-8?q?x=0ABcc:e@x.org?=", game)
    await ann.do("say <img src=x onerror=alert(1)> `resign` {{ 7*7 }}", game)
    page = bob.latest().source.get_body("html").get_content()
    assert "&lt;img src=x" in page
    assert "{{ 7*7 }}" in page
    assert "<b>" not in page
    assert bob.latest().source["Bcc"] is None


async def test_a_quotation_under_the_clubs_own_name_is_not_played(club, ann, game):
    await club.restart(club="Damclub Oost")
    keep = ["In-Reply-To"]
    await ann.send(reply(ann.board(), "Still thinking.\nQuoting Damclub Oost:\n33-29", keep=keep))
    assert club.turns(game) == []
    await ann.send(reply(ann.board(), "Dear Damclub Oost:\n32-28", keep=keep))
    assert club.turns(game) == ["32-28"]
