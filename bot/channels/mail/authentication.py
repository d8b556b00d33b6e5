"""What gets the bot into its mailbox: verified TLS, and a password or OAuth2."""

import asyncio
import base64
import hashlib
import re
import secrets
import ssl
from typing import NamedTuple
from urllib.parse import parse_qs, urlencode

import msgspec
lazy import aiohttp  # only OAuth2 needs it, and it is slow to load

from bot.channels.mail.tokens import SPELLING
from bot.clock import MINUTE
from bot.config import MailConfig
from bot.desk import Desk

REDIRECT = "http://localhost:8765"
REFRESH_TOKEN = "oauth refresh token"
LONGEST_QUOTATION = 300


class Provider(NamedTuple):
    authorize_url: str
    token_url: str
    asks: dict[str, str]


PROVIDERS = {
    "google": Provider(
        "https://accounts.google.com/o/oauth2/v2/auth",
        "https://oauth2.googleapis.com/token",
        {"scope": "https://mail.google.com/", "access_type": "offline", "prompt": "consent"},
    ),
    "microsoft": Provider(
        "https://login.microsoftonline.com/{tenant}/oauth2/v2.0/authorize",
        "https://login.microsoftonline.com/{tenant}/oauth2/v2.0/token",
        {
            "scope": "offline_access https://outlook.office.com/IMAP.AccessAsUser.All "
            "https://outlook.office.com/SMTP.Send",
            "prompt": "select_account",  # "consent" would shut out users whom an admin consents for
        },
    ),
}


class Grant(msgspec.Struct):
    """What a token server answers."""

    access_token: str = ""
    refresh_token: str = ""
    expires_in: float = 0
    error: str = ""
    error_description: str = ""


class AuthenticationError(Exception):
    """The provider will not let the bot in."""


class LoginRefusedError(AuthenticationError):
    """The mail server does not take the password or the token."""


class Authentication:
    def __init__(self, desk: Desk, config: MailConfig) -> None:
        self.config = config
        self._trust = ssl.create_default_context()
        if config.ca_file:
            self._trust.load_verify_locations(config.ca_file)
        self.tls = self._trust if config.tls else None
        self._desk = desk
        self._renewing = asyncio.Lock()
        self._token = ""
        self._expires = 0.0

    async def token(self) -> str:
        async with self._renewing:
            if self._desk.clock.now() >= self._expires:
                refresh = self._desk.store.setting(REFRESH_TOKEN)
                if not refresh:
                    raise AuthenticationError("the mailbox is not signed in; run `tivit login`")
                await self._ask(grant_type="refresh_token", refresh_token=refresh)
            return self._token

    def refused(self, words: str) -> LoginRefusedError:
        self._expires = 0  # the token may have been withdrawn before its time
        return LoginRefusedError(f"the login was refused: {self.quote(words)}")

    def quote(self, words: str) -> str:
        return f"the server said {self._for_log(words)}"

    def describe(self, error: Exception) -> str:
        return self._for_log(str(error)) or type(error).__name__

    def _for_log(self, words: str) -> str:
        """One line with no secret in it, although a server may repeat what it was sent."""
        password = self.config.password
        as_sent = re.sub(r'["\\]', r"\\\g<0>", password)  # IMAP escapes these
        for secret in filter(None, (as_sent, password, self.config.client_secret, self._token)):
            words = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", "[secret]", words)
        return " ".join(SPELLING.sub("[token]", words).split())[:LONGEST_QUOTATION]

    def begin_login(self) -> tuple[str, str]:
        """The page on which the organiser signs in, and the secret that finishes it (PKCE)."""
        provider, verifier = PROVIDERS[self.config.oauth], secrets.token_urlsafe(48)
        challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest())
        query = {
            "client_id": self.config.client_id,
            "response_type": "code",
            "redirect_uri": REDIRECT,
            "login_hint": self.config.login,
            "code_challenge": challenge.rstrip(b"="),
            "code_challenge_method": "S256",
        }
        page = self.config.authorize_url or provider.authorize_url.format(tenant=self.config.tenant)
        return f"{page}?{urlencode(query | provider.asks)}", verifier

    async def finish_login(self, landed_on: str, verifier: str) -> None:
        query = parse_qs(landed_on.strip().partition("?")[2].partition("#")[0])
        if "error" in query:
            raise AuthenticationError(
                self.quote(" ".join(query["error"] + query.get("error_description", [])))
            )
        if "code" not in query:
            raise AuthenticationError(
                "that address holds no code; copy all of it from the address bar"
            )
        grant = await self._ask(
            grant_type="authorization_code",
            code=query["code"][0],
            redirect_uri=REDIRECT,
            code_verifier=verifier,
        )
        if not grant.refresh_token:
            raise AuthenticationError("the provider gave no refresh token")

    async def _ask(self, **form: str) -> Grant:
        config = self.config
        form |= {"client_id": config.client_id}
        form |= {"client_secret": config.client_secret} if config.client_secret else {}
        url = config.token_url or PROVIDERS[config.oauth].token_url.format(tenant=config.tenant)
        try:
            async with (
                asyncio.timeout(MINUTE),
                aiohttp.request(
                    "POST", url, data=form, ssl=self._trust, allow_redirects=False
                ) as response,
            ):
                grant = msgspec.json.decode(await response.read(), type=Grant, strict=False)
        except (aiohttp.ClientError, TimeoutError, msgspec.DecodeError) as error:
            raise AuthenticationError(f"the token server failed ({type(error).__name__})") from None
        if not grant.access_token:
            advice = "run `tivit login`: " if grant.error == "invalid_grant" else ""
            words = f"{grant.error} {grant.error_description}"
            raise AuthenticationError(
                advice + self.quote(words.replace(form.get("refresh_token", "\0"), ""))
            )
        if refresh := grant.refresh_token:  # Microsoft replaces it on every use
            await self._desk.transact(lambda context: context.store.set(REFRESH_TOKEN, refresh))
        self._token = grant.access_token
        self._expires = self._desk.clock.now() + grant.expires_in - MINUTE
        return grant
