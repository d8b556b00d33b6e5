"""Commands that add, change and remove the accounts by which a player is reached."""

from enum import StrEnum

from bot.commands import confirmation
from bot.commands.arguments import choice
from bot.commands.declaration import Argument, Effect, Topic, command
from bot.commands.request import Request
from bot.facts import lines, name
from bot.message import MAIL
from bot.notice import Notice, Regarding, call
from bot.referee.context import RefusalError
from bot.referee.notices import outbox
from bot.referee.people import addresses, linking, members
from bot.store.rows import Account, Pause, Pending
from engine.sentence import Sentence

# The asking account, in the call that the second one confirms. It is not among the declared
# arguments, so nobody can type it.
ASKER = "asker"


class Change(StrEnum):
    """Each is also a word of the vocabulary."""

    ADD = "add"
    CHANGE = "change"
    REMOVE = "remove"


@command("addresses", topic=Topic.YOU, loose=True, private=True)
def list_addresses(request: Request) -> None:
    known = map(addresses.shown, addresses.of(request.context, request.person))
    listed = lines([Sentence("addresses-listed"), *known])
    request.say(listed, Sentence("addresses-how"), subject="subject-accounts")


@command(
    "address",
    choice("step", "about-address-step", {each: each for each in Change}),
    Argument("address", "about-address", r"\S+?"),
    topic=Topic.YOU,
    effect=Effect.IRREVERSIBLE,
    private=True,
    joins_accounts=True,
)
def address(request: Request, step: Change, address: str) -> None:
    """It runs twice: for the account that asks, and then for the one that has to agree."""
    context = request.context
    named = addresses.account_at(context, address)
    askers = [each.arguments[ASKER] for each in request.message.calls if ASKER in each.arguments]
    asker = context.store.accounts.get(int(askers[0])) if askers else request.account
    if not asker or (askers and asker.links_to != request.account.id):
        raise RefusalError("yes-expired")
    witness = _witness(request, asker, step, named)
    if askers or (witness.paused == Pause.BOUNCED and witness is named and step == Change.REMOVE):
        _carry_out(request, asker, step, named, witness)
    elif step == Change.ADD and (first := _has_asked_for(request, named)):
        _carry_out(request, first, step, asker, _witness(request, first, step, asker))
    else:
        _ask(request, step, named, witness)


def _has_asked_for(request: Request, named: Account) -> Account | None:
    """The account by which the owner of `named` has asked for the sender's address."""
    theirs, own = request.context.store.accounts.of(named.person), request.account
    return next((it for it in theirs if own.channel == MAIL and it.links_to == own.id), None)


def _witness(request: Request, asker: Account, step: Change, named: Account) -> Account:
    """The other account that has to agree. Refuses a change that cannot be made."""
    context, person = request.context, request.context.store.people[asker.person]
    own, shown = addresses.of(context, person), addresses.shown(named)
    if asker.former_owner or person.banned:
        raise RefusalError("ban-refusal" if person.banned else "address-taken-off")
    if step == Change.REMOVE:
        others = [each for each in members.accounts(context, person) if each is not named]
        if named not in own:
            raise RefusalError("address-not-yours", address=shown)
        if not others:
            raise RefusalError("address-last")
        addresses.require_no_office(context, named)
        return min(others, key=lambda each: bool(each.paused)) if named is asker else named
    if not own:
        raise RefusalError("notices-not-linked", channel=MAIL)
    if named is _replaced(asker, own) or (named in own and step == Change.ADD):
        raise RefusalError("address-already-yours", address=shown)
    if step == Change.CHANGE:
        addresses.require_no_office(context, _replaced(asker, own))
    elif len(own) >= addresses.MOST:
        raise RefusalError("address-limit", most=addresses.MOST)
    return named


def _replaced(asker: Account, own: list[Account]) -> Account:
    return asker if asker in own else own[0]


def _ask(request: Request, step: Change, named: Account, witness: Account) -> None:
    context, asker = request.context, request.account
    is_own = witness.person == asker.person
    # One careless "OK" must not give a player's games or office away, so both have to ask.
    if not is_own and addresses.is_in_use(context, witness):
        claim = Sentence("address-claimed", player=name(asker.person))
        question = Notice(Sentence("subject-accounts"), (claim,))
    else:
        question = _question(request, step, named, witness)
    has_stopped = not is_own and witness.paused == Pause.STOPPED
    if has_stopped or not linking.ask_consent(context, asker, witness, question):
        raise RefusalError("address-unreachable")
    request.say(Sentence("address-asked"), subject="subject-accounts")


def _question(request: Request, step: Change, named: Account, witness: Account) -> Notice:
    context, asker = request.context, request.account
    second = call("address", step=step, address=named.address, **{ASKER: asker.id})
    pending = Pending(account=witness.id, calls=(second,), regarding=Regarding(), at=context.now)
    asked = Sentence(
        "address-question", step=step, player=name(asker.person), address=addresses.shown(named)
    )
    return confirmation.question(context, pending, asked)


def _carry_out(
    request: Request, asker: Account, step: Change, named: Account, witness: Account
) -> None:
    context, person = request.context, request.context.store.people[asker.person]
    asker.links_to = 0
    context.store.accounts.save(asker)
    if step == Change.REMOVE:
        addresses.take_off(context, named, witness if named is asker else asker)
    else:
        old = _replaced(asker, addresses.of(context, person))
        if named.person != person.id:
            addresses.add(context, person, named)
        if step == Change.CHANGE:
            addresses.take_off(context, old, named)
    done = Sentence(
        "address-done", step=step, player=name(person.id), address=addresses.shown(named)
    )
    request.say(done, subject="subject-accounts")
    if asker is not request.account:
        outbox.send(context, asker, Notice(Sentence("subject-accounts"), (done,)))


@command("unlink", topic=Topic.YOU, effect=Effect.IRREVERSIBLE, loose=True, private=True)
def unlink(request: Request) -> None:
    context, kept = request.context, request.account
    linked = members.accounts(context, request.person)
    if not (others := [each for each in linked if each.channel != kept.channel]):
        raise RefusalError("unlink-none")
    told = Notice(Sentence("subject-accounts"), (Sentence("unlinked-away"),))
    for other in others:
        was_paused = other.paused
        addresses.take_off(context, other, kept)
        if not was_paused:
            outbox.send(context, other, told)
    request.say(Sentence("unlinked"), subject="subject-accounts")
