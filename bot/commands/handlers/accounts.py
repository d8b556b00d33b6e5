"""Commands about how a player is reached, and what is held about them."""

from bot.commands import confirmation
from bot.commands.declaration import Argument, Effect, Topic, command
from bot.commands.request import Request
from bot.config import CHANNELS
from bot.notice import File, Notice, Regarding
from bot.referee.context import RefusalError
from bot.referee.notices import delivery_status, outbox, stranger_allowance
from bot.referee.people import forgetting, linking, members
from bot.store.rows import Pause, Pending, StrangerMail

LINKS_A_DAY = 5


@command(
    "link",
    Argument("other", "Your mail address, or your name on the other channel", person=True),
    topic=Topic.YOU,
    effect=Effect.IRREVERSIBLE,
    example="link ada@example.org",
    loose=True,
    private=True,
)
def link(request: Request, other: str) -> None:
    """Join your mail address and your Discord account, so that you can move from either."""
    context, account = request.context, request.account
    theirs = members.named_account(context, other)
    linking.require_linkable(context, account, theirs)
    if theirs.links_to == account.id:
        linking.merge(context, keep=context.store.people[theirs.person], drop=request.person)
        done = (
            f"Your accounts are linked, as {request.person.name}. "
            "`notices mail` or `notices discord` chooses where boards go."
        )
        request.say(done, subject="Your accounts")
        outbox.send(context, theirs, Notice("Your accounts", (done,)))
        return
    welcome = theirs.member or stranger_allowance.mails_left(context, theirs) > 0
    if theirs.paused or not (
        welcome and outbox.within_daily_limit(context, "link", account.id, LINKS_A_DAY)
    ):
        raise RefusalError("I cannot write there just now. Try `link` from that side.")
    account.links_to = theirs.id
    context.store.accounts.save(account)
    pending = Pending(
        account=theirs.id, text=f"link {request.person.name}", regarding=Regarding(), at=context.now
    )
    question = (
        f"{request.person.name}, on {account.channel}, says that they are you. "
        "If you confirm, they can see and play all your games."
    )
    item = outbox.send(context, theirs, confirmation.confirmation(context, pending, question))
    if not theirs.member:
        stranger_allowance.send_or_hold(context, item, StrangerMail.INVITATION)
    request.say("I have written to you there. Answer `yes` to finish.", subject="Your accounts")


@command(
    "notices",
    Argument("channel", "Where boards go", "|".join(("email", *CHANNELS)), choices=tuple(CHANNELS)),
    topic=Topic.YOU,
    effect=Effect.ACTION,
    example="notices mail",
    private=True,
)
def notices(request: Request, channel: str) -> None:
    """Choose where your boards go, once your accounts are linked."""
    context, person = request.context, request.person
    channel = channel.lower().replace("email", "mail")
    account = context.store.accounts.first("person = ? and channel = ?", person.id, channel)
    if not account:
        raise RefusalError(f"I do not know you on {channel}. Use `link` first.")
    person.main_account = account.id
    context.store.people.save(person)
    request.say(f"Your boards now go by {channel}.", subject="Your notices")
    delivery_status.resume(context, account)
    delivery_status.resend_boards(context, account)


@command(
    "stop",
    topic=Topic.YOU,
    effect=Effect.ACTION,
    aliases=("unsubscribe",),
    loose=True,
    private=True,
)
def stop(request: Request) -> None:
    """Get no more messages from me. Clocks in your games run on."""
    if request.account.paused != Pause.STOPPED:
        delivery_status.pause(request.context, request.account, Pause.STOPPED)
        request.say(
            "I will not write to you again, unless you play again or send `start`.",
            subject="Stopped",
        )


@command("start", topic=Topic.YOU, effect=Effect.ACTION, loose=True, private=True)
def start(request: Request) -> None:
    """Get messages again, after `stop` or a bounce."""
    request.say("I will write to you here. `help` lists what you can do.", subject="Welcome")


@command("data", topic=Topic.YOU, aliases=("my data",), loose=True, private=True)
def data(request: Request) -> None:
    """Get a file of all that I hold about you."""
    file = File("your-data.json", linking.export(request.context, request.person))
    request.reply(Notice("Your data", ("This is all that I hold about you.",), files=(file,)))


@command(
    "forget",
    Argument("who", "me", "me", choices=("me",)),
    topic=Topic.YOU,
    effect=Effect.IRREVERSIBLE,
    example="forget me",
    private=True,
)
def forget(request: Request, who: str) -> None:
    """Erase your name and addresses for good, resigning your games. Opponents keep the moves."""
    forgetting.forget(request.context, request.person)
    request.say("You are forgotten. This is my last message to you.", subject="Goodbye")
