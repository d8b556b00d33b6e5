"""Where each command stands among the slash commands. It follows from what the command declares."""

from typing import NamedTuple

from bot.commands.declaration import Audience, Command, Topic


class Group(NamedTuple):
    name: str
    shown: str  # the key of its name in the catalogues
    help: str
    hidden: bool = False  # from those who do not manage the server, until an admin allows it


GAME = Group("game", "slash-game", "slash-about-game")
STUDY = Group("study", "slash-study", "slash-about-study")
CLUB = Group("club", "slash-club", "slash-about-club")
TOURNAMENT = Group("tournament", "slash-tournament", "slash-about-tournament")
SETTINGS = Group("settings", "slash-settings", "slash-about-settings")
ORGANISER = Group("organiser", "slash-organiser", "slash-about-organiser", hidden=True)
ARBITER = Group("arbiter", "slash-arbiter", "slash-about-arbiter", hidden=True)
SERVER = Group("server", "slash-server", "slash-about-server", hidden=True)

_ON_THEIR_OWN = (
    "challenge",
    "seek",
    "move",
    "board",
    "games",
    "live",
    "standings",
    "learn",
    "puzzle",
    "help",
)
_EXCEPTIONS: dict[str, Group | None] = dict.fromkeys(_ON_THEIR_OWN) | {"rules": STUDY}
# A command that has its group's name is called otherwise within it: its name, and that one's key.
RENAMED = {"tournament": ("show", "slash-show")}

_BY_AUDIENCE = {Audience.ADMINS: SERVER, Audience.ARBITERS: ARBITER}
_BY_TOPIC = {Topic.BASICS: GAME, Topic.PLAYING: GAME, Topic.STUDY: STUDY, Topic.YOU: SETTINGS}


def group_of(command: Command) -> Group | None:
    if command.name in _EXCEPTIONS:
        return _EXCEPTIONS[command.name]
    if command.audience not in (Audience.PLAYERS, Audience.WATCHERS):
        return _BY_AUDIENCE.get(command.audience, ORGANISER)
    if command.topic in _BY_TOPIC:
        return _BY_TOPIC[command.topic]
    if any(each.name == "event" for each in command.arguments):
        return TOURNAMENT
    return GAME if command.states else CLUB
