"""Commands about how a player is reached, and what is held about them."""

from bot.commands import confirmation
from bot.commands.arguments import choice
from bot.commands.declaration import Argument, Effect, Role, Topic, command
from bot.commands.request import Request
from bot.config import CHANNELS
from bot.facts import name
from bot.notice import File, FileKind, Notice, Regarding, call
from bot.referee.context import RefusalError
from bot.referee.notices import delivery_status, outbox
from bot.referee.people import addresses, forgetting, languages, linking, members, roll
from bot.store.rows import Account, Pause, Pending, State
from engine.sentence import Sentence


@command(
    "link",
    Argument("other", "about-other-account", person=True),
    topic=Topic.YOU,
    effect=Effect.IRREVERSIBLE,
    loose=True,
    private=True,
    joins_accounts=True,
)
def link(request: Request, other: str) -> None:
    context, account = request.context, request.account
    theirs = members.named_account(context, other)
    linking.require_linkable(context, account, theirs)
    asking = (
        each for each in context.store.accounts.of(theirs.person) if each.links_to == account.id
    )
    if (theirs := next(asking, theirs)).links_to == account.id:
        keep, drop = context.store.people[theirs.person], request.person
        if theirs.former_owner or (drop.on_roll and not keep.on_roll):
            keep, drop = drop, keep  # a member keeps the name that is on the roll
        linking.merge(context, keep, drop)
        theirs.links_to = 0
        context.store.accounts.save(theirs)
        done = Sentence("link-done", player=name(request.person.id))
        request.say(done, subject="subject-accounts")
        outbox.send(context, theirs, Notice(Sentence("subject-accounts"), (done,)))
        return
    is_paused = theirs.paused not in (Pause.NONE, Pause.REMOVED)
    question = _link_question(request, theirs)
    if is_paused or not linking.ask_consent(context, account, theirs, question):
        raise RefusalError("link-unreachable")
    request.say(Sentence("link-asked"), subject="subject-accounts")


def _link_question(request: Request, theirs: Account) -> Notice:
    """An officer has to type the command, so that a careless "OK" gives no office away."""
    context, player = request.context, name(request.person.id)
    if roll.is_officer(context, context.store.people[theirs.person]):
        return Notice(Sentence("subject-accounts"), (Sentence("link-claimed", player=player),))
    back = call("link", other=request.person.name)
    pending = Pending(account=theirs.id, calls=(back,), regarding=Regarding(), at=context.now)
    asked = Sentence("link-question", player=player, channel=request.account.channel)
    return confirmation.question(context, pending, asked)


@command(
    "notices",
    choice("channel", "about-channel", {each: each for each in CHANNELS}),
    topic=Topic.YOU,
    effect=Effect.ACTION,
    private=True,
)
def notices(request: Request, channel: str) -> None:
    context, person = request.context, request.person
    accounts = (request.account, *members.accounts(context, person))
    account = next((each for each in accounts if each.channel == channel), None)
    if not account:
        raise RefusalError("notices-not-linked", channel=channel)
    person.main_account = account.id
    context.store.people.save(person)
    request.say(Sentence("notices-changed", channel=channel), subject="subject-notices")
    delivery_status.resume(context, account)
    delivery_status.resend_boards(context, account)


def _has_no_games(request: Request) -> bool:
    """Whether they have no game or tournament, which a forged `stop` could cost them."""
    store, person = request.context.store, request.person
    entries = (entry for entry in store.entries.of(person.id) if not entry.withdrawn)
    states = {store.tournaments[entry.tournament].state for entry in entries}
    is_entered = states & {State.OFFERED, State.RUNNING}
    return not (is_entered or store.matches.of(person.id, State.RUNNING, most=1))


@command(
    "stop",
    topic=Topic.YOU,
    effect=Effect.ACTION,
    loose=True,
    alone=True,
    private=True,
    for_anyone=True,
    needs_no_proof=_has_no_games,
)
def stop(request: Request) -> None:
    if request.account.paused != Pause.STOPPED:
        delivery_status.pause(request.context, request.account, Pause.STOPPED)
        request.say(Sentence("stopped"), subject="subject-stopped")


@command(
    "start",
    topic=Topic.YOU,
    effect=Effect.ACTION,
    role=Role.ENDS_STOP,
    loose=True,
    private=True,
    for_anyone=True,
)
def start(request: Request) -> None:
    if request.account.former_owner:
        addresses.start_afresh(request.context, request.account, request.message.sender)
    request.say(Sentence("started"), subject="subject-welcome")


@command("data", topic=Topic.YOU, loose=True, private=True, for_anyone=True)
def data(request: Request) -> None:
    file = File(FileKind.PERSONAL_DATA, request.person.id)
    request.reply(Notice(Sentence("subject-data"), (Sentence("data"),), files=(file,)))


@command(
    "forget",
    choice("who", "about-me", {"me": True}),
    topic=Topic.YOU,
    effect=Effect.IRREVERSIBLE,
    private=True,
    for_anyone=True,
)
def forget(request: Request, who: bool) -> None:
    request.language = languages.of_person(request.context, request.person)
    kept = [Sentence("ban-outlives-forgetting")] * request.person.banned
    forgetting.forget(request.context, request.person)
    request.say(Sentence("forgotten"), *kept, subject="subject-goodbye")
