"""Writing a command as a reader would type it."""

from functools import partial

from bot.archive import numbers
from bot.commands.declaration import COMMANDS, Argument, Role
from bot.facts import typed
from bot.locales import Vocabulary
from bot.notice import Call
from bot.views.reader import Reader
from engine.sentence import Item, Sentence


def spell(call: Call, words: Vocabulary) -> str:
    if call.text:
        return call.text
    command = COMMANDS[call.command]
    parts = [words.shown("game"), numbers.written(call.game)] if call.game else []
    if command.role != Role.MOVE:
        parts.append(words.shown(f"command-{command.name}"))
    for each in command.arguments:
        if value := call.arguments.get(each.name):
            known = (*each.choices, *each.keywords)
            parts += [words.shown(each.lead)] if each.lead else []
            parts += [words.shown(part) if part in known else part for part in value.split()]
    return " ".join(parts)


def echo(call: Call, longest: int = 200) -> Item:
    """The call as a fact, for a sentence that repeats it."""
    if call.text:
        return typed(call.text.splitlines()[0], longest)
    return Sentence("call", command=call.command, **call.arguments)


def add_writers(reader: Reader) -> Reader:
    """Let the reader be told `echo` and `Command.usage`."""
    reader.writers["usage"] = partial(_usage, reader)
    reader.writers["usage-name"] = partial(_name, reader)
    reader.writers["call"] = lambda command, **arguments: spell(
        Call(command, arguments), reader.vocabulary
    )
    return reader


def _name(reader: Reader, argument: str) -> str:
    return reader.sentence(f"argument-{argument}").upper()


def _usage(reader: Reader, command: str) -> str:
    def shown(argument: Argument) -> str:
        name = _name(reader, argument.name)
        name = f"{reader.vocabulary.shown(argument.lead)} {name}" if argument.lead else name
        return f"[{name}]" if argument.optional else name

    declared = COMMANDS[command]
    return " ".join(
        [
            reader.write(declared.word),
            *(shown(it) for it in declared.arguments if not it.from_remark),
        ]
    )
