"""What people really write: repeated moves, plain answers, sentences, dates and notes."""

import pytest

from bot.clock import DAY
from bot.locales import LANGUAGES
from bot.store.rows import Offer, State


@pytest.fixture
async def exchange(club, ann, bob, game):
    """Ann is to recapture, after 32-28 19-23."""
    await ann.do("32-28", game)
    await bob.do("19-23", game)
    return game


@pytest.mark.parametrize(
    "text",
    [
        "1... 19-23 2. 28x19",
        "1… 19-23\n2. 28x19",
        "1. 32-28 19-23 2. 28x19",
        "1. 32-28 19-23\n2. 28x19",
        "1.32-28, 19-23; 2.28×19!",
        "Your move: 19-23\nMy move: 28x19",
        "Your move: 19-23, my move: 28x19",
        "Your move:\n19-23\nMy move:\n28x19",
        "My move: 28x19",
    ],
)
async def test_the_opponent_s_move_may_come_first(club, ann, exchange, text):
    await ann.do(text, exchange)
    assert club.turns(exchange) == ["32-28", "19-23", "28x19"]


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("1... 18-23 2. 28x19", "repeat-differs"),
        ("Your move: 18-23\nMy move: 28x19", "repeat-differs"),
        ("1. 33-28 19-23 2. 28x19", "repeat-differs"),
        ("2. 28x19 14x23", "repeat-differs"),
        ("Your move: 19-23", "repeat-only"),
        ("Your move: 28x19", "repeat-only"),
        ("1... 19-23 3. 28x19", "move-refused"),
    ],
)
async def test_a_repeat_that_is_not_the_record_plays_nothing(club, ann, exchange, text, refusal):
    assert (await ann.do(text, exchange)).says(refusal)
    assert len(club.turns(exchange)) == 2


async def test_black_repeats_white_s_move_but_white_cannot_move_for_both(club, ann, bob, game):
    assert (await ann.do("1. 32-28 19-23", game)).says("repeat-unplayed")
    await ann.do("32-28", game)
    await bob.do("1. 32-28 19-23", game)
    assert club.turns(game) == ["32-28", "19-23"]


async def test_a_chebache_turn_can_be_repeated_too(club, ann, bob):
    game = await club.begin(ann, bob, "chebache")
    await club.play(game, turns=1)
    await bob.do(f"Your move: {club.turns(game)[0]}\nMy move: {club.some_move(game)}", game)
    assert len(club.turns(game)) == 2


@pytest.mark.parametrize(
    "line",
    [
        "32-28\nif 19-23 28x19 14x23 37-32",
        "32-28 if 19-23 then 28x19 14x23 37-32",
        "32-28\nif 1... 19-23 2. 28x19 14x23 3. 37-32",
        "32-28\nif 19-23 28x19, if any then 37-32",
        "32-28\nif 19-23 28x19 any 37-32\nif any 33-29",
    ],
)
async def test_a_conditional_as_a_plain_run(club, ann, bob, game, line):
    await ann.do(line, game)
    await bob.do("19-23", game)
    await bob.do("14x23", game)
    assert club.turns(game) == ["32-28", "19-23", "28x19", "14x23", "37-32"]


@pytest.mark.parametrize(("reply", "turns"), [("20-25", 3), ("19-23", 2)])
async def test_if_any_is_played_only_where_it_is_legal(club, ann, bob, game, reply, turns):
    await ann.do("32-28\nif any 37-32", game)
    await bob.do(reply, game)
    assert len(club.turns(game)) == turns


YES = ["sure!", "OK", "👍", "👍🏽", "Accept, thanks", "Hi Ann,\nYes please :)", "ok\nBob Smith"]
NO = ["No thanks", "nope.", "Sorry, not now", "decline", "no"]
DOUBTS = [
    "hi",
    "ok?",
    "yes no",
    "Yes\nbut not this week",
    "OK\nI will think about it",
    "sure...",
    "🤔",
]
ANSWERS = [(it, True) for it in YES] + [(it, False) for it in NO] + [(it, None) for it in DOUBTS]


@pytest.mark.parametrize(("text", "answer"), ANSWERS)
async def test_a_plain_answer_to_each_kind_of_question(club, ann, bob, game, text, answer):
    await ann.do("32-28, draw?", game)
    offer = bob.latest()
    await ann.do(f"challenge draughts {bob.address}")
    invitation = bob.latest()
    await bob.write("forced on")

    for question in (bob.latest(), invitation, offer):
        heard = await bob.answer(question, text)
        if answer is None:
            assert heard.says("answer-doubtful")
            assert bob.latest().notice.regarding == question.notice.regarding
            assert bob.latest().notice.actions == question.notice.actions
            await bob.answer(bob.latest(), "yes")

    agreed = answer is not False
    assert bob.person.plays_forced == agreed
    assert club.match(invitation.game).state == (State.RUNNING if agreed else State.VOID)
    assert club.match(game).state == (State.FINISHED if agreed else State.RUNNING)
    assert club.match(game).offer == Offer.NONE


