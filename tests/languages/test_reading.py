"""What is read as a command in each language, and what is not."""

import textwrap

import pytest

from bot.commands import COMMANDS
from bot.locales import LANGUAGES, vocabulary
from tests.languages.reading import received
from tests.support.parsing import parse

PROSE = {
    "en": ["I will not resign yet", "A draw would be a pity", "Stop by on Friday", "Yes and no"],
    "nl": [
        "Ik geef op dit moment geen les",
        "Ik geef niet op",
        "Remise zou jammer zijn",
        "Als je wilt, dan stoppen we",
        "Ja, dat was spannend",
        "Geef de groeten aan je vrouw",
        "Zet hem op!",
        "Naam van het toernooi volgt nog",
        "Probeer het nog eens",
        "Vergeet het maar",
    ],
    "fr": [
        "Je n'abandonne jamais",
        "J'abandonne rarement si tôt",
        "Nulle part ailleurs",
        "Si tu veux, alors on arrête",
        "Oui, c'était une belle partie",
        "Coup de chance !",
        "Nom de Dieu",
        "Donner un pion était une erreur",
        "Oublie ce que j'ai dit",
    ],
    "ru": [
        "Я не сдаюсь",
        "Сдаюсь я редко",
        "Ничья меня не устроит",
        "Если хотите, то закончим завтра",
        "Да, партия была интересная",
        "Ход был сильный",
        "Имя не помню",
        "Даю слово",
        "Забудь об этом",
    ],
}


@pytest.mark.parametrize(("code", "text"), [(code, it) for code in PROSE for it in PROSE[code]])
def test_prose_is_no_command(code, text):
    assert parse(text, language=code).commands == []
    assert parse(f"32-28\n\n{text}", language=code).commands == [COMMANDS["move"]]


@pytest.mark.parametrize(
    ("code", "text", "command"),
    [
        ("nl", "Ja", "yes"),
        ("nl", "remise", "draw"),
        ("nl", "Ik geef op.", "resign"),
        ("nl", "als 14x23 dan 37-32", "if"),
        ("fr", "oui", "yes"),
        ("fr", "J’abandonne", "resign"),
        ("fr", "regles", "rules"),
        ("ru", "Сдаюсь", "resign"),
        ("ru", "ничья", "draw"),
        ("ru", "resign", "resign"),
    ],
)
def test_a_command_is_read_in_the_reader_s_language_and_in_english(code, text, command):
    assert parse(text, language=code).commands == [COMMANDS[command]]


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize(
    "shape",
    [
        "32-28\n\n{marker}\n\n{rest}\n",
        "32-28\n\n{wrapped}\n\n{rest}\n",
        "32-28\n\n> {marker}\n>\n> {rest}\n",
        "<p>32-28</p><div>{marker}</div><p>{rest}</p>",
    ],
    ids=["bare", "wrapped", "quoted", "html"],
)
def test_each_language_s_marker_cuts_a_quotation(code, shape):
    words = vocabulary(code)
    marker, rest = words.shown("marker"), words.shown("command-resign")
    text = shape.format(marker=marker, wrapped=textwrap.fill(marker, 32), rest=rest)

    assert received(text, "html" if "<p>" in shape else "plain").text.strip() == "32-28"
