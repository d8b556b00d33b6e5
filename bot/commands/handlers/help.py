"""Commands that explain."""

import engine
from bot.commands.arguments import ANY_GAME
from bot.commands.declaration import COMMANDS, Argument, Command, Topic, command
from bot.commands.request import Request
from bot.facts import as_code, lines, other_languages, word
from bot.locales import Vocabulary
from bot.notice import Board, Notice
from engine import Game
from engine.sentence import Item, Sentence, all_of, joined


def on_topic(topic: Topic) -> list[Command]:
    return [each for each in COMMANDS.values() if each.topic == topic]


def _subject(text: str, words: Vocabulary) -> Command | Topic:
    by_key = {f"command-{each.name}": each for each in COMMANDS.values()}
    if key := words.which(text, by_key):
        return by_key[key]
    return Topic(words.which(text, Topic) or Topic.BASICS)


@command(
    "help",
    Argument("about", "about-help", r"[\w'’-]+", _subject, optional=True, keywords=tuple(Topic)),
    topic=Topic.BASICS,
    private=True,
)
def help(request: Request, about: Command | Topic = Topic.BASICS) -> None:
    has_web = bool(request.context.config.web)
    request.say(
        *(_overview(about, has_web) if isinstance(about, Topic) else _explanation(about)),
        subject="subject-help",
    )


def _explanation(command: Command) -> list[Item]:
    parts = [
        Sentence(
            "explain-argument",
            name=Sentence("usage-name", argument=each.name),
            help=Sentence(each.help),
        )
        for each in command.arguments
    ]
    example = [Sentence("explain-example", example=command.example)] if command.example else []
    return [lines([as_code(command.usage), command.summary, *parts]), *example]


def _overview(topic: Topic, has_web: bool) -> list[Item]:
    offered = (each for each in on_topic(topic) if has_web or not each.needs_web)
    others = (joined([COMMANDS["help"].word, word(other)]) for other in Topic if other != topic)
    return [
        Sentence("overview-opening", games=all_of(map(word, engine.GAMES))),
        *(lines([as_code(_simplest(each)), each.summary]) for each in offered),
        Sentence("overview-closing", topics=all_of(map(as_code, others))),
        other_languages(),
    ]


def _simplest(command: Command) -> Item:
    bare = all(argument.optional for argument in command.arguments) and command.states
    return command.word if bare else command.example or command.word


@command("rules", ANY_GAME, topic=Topic.BASICS)
def rules(request: Request, game: Game | None = None) -> None:
    match = request.context.store.matches.get(request.message.regarding.match)
    game = game or (match.game if match else engine.find_game(engine.GAMES[0]))
    outset, taught = game.position(), engine.find_game(game.family)
    learn = "rules-learn" if game.name == taught.name else "rules-learn-family"
    course = Sentence(learn, game=word(taught.name), title=taught.title_sentence)
    request.reply(
        Notice(
            Sentence("subject-rules", title=game.title_sentence),
            (*game.rules_paragraphs, course),
            board=Board(game.name, str(outset), outset.side),
        )
    )