async def test_ok_to_a_remark_or_an_earlier_board_accepts_no_draw(club, ann, bob, game):
    await ann.do("32-28", game)
    board = bob.latest()
    await ann.do("draw", game)
    await ann.do("say Back on Monday", game)
    for notice in (bob.latest(), board):
        for text in ("OK", "yes", "accept"):
            assert (await bob.answer(notice, text)).says("answer-doubtful")
    assert club.match(game).state == State.RUNNING


async def test_a_sentence_beside_a_move_is_shown_back_with_a_button(club, ann, bob, game):
    heard = await ann.do("Hi Bob,\n32-28\nHow was your holiday?\nAnn Smith\n+31 6 1234 5678", game)
    assert not any(each.notice.quote for each in bob.seen)
    assert heard.says("typed", text="How was your holiday?")

    await ann.answer(ann.latest(), ann.latest().worded.buttons[-1].typed)

    assert (bob.latest().notice.quote, club.turns(game)) == ("How was your holiday?", ["32-28"])


async def test_chat_passes_sentences_but_no_plan_or_signature(club, ann, bob, game):
    await ann.do("chat on")
    await ann.do("32-28\nGood luck!\nAnn Smith\nAcme Ltd", game)
    await ann.do("And have a good weekend.", game)
    await ann.do("I am hoping for 19-23 next.", game)
    await ann.write("Forged.", regarding=club.match(game).regarding)
    said = [each.notice.quote for each in bob.seen if each.notice.quote]
    assert said == ["Good luck!", "And have a good weekend."]


async def test_a_move_below_a_sign_off_is_named_and_not_played(club, ann, game):
    heard = await ann.answer(ann.latest(), "Here you go.", signature="Regards,\nAnn\nPS: 32-28")
    assert (heard.says("move-below-sign-off"), club.turns(game)) == (True, [])


@pytest.mark.parametrize("text", ["hi", "Please tell me more", "clock", "", "Hello, what is this?"])
async def test_a_first_mail_with_no_command_is_welcomed(ann, text):
    assert (await ann.write(text)).says("welcome")
    assert {"learn", "challenge"} < {it.call.command for it in ann.latest().notice.actions}


@pytest.mark.parametrize("text", ["borad", "chalenge draughts bob", "resing", "gmaes", "helpp"])
async def test_a_near_miss_gets_a_suggestion(ann, text):
    heard = await ann.write(text)
    assert heard.says("did-you-mean") or heard.says("did-you-mean-usage")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "leave 18 to 20 January"),
        ("en", "leave from Jan 18 to 20"),
        ("en", "leave 18th-20th january 2027"),
        ("en", "leave 2027-01-18 to 2027-01-20"),
        ("nl", "verlof van 18 t/m 20 januari"),
        ("nl", "verlof 18-1-2027 t/m 20-1-2027"),
        ("fr", "congé du 18 au 20 janvier"),
        ("ru", "отпуск с 18 по 20 января"),
    ],
)
async def test_leave_by_dates_stops_the_clock_on_those_days(club, ann, game, language, text):
    await ann.do(f"language {language}")
    assert (await ann.do(text)).says("leave-planned", days=27)
    await club.wait(days=2)  # it is 15 January, 08:00
    assert club.days_left(game) == 5
    await club.wait(days=2)
    assert club.days_left(game) == 6


@pytest.mark.parametrize("text", ["leave 17 to 3 March", "leave 3 to 31 February", "leave 3 to 17"])
async def test_dates_that_make_no_sense_take_no_leave(ann, game, text):
    assert (await ann.do(text)).says("dates-unknown")


async def test_leave_can_be_ended_and_gives_back_whole_days(club, ann, bob, game):
    assert (await ann.do("leave 2 weeks")).says("leave-taken", days=16)
    await club.wait(days=3.5)
    assert (await ann.do("leave end")).says("leave-ended", days=26)
    assert (club.days_left(game), bob.latest().says("leave-over")) == (7, True)


async def test_so_many_moves_in_so_many_days(club, ann, bob):
    game = await club.begin(ann, bob, terms="2 moves in 10 days")
    left = []
    for _ in range(5):
        left.append(club.match(game).timer.left[0] / DAY)
        await club.wait(days=1)
        await club.play(game, turns=2)
    assert left == [10, 9, 18, 17, 26]


async def test_transcripts_as_pdn_and_of_all_games(club, ann, bob, game):
    await club.begin(ann, bob, "chebache")
    await club.begin(ann, bob, "russian")
    await ann.write("transcript 1 pdn")
    assert list(ann.latest().files) == ["game-1.pdn"]
    await ann.write("transcript all")
    counts = {name: text.count(b"[GameId") for name, text in ann.latest().files.items()}
    assert counts == {"games.pdn": 2, "games.txt": 1}


async def test_a_nudge_goes_once_a_turn(club, ann, bob, game):
    assert (await ann.do("nudge", game)).says("nudge-own-turn")
    await bob.do("nudge", game)
    assert (await bob.do("nudge", game)).says("nudge-repeated")
    await club.play(game, turns=2)
    await bob.do("nudge", game)
    assert sum(each.says("nudge") for each in ann.seen) == 2


