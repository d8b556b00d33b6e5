"""The [web] section."""

from typing import Annotated
from urllib.parse import urlsplit

from msgspec import Meta

from bot.config.section import Count, Section, require

_NAME = r"[A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?"
_URL = rf"(https://{_NAME}|http://(127\.0\.0\.1|localhost))(:[0-9]{{1,5}})?/?"


class WebConfig(Section, frozen=True, kw_only=True):
    """It is no `ChannelConfig`, as nobody has an account there or is written to there."""

    url: str
    host: str = "127.0.0.1"
    port: Annotated[int, Meta(ge=1, le=65535)] = 8080
    connections: Count = 2000
    requests_per_minute: Count = 600

    def __post_init__(self) -> None:
        require(_URL, 'like "https://play.example.org", with no path', "web.url", self.url)
        require(r"[\w.:-]+", "an address of this machine", "web.host", self.host)

    @property
    def origin(self) -> str:
        """The `url` as a browser writes it."""
        return self.url.lower().rstrip("/").removesuffix(":443" if self.is_secure else ":80")

    @property
    def authority(self) -> str:
        """What a browser sends as the Host."""
        return urlsplit(self.origin).netloc

    @property
    def is_secure(self) -> bool:
        return self.url.startswith("https:")
