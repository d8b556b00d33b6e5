"""The computer's levels: which one is meant, and which one to try next."""

from bot.facts import word
from bot.notice import Action, call
from bot.referee.context import Context, RefusalError
from bot.store.rows import Match, Person, State
from engine import Game
from engine.computer import LEVELS, find_level
from engine.registry import games
from engine.sentence import Sentence

HARDER, EASIER = "harder", "easier"  # words of the vocabulary
LOSSES_IN_A_ROW = 3  # after which the level below is suggested
_RECENT = 30  # games, among which those losses are looked for


def choices() -> tuple[str, ...]:
    """For a menu that does not know the game: the names, and every number that some game has."""
    most = max(len(game.levels) for game in games())
    return (*LEVELS, *map(str, range(1, most + 1)))


def named(game: Game, asked: str) -> str:
    """The level with that name or number."""
    if not (level := find_level(game, asked)):
        raise RefusalError("level-unknown", title=game.title_sentence, most=len(game.levels))
    return level


def beside(game: Game, level: str, direction: str) -> str | None:
    """The next level that is harder or easier, if there is one."""
    place = game.levels.index(level) + (1 if direction == HARDER else -1)
    return game.levels[place] if 0 <= place < len(game.levels) else None


def suggestion(context: Context, match: Match) -> tuple[Sentence, Action] | None:
    """After a win against the computer from the usual start, or a run of losses."""
    person, computer = sorted(context.players(match), key=lambda player: player.level)
    if not (computer.level and _counts(match)):
        return None
    if match.winner == match.side_of(person):
        direction = HARDER
    elif _ends_run_of_losses(context, match, person):
        direction = EASIER
    else:
        return None
    if not (level := beside(match.game, computer.level, direction)):
        return None
    told = Sentence(
        "level-suggested",
        direction=direction,
        word=word(direction),
        place=match.game.levels.index(level) + 1,
        most=len(match.game.levels),
    )
    label = Sentence("button-level", direction=direction)
    return told, Action(label, call("rematch", level=direction))


def _counts(match: Match) -> bool:
    return match.state == State.FINISHED and not (match.terms.start or match.terms.turns)


def _ends_run_of_losses(context: Context, match: Match, person: Person) -> bool:
    alike = [
        each
        for each in context.matches_of(person, State.FINISHED, most=_RECENT)
        if each.id <= match.id and _counts(each)
        if (each.terms.game, set(each.players)) == (match.terms.game, set(match.players))
    ]
    lost = [each.winner == each.side_of(person).other for each in alike[:LOSSES_IN_A_ROW]]
    return sum(lost) == LOSSES_IN_A_ROW