async def test_a_note_comes_back_to_its_writer_alone(club, ann, bob, game):
    await ann.do("32-28\nnote Aim for 23", game)
    await bob.do("20-25", game)
    assert ann.latest().says("typed", text="Aim for 23")
    assert not any("Aim for" in each.text for each in bob.seen)
    await ann.do("note none", game)
    assert not (await ann.do("board", game)).says("note-shown")


async def test_a_move_at_the_end_of_a_wrapped_note_is_not_played(club, ann, game):
    await ann.do("note When he has made up his mind about the left wing, answer with\n32-28", game)
    assert club.turns(game) == []


async def test_a_whole_line_can_be_tried_on_either_turn(club, ann, bob, game):
    for player in (ann, bob):
        await player.do("try 32-28 19-23 28x19", game)
        assert "19" in player.latest().worded.scene.position.pieces()
        assert "23" not in player.latest().worded.scene.position.pieces()
    assert (await bob.do("try 32-28 19-23 31-27", game)).says("if-illegal")
    assert club.turns(game) == []


async def test_an_invitation_has_a_note_a_picture_and_a_way_to_learn(ann, bob):
    await ann.do(f"challenge chebache {bob.address}\nsay Fancy a game?")
    invitation = bob.latest()
    assert invitation.says("typed", text="Fancy a game?")
    assert invitation.says("invitation-about-chebache") and invitation.notice.board
    assert "learn" in [each.call.command for each in invitation.notice.actions]


@pytest.mark.parametrize(
    "note", ["See example.com", "https://x", "ｘ．ｃｏｍ", "a@b", "word " * 50]
)
async def test_a_note_to_an_address_is_short_and_has_no_link(ann, bob, note):
    heard = await ann.do(f"challenge chebache {bob.address}\nsay {note}")
    assert (heard.says("invitation-note-refused"), bob.seen) == (True, [])


WORDS = {
    "en": ("Sure, thanks!", "Your move: 32-28\nMy move: 19-23", "if any then 14x23"),
    "nl": ("Ja hoor, graag!", "Jouw zet: 32-28\nMijn zet: 19-23", "als willekeurig dan 14x23"),
    "fr": ("D'accord, merci !", "Votre coup : 32-28\nMon coup : 19-23", "si tout coup alors 14x23"),
    "ru": ("Конечно, спасибо!", "Ваш ход: 32-28\nМой ход: 19-23", "если любой то 14x23"),
}


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_same_in_every_language(club, ann, bob, language):
    yes, move, line = WORDS[language]
    await bob.do(f"language {language}")
    await ann.do(f"challenge draughts {bob.address} as white")
    await bob.answer(bob.latest(), yes)
    await ann.do("32-28", 1)
    await bob.do(f"{move}\n{line}", 1)
    await ann.do("28x19", 1)
    assert club.turns(1) == ["32-28", "19-23", "28x19", "14x23"]


@pytest.mark.parametrize("text", ["Game 2 (Cy):\nresign", "Game 2, my move:\n31-27"])
async def test_a_sentence_that_names_another_game_stops_the_command_below(club, ann, game, text):
    assert (await ann.do(text, game)).says("message-about-several-games")
    assert (club.match(game).state, club.turns(game)) == (State.RUNNING, [])


@pytest.mark.parametrize(
    "text",
    ["Let's play", "No Draw\nOK", "Ok\nLet Me Think", "Hi not yet\nok", "ok\nOn 12-01-2027, then"],
)
async def test_what_may_be_a_no_accepts_no_draw(club, ann, bob, game, text):
    await ann.do("32-28 draw", game)
    assert (await bob.do(text, game)).says("answer-doubtful")
    assert club.match(game).state == State.RUNNING


async def test_ok_to_a_reminder_or_a_refusal_has_the_offer_put_again(club, ann, bob, game):
    await ann.do("32-28 draw", game)
    await bob.do("19-30", game)
    assert (await bob.do("OK, sorry", game)).says("answer-doubtful")
    await club.wait(days=6)
    assert (await bob.do("OK, thanks", game)).says("answer-doubtful")
    assert (await bob.do("yes", game)).says("verdict-drawn")


@pytest.mark.parametrize(
    "text",
    [
        "note: he likes traps",
        "note this is a trap",
        "note A trap\nfor the left wing",
        "Dr. Ann Smith, M.D.\nHead of oncology",
        "This e-mail is confidential.",
    ],
)
async def test_chat_passes_on_no_note_or_signature(club, ann, bob, game, text):
    await ann.do("chat on")
    await ann.do(f"32-28\n{text}", game)
    assert (club.turns(game), [each for each in bob.seen if each.notice.quote]) == (["32-28"], [])


@pytest.mark.parametrize(
    "text", ["I am away from 10-01-2027, back soon.", "Good Luck", "Have a look at https://x.org/a"]
)
async def test_no_sentence_is_taken_for_a_signature(ann, game, text):
    assert (await ann.do(f"32-28\n{text}", game)).says("typed", text=text)


async def test_a_long_run_of_yes_words_is_no_answer(ann, game):
    await ann.do("language nl")
    assert not (await ann.do("ja " * 26 + "?", game)).says("own-fault")
