"""Every language has every sentence, with the placeholders and the commands of the English."""

import ast
import re
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent
from fluent.syntax.visitor import Visitor

import engine
from bot import courses
from bot.channels.discord import slash
from bot.commands import COMMANDS
from bot.commands.declaration import Topic
from bot.commands.parsing import parser
from bot.commands.parsing.syntax import Syntax, every_vocabulary
from bot.locales import ENGLISH, LANGUAGES, language, vocabulary
from engine.registry import games
from engine.sentence import Sentence

ROOT = Path(__file__).parent.parent
OTHERS = [code for code in LANGUAGES if code != ENGLISH]
SOURCE = [path for top in ("bot", "engine") for path in (ROOT / top).rglob("*.py")]
# Sentences that are worked out by a reader, and are in no catalogue.
WORKED_OUT = {"joined", "name", "in-order", "duration", "moment", "word", "typed", "call", "usage"}
WORKED_OUT |= {"usage-name", "language-commands"}


@cache
def entries(code):
    folders = [ROOT / "bot/locales" / code, ROOT / "engine/locales" / code]
    files = [file for folder in folders for file in folder.glob("*.ftl")]
    return [entry for file in files for entry in FluentParser().parse(file.read_text()).body]


@cache
def messages(code):
    return {each.id.name: each for each in entries(code) if isinstance(each, fluent.Message)}


class Uses(Visitor):
    """What a message uses, by way of the messages that it refers to as well."""

    def __init__(self, code, key):
        self.code, self.referred, self.variables, self.choices = code, set(), set(), {}
        self.visit(messages(code)[key].value)

    def visit_MessageReference(self, node):  # noqa: N802
        self.referred.add(node.id.name)
        self.visit(messages(self.code)[node.id.name].value)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_SelectExpression(self, node):  # noqa: N802
        if isinstance(node.selector, fluent.VariableReference):
            keys = self.choices.setdefault(node.selector.id.name, set())
            for key in (variant.key for variant in node.variants):
                keys.add(key.name if isinstance(key, fluent.Identifier) else int(key.value))
        self.generic_visit(node)


uses = cache(Uses)
PLURALS = {"zero", "one", "two", "few", "many", "other"}


@cache
def asked_for():
    """The keys that the code names or puts together. Other messages are phrases within them."""
    texts = [*SOURCE, *(ROOT / "bot").rglob("*.html")]
    named = {key for path in texts for key in re.findall(r'"([a-z-]+)"', path.read_text())}
    lessons = [lesson for family in ("chebache", "draughts") for lesson in courses.course(family)]
    named |= {
        lesson.sentence(part).key
        for lesson in lessons
        for part in ("title", "teaching", "task", "moral", *["hint"] * lesson.has_hint)
    }
    named |= {f"{kind}-{name}" for name in COMMANDS for kind in ("command", "help", "example")}
    named |= {f"invitation-about-{game.family}" for game in games()}
    named |= {f"argument-{each.name}" for it in COMMANDS.values() for each in it.arguments}
    return {key for key in messages(ENGLISH) if key in named or key.startswith("word-")}


@cache
def writings(code, key):
    """The message, for every value of its selectors. Other placeholders are 7."""
    choices = uses(ENGLISH, key).choices | uses(code, key).choices
    values = {
        name: sorted(each - PLURALS, key=str) if str in map(type, each - PLURALS) else [0, 1, 2, 5]
        for name, each in choices.items()
    }
    others = dict.fromkeys(uses(code, key).variables, 7)
    return [
        language(code).write(Sentence(key, **others | dict(zip(values, chosen, strict=True))))
        for chosen in product(*values.values())
    ]


@cache
def calls():
    return list(_calls())


def _calls():
    for path in SOURCE:
        for node in ast.walk(ast.parse(path.read_text())):
            maker = isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2]
            if maker in ("Sentence", "RefusalError") and node.args:
                keys = [each for each in ast.walk(node.args[0]) if isinstance(each, ast.Constant)]
                if isinstance(node.args[0], ast.Constant | ast.IfExp):
                    yield from ((key.value, {each.arg for each in node.keywords}) for key in keys)


