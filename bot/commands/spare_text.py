"""Answering the parts of a message that are no command, so that none is lost in silence."""

from contextlib import suppress

from bot.commands import confirmation, questions, sender_language
from bot.commands.arguments import LONGEST_COMMAND
from bot.commands.parsing import moves, suggestions
from bot.commands.parsing.lines import plain
from bot.commands.parsing.parser import MOST_COMMANDS, ParsedText
from bot.commands.request import Request
from bot.facts import name, other_languages, typed
from bot.message import MAIL
from bot.notice import Action, Call, Notice, button
from bot.referee.context import RefusalError
from bot.referee.matches import chat
from bot.store.rows import Match, State
from engine import MoveError
from engine.sentence import Sentence

LONGEST_IN_BUTTON = 50  # a Discord button has no room for more
SIGNATURE_LINES = 12


def answer_no_command(request: Request, found: ParsedText) -> None:
    context, syntax = request.context, request.syntax
    match = context.store.matches.get(request.message.regarding.match)
    if move := move_below_sign_off(request, match):
        raise RefusalError("move-below-sign-off", move=typed(move))
    if code := sender_language.other_language(request, syntax):
        request.language = code
        raise RefusalError("command-in-other-language")
    advice = suggestions.refusal(found, syntax)
    may_be_a_move = found.mentioned_moves or suggestions.almost_a_move(found)
    if not may_be_a_move and questions.is_open(request):
        found.asks_again = True
        raise RefusalError("answer-doubtful")
    # A sentence that begins like a command may still be meant for the opponent.
    if match and pass_on_or_show(request, match, found, may_pass=not advice):
        request.about = match
        request.say()
    elif advice or context.matches_of(request.person, *State, most=1):
        raise advice or RefusalError("no-command")
    else:
        request.reply(_welcome(request))


def note_lines(request: Request, found: ParsedText) -> None:
    request.notes += [
        Sentence("line-passed-over", line=typed(line, 200))
        for line in found.passed_over[:MOST_COMMANDS]
    ]


def note_unaddressed(request: Request, found: ParsedText) -> None:
    """Sentences above the first of several games cannot be told to any one opponent."""
    note_lines(request, found)
    if text := " ".join(request.prose(found).for_opponent()):
        request.notes.append(Sentence("chat-for-nobody", text=typed(text, 200)))


def pass_on_or_show(
    request: Request, match: Match, found: ParsedText, may_pass: bool = True
) -> bool:
    """Pass on the sentences after `chat on`, or else show them with a button. True if passed."""
    context, person = request.context, request.person
    prose = request.prose(found)
    if (
        not ((paragraphs := prose.for_opponent()) and match.started and person.id in match.players)
        or request.message.venue
    ):
        return False
    if (opponent := context.opponent(match, person)).level:
        return False
    is_own = confirmation.is_proven(request) and (
        request.message.vouched or request.seen_revision(match) is not None
    )
    first, *others = paragraphs  # only the first goes by itself, as a later may be a signature
    is_safe = may_pass and not prose.may_be_private() and len(first) <= LONGEST_COMMAND
    player, passed = name(opponent.id), False
    with suppress(RefusalError):  # past the day's limit of remarks, the move still counts
        passed = (
            person.passes_chat
            and is_own
            and is_safe
            and chat.pass_on(context, match, person, first)
        )
    if passed:
        request.notes.append(
            Sentence("chat-passed-on", player=player, text=typed(first, len(first)))
        )
    if text := " ".join(others if passed else paragraphs):
        _show_back(request, match, text)
    return passed


def _show_back(request: Request, match: Match, text: str) -> None:
    player = name(request.context.opponent(match, request.person).id)
    request.notes.append(
        Sentence("chat-not-passed-on", player=player, text=typed(text, LONGEST_COMMAND))
    )
    say = Call("say", {"text": text[: LONGEST_COMMAND - 50]}, game=match.id)
    if request.account.channel == MAIL or len(text) <= LONGEST_IN_BUTTON:
        request.buttons.append(Action(Sentence("button-pass-on"), say))
    else:
        request.unconfirmed.append(say)


def note_signature(request: Request) -> None:
    """Name what looks like a command or a move below the sign-off, where nothing is acted on."""
    syntax = request.syntax
    for line in plain(request.message.signature).splitlines()[1:SIGNATURE_LINES]:
        found = syntax.command(syntax.without_game(line))
        if found and not found[0].loose:
            request.notes.append(Sentence("line-passed-over", line=typed(line, 200)))
    match = request.context.store.matches.get(request.message.regarding.match)
    if move := move_below_sign_off(request, match):
        request.notes.append(Sentence("move-below-sign-off", move=typed(move)))


def move_below_sign_off(request: Request, match: Match | None) -> str:
    """A line of the signature that is a legal move or, where no game is known, looks like one."""
    syntax = request.syntax
    for line in plain(request.message.signature).splitlines()[:SIGNATURE_LINES]:
        bare = syntax.words.pattern(r"^p\.?s\.?:? ").sub("", line)
        found = moves.read_line(unnamed := syntax.without_game(bare), syntax)
        if not (found and found.moves):
            continue
        if not match or unnamed != bare:
            return bare if any(sign in unnamed for sign in "-x/") else ""
        with suppress(MoveError):
            match.position.read(found.moves[-1], match.roll)
            return bare
    return ""


def _welcome(request: Request) -> Notice:
    actions = (
        button("button-learn", "learn", game="chebache"),
        button("button-play-computer", "challenge", game="chebache", opponent="computer easy"),
        button("button-help", "help"),
    )
    told = Sentence("welcome", club=request.context.config.club), other_languages()
    return Notice(Sentence("subject-welcome"), told, actions=actions, private=True)
