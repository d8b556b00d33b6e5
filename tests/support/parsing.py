"""The parser, for a reader of one language."""

from bot.commands.parsing import parser
from bot.commands.parsing.syntax import Syntax
from bot.locales import vocabulary
from engine.registry import games


def parse(text, rules=None, heading="", language="en"):
    return parser.parse(text, Syntax(rules or list(games()), vocabulary(language)), heading)