@cache
def given():
    """By key, the facts that the code gives it, where the code shows that."""
    found = {}
    for key, names in calls():
        if None not in names and key in messages(ENGLISH):
            found[key] = found.get(key, names) & names
    return found


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_catalogue_parses_and_has_each_sentence_once_and_no_spare_one(code):
    assert [each.content for each in entries(code) if isinstance(each, fluent.Junk)] == []
    keys = Counter(each.id.name for each in entries(code) if isinstance(each, fluent.Message))
    assert [key for key, count in keys.items() if count > 1] == []
    assert sorted(asked_for() - keys.keys()) == []
    phrases = {each for key in asked_for() for each in uses(code, key).referred}
    assert sorted(keys.keys() - asked_for() - phrases) == []


def test_the_code_names_real_sentences_and_gives_them_their_facts():
    unknown = {key for key, _ in calls() if isinstance(key, str)} - messages(ENGLISH).keys()
    assert sorted(key for key in unknown - WORKED_OUT if "-" in key[:-1]) == []
    lacking = {
        key: uses(ENGLISH, key).variables - names
        for key, names in given().items()
        if "items" not in names
    }
    assert {key: names for key, names in lacking.items() if names} == {}
    assert {each.help for it in COMMANDS.values() for each in it.arguments} <= asked_for()


@pytest.mark.parametrize("code", OTHERS)
def test_a_translation_has_the_placeholders_of_the_english(code):
    wrong = {}
    for key in asked_for():
        own, english = uses(code, key), uses(ENGLISH, key)
        allowed = english.variables | given().get(key, own.variables)
        needed = english.variables - english.choices.keys()
        if not needed <= own.variables <= allowed:
            wrong[key] = (needed - own.variables) | (own.variables - allowed)
    assert wrong == {}


@pytest.mark.parametrize("code", OTHERS)
def test_a_translation_tells_apart_what_the_english_does(code):
    merged = [
        key
        for key in asked_for()
        if len(set(writings(code, key))) < len(set(writings(ENGLISH, key)))
    ]
    assert sorted(merged) == []


@cache
def commands_by_word(code):
    return {word: name for name in COMMANDS for word in own_spellings(code, f"command-{name}")}


def commands_in(code, key):
    """The commands that stand between backticks, as that language alone spells them."""
    by_word = commands_by_word(code)
    spans = (span for text in writings(code, key) for span in re.findall(r"`/?([^`]+)`", text))
    unnumbered = (vocabulary(code).pattern(r"^%game% \d+ ").sub("", span) for span in spans)
    return {by_word.get(span.split()[0]) for span in unnumbered} - {None}


def own_spellings(code, key):
    full = key if key.startswith("command-") else f"word-{key}"
    return [word.strip() for word in language(code).write(Sentence(full)).split("|")]


@pytest.mark.parametrize("code", OTHERS)
def test_a_translation_shows_the_same_commands_in_its_own_words(code):
    differing = {
        key: commands_in(ENGLISH, key) - commands_in(code, key)
        for key in asked_for()
        if key != "help-adjudicate"  # its `draw` is a verdict
    }
    assert {key: names for key, names in differing.items() if names} == {}


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_example_and_every_spelling_is_read_as_its_command(code):
    syntax = Syntax(list(games()), vocabulary(code))
    for command in COMMANDS.values():
        lines = [language(code).write(command.example)] if command.example else []
        if all(argument.optional for argument in command.arguments):
            lines += own_spellings(code, f"command-{command.name}")
        for line in lines:
            assert parser.parse(line, syntax).commands == [command], line


def test_no_word_has_two_meanings_in_any_of_the_languages():
    every = every_vocabulary()
    keys = [f"command-{name}" for name in COMMANDS]
    for group in (keys, engine.GAMES, ["days", "hours"], ["on", "off"]):
        assert [
            (key, word)
            for key in group
            for word in every.spellings(key)
            if every.which(word, set(group) - {key})
        ] == []
    assert [word for it in Topic for word in every.spellings(it) if every.which(word, keys)] == []


def test_discord_takes_every_translated_name_and_description():
    def check(siblings):
        for locale in siblings[0]["name_localizations"] if siblings else ():
            names = [each["name_localizations"][locale] for each in siblings]
            assert len(set(names)) == len(names), names
            assert [
                it for it in names if not re.fullmatch(r"[-\w]{1,32}", it) or not it.islower()
            ] == []
        for each in siblings:
            texts = [each["description"], *each["description_localizations"].values()]
            assert [text for text in texts if text.endswith("…")] == []
            check(each.get("options", []))

    check(slash.definitions())
