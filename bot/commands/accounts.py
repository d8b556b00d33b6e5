"""Commands about how a player is reached, and what is held about them."""

from bot.commands import consent
from bot.commands.declaration import Argument, Effect, Topic, command
from bot.commands.request import Request
from bot.config import CHANNELS
from bot.notice import File, Notice, Regarding
from bot.referee import forgetting, identities, people, post, reach, strangers
from bot.referee.sitting import RefusalError
from bot.store.rows import Approach, Pause, Pending

LINKS_A_DAY = 5


@command(
    "link",
    Argument("other", "Your mail address, or your name on the other channel", person=True),
    topic=Topic.YOU,
    effect=Effect.GRAVE,
    example="link ada@example.org",
    loose=True,
    private=True,
)
def link(request: Request, other: str) -> None:
    """Join your mail address and your Discord account, so that you can move from either."""
    sitting, account = request.sitting, request.account
    theirs = people.named_account(sitting, other)
    identities.require_linkable(sitting, account, theirs)
    if theirs.links_to == account.id:
        identities.merge(sitting, keep=sitting.store.people[theirs.person], drop=request.person)
        done = (
            f"Your accounts are linked, as {request.person.name}. "
            "`notices mail` or `notices discord` chooses where boards go."
        )
        request.say(done, subject="Your accounts")
        post.send(sitting, theirs, Notice("Your accounts", (done,)))
        return
    welcome = theirs.member or strangers.mails_left(sitting, theirs) > 0
    if theirs.paused or not (welcome and post.within_cap(sitting, "link", account.id, LINKS_A_DAY)):
        raise RefusalError("I cannot write there just now. Try `link` from that side.")
    account.links_to = theirs.id
    sitting.store.accounts.save(account)
    pending = Pending(
        account=theirs.id, text=f"link {request.person.name}", regarding=Regarding(), at=sitting.now
    )
    question = (
        f"{request.person.name}, on {account.channel}, says that they are you. "
        "If you confirm, they can see and play all your games."
    )
    parcel = post.send(sitting, theirs, consent.confirmation(sitting, pending, question))
    if not theirs.member:
        strangers.send_or_hold(sitting, parcel, Approach.INVITATION)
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
    sitting, person = request.sitting, request.person
    channel = channel.lower().replace("email", "mail")
    account = sitting.store.accounts.first("person = ? and channel = ?", person.id, channel)
    if not account:
        raise RefusalError(f"I do not know you on {channel}. Use `link` first.")
    person.home = account.id
    sitting.store.people.save(person)
    request.say(f"Your boards now go by {channel}.", subject="Your notices")
    reach.resume(sitting, account)
    reach.resend_boards(sitting, account)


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
        reach.pause(request.sitting, request.account, Pause.STOPPED)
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
    file = File("your-data.json", identities.export(request.sitting, request.person))
    request.reply(Notice("Your data", ("This is all that I hold about you.",), files=(file,)))


@command(
    "forget",
    Argument("who", "me", "me", choices=("me",)),
    topic=Topic.YOU,
    effect=Effect.GRAVE,
    example="forget me",
    private=True,
)
def forget(request: Request, who: str) -> None:
    """Erase your name and addresses for good, resigning your games. Opponents keep the moves."""
    forgetting.forget(request.sitting, request.person)
    request.say("You are forgotten. This is my last message to you.", subject="Goodbye")
