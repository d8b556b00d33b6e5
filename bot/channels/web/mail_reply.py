"""The mail that Send writes for the holder of a link."""

from urllib.parse import quote

from bot.channels.mail.channel import TOKEN_KEY
from bot.channels.mail.tokens import Token, Tokens
from bot.message import MAIL
from bot.notice import Regarding
from bot.referee.context import Context


def address(context: Context, account: int, about: Regarding, subject: str, text: str) -> str:
    """A `mailto:` with the token of the mail that had the link. Empty if that was no mail.

    The token counts only in a mail from its own reader, so a forwarded link plays nothing.
    """
    reader, mail = context.store.accounts.get(account), context.config.mail
    if not (reader and mail and reader.channel == MAIL):
        return ""
    token = Tokens(context.store.setting(TOKEN_KEY)).write(Token(account, about))
    body = quote(f"{text}\r\n\r\n-- \r\nRef: {token}", "")
    return f"mailto:{quote(mail.address, '@')}?subject={quote(f'Re: {subject}', '')}&body={body}"
