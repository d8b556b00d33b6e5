"""What the commands for lessons and for puzzles share."""

from bot.commands.arguments import choice, notation
from bot.commands.declaration import Argument
from bot.commands.request import Request
from bot.courses import Step
from engine.sentence import Sentence

# What begins like notation, so that "Try again" stays prose.
_TURN = r"(?:[\d\[]|[a-hасе][1-8]|[wb]:|k{1,2} ?[(\d]|(?:k ?)?s(?:tart)?(?:\b|x)|pass\b).*"
TRIED = Argument("move", "about-tried", _TURN, notation, is_move=True)
STEP = choice("step", "about-step", {step: step for step in Step}, optional=True)


def game_before(words: str) -> str:
    """The pattern of a game's name, even a misspelt one, that is none of these words."""
    return rf"(?!(?:{words})(?!\w))(?:%games%|[^\W\d]+(?:-[^\W\d]+)*)"


def how_to_answer(request: Request) -> Sentence:
    return Sentence("course-answer-in-server" if request.message.venue else "course-answer")
