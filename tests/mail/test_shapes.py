"""Every way of replying gives the clean move's result, and none finds a move that was not typed."""

import email
import email.policy

import pytest

import engine
from bot.channels.mail.inbound.parsing import parse_mail
from bot.channels.mail.outbound.composing import Envelope
from bot.channels.mail.tokens import Token, Tokens
from bot.commands.parsing import parser
from bot.config import MailConfig
from bot.notice import Action, Board, Notice, Regarding, call
from bot.store.rows import OutboxItem
from tests.mail.shapes import BANNERS, BLOCK, both_forms, mail, replies
from tests.support.composing import compose
from tests.support.parsing import parse

CONFIG = MailConfig(address="bot@tivit.test", imap_host="-", smtp_host="-", password="-")
TOKENS = Tokens("key")
TRAP = "W:W3@12,9K@F:B9K@S,1@5,1@6,1@7"
TWO_CHEBACHES = "W:W6K@S,1@2,1@3,1@9,1@10,2@F:B8K@S,1@3,1@4,1@5,1@F"

MOVES = [
    ("draughts", None, (), "32-28"),
    ("draughts", "B:W28,31,33:B18,19", (), "1… 19-23"),
    ("draughts", "W:W28,31:B23,1", (), "2.28×19"),
    ("draughts", "W:W22,23,28,30,33,K1:B7,9,10,20,21,40,42,43", (), "1 x 12 x 26 x 48 x 34 x 45"),
    ("russian", None, (), "c3-d4"),
    ("chebache", None, (5, 2), "2/7, 8\\6"),
    ("chebache", None, (5, 2), "S-5 8-6"),
    ("chebache", TRAP, (2, 1), "12/14, 14/15; -2@12; <W12>"),
    ("chebache", TWO_CHEBACHES, (2, 1), "1W: [2 1]; S/1, 9/11; <W16; B14>"),
    (
        "chebache",
        "W:W6@S,2@2,2@8,2K@F:B10@S,2K@17",
        (3, 3),
        "2(2X5), 2(8X5); X2K@17; K(B->W@5); -2@5",
    ),
]


def board_mail(game):
    """A mail of ours that is full of things that could be taken for commands."""
    lines = ("Bob played `31-27`", "`2/4, 8/13`", "resign", "`33-29`\n`draw`")
    notice = Notice(
        "Game 1",
        lines,
        board=Board(game, str(engine.position(game)), engine.Side.WHITE),
        actions=(
            Action("Accept", call("accept")),
            Action("31-27", call("move", move="31-27"), True),
        ),
        listing="1. 34-30\n1W: [2 1]; 2/4, 2/3",
    )
    item = OutboxItem(key="k", channel="mail", readers={}, called=[], notice=notice, at=0, due=0)
    envelope = Envelope("ann@tivit.test", TOKENS.write(Token(1, Regarding(1, 1))), "Game 1", "")
    sent = email.message_from_bytes(
        compose(item, envelope, CONFIG, "Tivit"), policy=email.policy.default
    )
    return [sent.get_body(kind).get_content().replace("\r", "") for kind in ("plain", "html")]


def commands_in(raw, game, club=""):
    letter = parse_mail(raw, len(raw), 0, CONFIG, TOKENS, club)
    try:
        found = parse(letter.text, [game], letter.heading)
    except parser.RefusalError as error:
        return [] if "line-doubtful" in str(error) else [str(error)]
    return [each.call.arguments.get("move", each.text) for each in found.instructions]


@pytest.mark.parametrize(("game", "start", "roll", "typed"), MOVES)
def test_every_shape_gives_the_move(game, start, roll, typed):
    position = engine.position(game, start)
    meant = position.play(position.read(typed, roll))
    misread = {}
    for name, raw in replies(typed, *board_mail(game)):
        found = commands_in(raw, position.game)
        try:
            (text,) = found
            assert position.play(position.read(text, roll)) == meant
        except ValueError, AssertionError:
            misread[name] = found
    assert not misread


@pytest.mark.parametrize("game", ["draughts", "chebache"])
@pytest.mark.parametrize("typed", ["", "Hmm, I need to think."])
def test_no_shape_gives_a_move_that_was_not_typed(game, typed):
    shapes = dict(replies(typed, *board_mail(game)))
    found = {name: commands_in(raw, engine.find_game(game)) for name, raw in shapes.items()}
    assert len(shapes) > 100
    assert not {name: commands for name, commands in found.items() if commands}


