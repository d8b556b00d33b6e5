"""The formats of a tournament. They work on plain values, so another process can pair a round."""

from bot.referee.tournaments.formats.groups import Groups
from bot.referee.tournaments.formats.interface import Format
from bot.referee.tournaments.formats.knock_out import KnockOut
from bot.referee.tournaments.formats.ladder import Ladder
from bot.referee.tournaments.formats.round_robin import RoundRobin
from bot.referee.tournaments.formats.swiss import Swiss
from bot.referee.tournaments.formats.teams import Teams

# By the name that is stored, which is also a word of the vocabulary.
FORMATS: dict[str, Format] = {
    each.name: each for each in (RoundRobin(), Groups(), Swiss(), KnockOut(), Ladder(), Teams())
}
