"""Signed-in browsers. Each row holds the digest of a secret, and never the secret."""

from bot.store.table import Row


class SignInLink(Row, kw_only=True):
    account: int
    digest: str
    at: float


class WebSession(Row, kw_only=True):
    account: int  # to which its link was sent, and for which it speaks
    digest: str
    browser: str  # such as "Firefox, Android"
    at: float
    used: float  # when it last sent a command