@pytest.mark.parametrize(
    "text",
    [
        "32-28Oops, I meant 33-28Skickad med Galaxy",
        "32-28Is what I will not playWysłane z Galaxy",
        "32-28 Was my iPhone's idea",
        "Caution: outside sender.\nStill thinking.\n______\n32-28",
        "Warning: I am slow this week.\n______\n32-28",
        "Warning: it is cold outside.\n______\n32-28",
        "Warning: I get no mail outside work.\n______\n32-28",
        "Mail from outside the company is slow here.\n______\n32-28",
        "CAUTION\nStill thinking.\n______\n32-28",
        "Caution: outside sender.\nI clicked the link.\n______\n32-28",
        "32-28iPhone says this loses",
        "32-28A Galaxy is not for sale",
        "32-28I typed on my iPhone by mistake",
        "32-28iPhoneで考え中",
        "32-28不是发自我的手机",
        "32-28发自我的手机，先别走",
    ],
)
def test_what_only_looks_like_a_footer_or_a_banner_plays_nothing(text):
    reply = mail()
    reply.set_content(text)
    assert "32-28" not in commands_in(reply.as_bytes(), engine.find_game("draughts"))


@pytest.mark.parametrize(
    "text",
    [
        "challenge draughts AnnSmith@Outlook.com",
        "Challenge draughts Bob <bob@tivit.test>",
        "say McDonald has an iPhone",
        "say See you on 2027-01-04 17:21",
        "19:28",
        "say Tivit kirjoitti:",
        "game 3 say Tivit, 17:21",
        "open draughts Tivit Cup 2027",
        "challenge draughts bot@tivit.test",
    ],
)
def test_a_command_is_not_taken_for_a_footer_or_an_attribution(text):
    raw = f"From: ann@tivit.test\r\n\r\n{text}".encode()
    assert parse_mail(raw, len(raw), 0, CONFIG, TOKENS).text == text


def played(text, club=""):
    reply = mail()
    reply.set_content(text)
    return commands_in(reply.as_bytes(), engine.find_game("draughts"), club)


@pytest.mark.parametrize("club", ["Tivit", "Damclub (Oost)", "Шашечный клуб", "Open Draughts"])
@pytest.mark.parametrize("line", ["Quoting {}:", "{} kirjoitti:", "From: {}", "04.01.2027 {}"])
def test_the_clubs_name_and_one_sign_begin_a_quotation(club, line):
    assert played(f"Still thinking.\n{line.format(club)}\n33-29", club) == []


@pytest.mark.parametrize("club", ["Tivit", "Damclub Oost"])
@pytest.mark.parametrize(
    "line",
    [
        "Hi {},",
        "Dear {}:",
        "Estimado {}:",
        "Hello {}, my first move of 2027:",
        "My move:",
        "Here is my move, {}:",
        "{} wrote that it is my turn.",
        "Sorry {}, I was away until 17:30.",
    ],
)
def test_a_move_below_a_greeting_or_a_sentence_is_played(club, line):
    assert played(f"{line.format(club)}\n32-28", club) == ["32-28"]


@pytest.mark.parametrize(
    "rest",
    [
        "-- \n33-29",
        f"______\n{BLOCK}\n\n33-29",
        "______\nFrom: Tivit\n33-29",
        "-----Original Message-----\n33-29",
        "______\nAcme Tools\n33-29",
        "Still thinking.\n______\n33-29",
    ],
)
def test_nothing_is_read_below_a_rule_that_begins_a_quotation_or_a_signature(rest):
    for banner in BANNERS:
        for top in (banner, banner.rpartition("\n")[0]):
            assert played(f"{top}\n{rest}") == [], top


@pytest.mark.parametrize("line", ["Sorry Tivit, make that:", "No Tivit, I mean:"])
def test_a_correction_that_names_the_bot_plays_neither_move(line):
    (refusal,) = played(f"32-28\n{line}\n31-27")
    assert "several-moves" in refusal


def test_two_forms_that_disagree_play_neither_move():
    (refusal,) = commands_in(both_forms("32-28", "<p>31-27</p>"), engine.find_game("draughts"))
    assert "several-moves" in refusal
