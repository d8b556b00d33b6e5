"""The [mail] section."""

import re
import ssl
from typing import Annotated, ClassVar, Literal
from urllib.parse import urlsplit

from msgspec import Meta

from bot.config.section import ChannelConfig, ConfigError, Count, require

ADDRESS = r"[A-Za-z0-9_%+'-][A-Za-z0-9._%+'-]{0,63}@(?:[A-Za-z0-9-]{1,63}\.){1,8}[A-Za-z0-9-]{2,63}"
LOOPBACK = ("127.0.0.1", "::1", "localhost")
STARTTLS_PORTS = (25, 143, 587, 1025, 1143, 2525)

_HOST = r"[\w.-]+|[0-9A-Fa-f]*:[0-9A-Fa-f]*:[0-9A-Fa-f:]*"
_DOMAIN = r"@?(?:[A-Za-z0-9-]+\.)+[A-Za-z0-9-]+"

Port = Annotated[int, Meta(ge=1, le=65535)]


class MailConfig(ChannelConfig, frozen=True, kw_only=True):
    ACCOUNT: ClassVar = ADDRESS
    ACCOUNTS: ClassVar = "mail addresses"
    SECRETS: ClassVar = ("password", "client_secret")

    address: str
    imap_host: str
    smtp_host: str
    imap_port: Port = 993
    smtp_port: Port = 465
    username: str = ""
    password: str = ""
    oauth: Literal["", "google", "microsoft"] = ""
    client_id: str = ""
    client_secret: str = ""
    tenant: str = "common"
    authorize_url: str = ""
    token_url: str = ""
    mailbox: str = "INBOX"
    tls: bool = True
    imap_starttls: bool | None = None
    smtp_starttls: bool | None = None
    ca_file: str = ""
    plus_addressing: bool | None = None  # None lets the running bot find out
    trusted_server: str = ""
    per_minute: Count = 30
    allow: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        require(ADDRESS, "a mail address, such as games@example.org", "mail.address", self.address)
        for key in ("imap_host", "smtp_host"):
            require(
                _HOST, "a bare name, such as mail.example.org", f"mail.{key}", getattr(self, key)
            )
        require(r"[ -~]+", "a folder's name in plain ASCII", "mail.mailbox", self.mailbox)
        require(r"[\w.-]+", "a directory's id or domain", "mail.tenant", self.tenant)
        require(
            f"{ADDRESS}|{_DOMAIN}", "a list of addresses and domains", "mail.allow", *self.allow
        )
        self._check_login()
        self._check_tls()

    def _check_login(self) -> None:
        if self.oauth and not self.client_id:
            raise ConfigError("mail.client_id is needed with mail.oauth.")
        if self.oauth == "google" and not self.client_secret:
            raise ConfigError("mail.client_secret is missing. Set it, or TIVIT_MAIL_CLIENT_SECRET.")
        if not (self.password or self.oauth):
            raise ConfigError("mail.password is missing. Set it, or TIVIT_MAIL_PASSWORD.")
        for key in ("username", "password"):
            if re.search(r"[\x00\r\n]", getattr(self, key)):
                raise ConfigError(f"mail.{key} must stand on one line.")

    def _check_tls(self) -> None:
        if not self.tls and not {self.imap_host, self.smtp_host} <= set(LOOPBACK):
            raise ConfigError("mail.tls can be false only for servers on this machine.")
        for key in ("authorize_url", "token_url"):
            if getattr(self, key) and not _is_protected(getattr(self, key)):
                raise ConfigError(f"mail.{key} must begin with https://, unless on this machine.")
        if self.ca_file:
            try:
                ssl.create_default_context(cafile=self.ca_file)
            except OSError:
                raise ConfigError(
                    f"mail.ca_file names {self.ca_file}, which is no readable PEM certificate."
                ) from None

    @property
    def imap_upgrades(self) -> bool:
        return (
            self.imap_port in STARTTLS_PORTS if self.imap_starttls is None else self.imap_starttls
        )

    @property
    def smtp_upgrades(self) -> bool:
        return (
            self.smtp_port in STARTTLS_PORTS if self.smtp_starttls is None else self.smtp_starttls
        )

    @property
    def login(self) -> str:
        return self.username or self.address

    def admits(self, address: str) -> bool:
        allowed = {entry.lower().removeprefix("@") for entry in self.allow}
        return not allowed or bool({address, address.rpartition("@")[2]} & allowed)

    def is_own(self, address: str) -> bool:
        return _mailbox_of(address) == _mailbox_of(self.address)

    def may_write_to(self, address: str) -> bool:
        return self.admits(address) and not self.is_own(address)


def _mailbox_of(address: str) -> str:
    return re.sub(r"\+[^@]*", "", address.lower())


def _is_protected(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme == "https" or (parts.scheme == "http" and parts.hostname in LOOPBACK)
