"""All that `prepare` tells of an opponent."""

from typing import NamedTuple

from bot.archive import game_lists, history, player_lookup, repertoire
from bot.archive.career import Career
from bot.archive.game_lists import GameLine
from bot.archive.history import Summary
from bot.archive.repertoire import Repertoire
from bot.referee.context import Context, RefusalError
from bot.store.queries.archive_search import Conditions
from bot.store.queries.player_games import Score
from bot.store.rows import Person
from engine import Game, Side, find_game

MEETINGS = 6


class Briefing(NamedTuple):
    career: Career
    game: Game
    summary: Summary  # of every kind of game
    repertoires: dict[Side, Repertoire]
    against_asker: Score | None  # None where they are the asker
    meetings: list[GameLine]  # with the asker, the latest first


def briefing(context: Context, asker: Person, name: str, game: Game | None) -> Briefing:
    """By default for the game that they play most."""
    career = player_lookup.find_career(context, asker, name)
    summary, own = history.summary(career), player_lookup.career_of(context, asker, asker).ids
    game = game or find_game(next(iter(summary.results)))
    if game.name not in summary.results:
        raise RefusalError("prepare-no-games", player=career.title, title=game.title_sentence)
    met, meetings = None, []
    if own != career.ids:
        met = Score.total(career.games.scores_against(own).values())
        meetings = game_lists.lines(context.store, career.games.listed(Conditions(), MEETINGS, own))
    return Briefing(career, game, summary, repertoire.repertoire(career, game), met, meetings)
