"""Commands that explain."""

import engine
from bot.commands.declaration import COMMANDS, Argument, Command, Topic, command
from bot.commands.parsing.terms import game_named
from bot.commands.request import Request
from bot.notice import Board, Notice
from engine.words import listed


def on_topic(topic: Topic) -> list[Command]:
    return [each for each in COMMANDS.values() if each.topic == topic]


def _simplest(command: Command) -> str:
    bare = all(argument.optional for argument in command.arguments) and command.states
    return command.name if bare else command.example or command.name


@command(
    "help",
    Argument("about", "A command or a topic", r"\w+", optional=True, choices=tuple(Topic)),
    topic=Topic.BASICS,
    example="help challenge",
    private=True,
)
def help(request: Request, about: str = "") -> None:
    """List the commands, or explain one."""
    about = about.lower()
    if each := COMMANDS.get(about):
        example = [f"For example: `{each.example}`"] if each.example else []
        parts = [f"{argument.name.upper()}. {argument.help}" for argument in each.arguments]
        lines = [f"`{each.usage}`", each.summary, *parts]
        request.say("\n".join(lines), *example, subject="Help")
        return
    topic = Topic(about) if about in tuple(Topic) else Topic.BASICS
    lines = [f"`{_simplest(each)}`\n{each.summary}" for each in on_topic(topic)]
    others = listed(f"`help {other}`" for other in Topic if other != topic)
    request.say(
        f"I referee games by mail and on Discord: {listed(engine.GAMES)}.",
        *lines,
        f"To name a game, begin with `game 12`. There is more in {others}.",
        subject="Help",
    )


@command(
    "rules",
    Argument("game", "Which game", r"[\w-]+", optional=True, choices=engine.GAMES),
    topic=Topic.BASICS,
    example="rules chebache",
)
def rules(request: Request, game: str = "") -> None:
    """Read the rules of a game."""
    match = request.context.store.matches.get(request.message.regarding.match)
    chosen = match.game if match and not game else game_named(game or engine.GAMES[0])
    outset = chosen.position()
    request.reply(
        Notice(
            f"The rules of {chosen.title}",
            (*chosen.summary.split("\n\n"), f"`learn {chosen.family}` teaches it move by move."),
            board=Board(chosen.name, str(outset), outset.side),
        )
    )
