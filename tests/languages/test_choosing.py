"""Which language each person reads."""

import pytest

from bot.locales import LANGUAGES, vocabulary
from tests.languages.reading import received


def language(player):
    return player.latest().worded.reader.language


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"Content_Language": "nl-BE"}, "nl"),
        ({"Content_Language": "RU"}, "ru"),
        ({"Accept_Language": "de-DE, fr-FR;q=0.8, en-US"}, "fr"),
        ({"Accept_Language": "ru-RU, en-US", "Content_Language": "en-US"}, "ru"),
        ({"Content_Language": "ja"}, "en"),
        ({}, "en"),
    ],
)
async def test_a_newcomer_starts_in_the_language_of_their_mail_s_headers(desk, headers, code):
    ann = desk.player("Ann")
    await ann.write("games", language=received("games", **headers).language)

    assert language(ann) == code


@pytest.mark.parametrize("header", ["", "en", "fr"])
@pytest.mark.parametrize(("text", "code"), [("partijen", "nl"), ("aide", "fr"), ("помощь", "ru")])
async def test_a_newcomer_s_first_command_counts_for_more_than_a_header(desk, header, text, code):
    ann = desk.player("Ann")
    heard = await ann.write(text, language=header)

    assert language(ann) == code
    assert heard.says("games-none") or heard.says("subject-help")


@pytest.mark.parametrize("code", LANGUAGES)
async def test_anyone_else_reads_the_club_s_language(desk, code):
    desk.configure(language=code)
    ann, bob = desk.player("Ann"), desk.player("Bob")
    await ann.write(f"challenge draughts {bob.address}", language="")
    await ann.answer(ann.latest(), vocabulary(code).shown("command-yes"), language="")

    assert bob.latest().says("invitation")
    assert (language(ann), language(bob)) == (code, code)


@pytest.mark.parametrize("first", ["", "fr"])
async def test_a_member_is_not_switched_by_a_header(desk, first):
    ann = desk.player("Ann")
    await ann.write("games", language=first)
    await ann.answer(ann.latest(), "games", language=first)
    assert ann.account.member

    for earlier in (ann.latest(), None):
        await ann.answer(earlier, "games", language="ru")
        assert language(ann) == (first or "en")


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("before", LANGUAGES)
async def test_a_language_can_be_chosen_from_any_other(desk, before, code):
    ann = desk.player("Ann")
    await ann.do(vocabulary(before).choosing())

    assert (await ann.do(vocabulary(code).choosing())).says("language-changed")
    assert language(ann) == code
