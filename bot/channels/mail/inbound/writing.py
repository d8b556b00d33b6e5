"""Signs that a person typed a line, and that no program added it."""

import re

from bot.commands.parsing.syntax import Syntax, every_vocabulary

SENTENCE_END = re.compile(r"(?:[^\W\d]{3}|\d)[.!?]+$")
STEP = re.compile(r"\d ?[-–—x×X/\\:^] ?[a-hF\d]")
FIRST_PERSON = re.compile(r"\bI\b|(?i:\b(?:my|ik|mijn|ich|я)\b)")
GREETING = re.compile(
    r"(?:hi|hello|hey|dear|greetings|good \w+|thanks|thank you|sorry|oops"
    r"|hoi|hallo|dag|beste|geachte"
    r"|goede\w+|liebe[rs]?|guten \w+|sehr geehrte[rs]?|bonjour|bonsoir|salut|cher|chère|hola|olá"
    r"|estimad[oa]s?|querid[oa]s?|prezad[oa]s?|ciao|salve|car[oa]|gentile|hej|hei|cześć|witaj|ahoj"
    r"|привет|здравствуй(?:те)?|добрый \w+|дорогой|уважаемый)\b[ ,!]*",
    re.IGNORECASE,
)


def is_command(line: str) -> bool:
    syntax = Syntax((), every_vocabulary())
    return bool(syntax.command(syntax.without_game(line)))
