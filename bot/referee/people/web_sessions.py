"""Signing a browser in, by a link that works once, and out again."""

from hashlib import sha256
from math import inf

from bot.clock import DAY, MINUTE
from bot.facts import duration, moment
from bot.notice import Notice
from bot.referee.context import Context
from bot.referee.matches import challenges
from bot.referee.notices import outbox
from bot.referee.people import members
from bot.store.rows import Account, Person, SignInLink, WebSession
from engine.sentence import Sentence

LINK_LIFE = 30 * MINUTE
IDLE_LIFE = 90 * DAY
MOST_SESSIONS = 10  # of one person; the least used makes way


def send_link(context: Context, account: Account) -> None:
    assert context.config.web
    secret = _new_secret(context)
    link = SignInLink(account=account.id, digest=_digest(secret), at=context.now)
    context.store.sign_in_links.save(link)
    notice = Notice(
        Sentence("subject-sign-in"),
        (Sentence("sign-in-how", time=duration(LINK_LIFE)),),
        private=True,
        link=f"{context.config.web.origin}/signin/{secret}",
    )
    message = context.message
    if message and context.sender == account.id:
        item = outbox.answer(context, account, notice, message.reply_to)
    else:
        item = outbox.send(context, account, notice)
    item.alone = True  # never in one mail with a board, which its reader may forward
    context.store.outbox.save(item)


def invited(context: Context, secret: str) -> Account | None:
    """Whom a link would sign in."""
    link = context.store.sign_in_links.with_digest(_digest(secret), context.now - LINK_LIFE)
    return _admitted(context, link.account) if link else None


def use_link(context: Context, secret: str, browser: str) -> str:
    """The new session's secret; empty if the link is no good. The account's other links lapse."""
    if not (account := invited(context, secret)):
        return ""
    context.store.sign_in_links.delete_for(account.id)
    return begin(context, account, browser)


def begin(context: Context, account: Account, browser: str) -> str:
    challenges.recognise(context, account)
    sessions, secret, now = context.store.web_sessions, _new_secret(context), context.now
    sessions.remove(*sessions.of(account.person)[MOST_SESSIONS - 1 :])
    sessions.save(
        WebSession(account=account.id, digest=_digest(secret), browser=browser, at=now, used=now)
    )
    return secret


def find(context: Context, secret: str) -> WebSession | None:
    session = context.store.web_sessions.with_digest(_digest(secret), context.now - IDLE_LIFE)
    return session if session and _admitted(context, session.account) else None


def described(session: WebSession) -> Sentence:
    return Sentence(
        "session-line", number=session.id, browser=session.browser, time=moment(session.used)
    )


def end_for(context: Context, account: Account) -> None:
    context.store.web_sessions.delete_for(account.id)
    context.store.sign_in_links.delete_for(account.id)


def end_all(context: Context, person: Person) -> None:
    for account in members.accounts(context, person):
        end_for(context, account)


def delete_expired(context: Context) -> None:
    context.store.sign_in_links.delete_before(context.now - LINK_LIFE)
    context.store.web_sessions.delete_unused_since(context.now - IDLE_LIFE)


def sign_everyone_out(context: Context) -> None:
    """A backup may hold sessions that have since been ended, and links that have been used."""
    context.store.sign_in_links.delete_before(inf)
    context.store.web_sessions.delete_unused_since(inf)


def _admitted(context: Context, number: int) -> Account | None:
    account = context.store.accounts[number]
    return None if account.former_owner or context.store.people[account.person].banned else account


def _new_secret(context: Context) -> str:
    return context.random.randbytes(20).hex()


def _digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()
