"""Queries on sign-in links and browsers' sessions."""

from bot.store.rows import SignInLink, WebSession
from bot.store.table import SqlTable

_OF_PERSON = "account in (select id from accounts where person = ?)"


class SignInLinks(SqlTable[SignInLink]):
    def with_digest(self, digest: str, since: float) -> SignInLink | None:
        return self.first("digest = ? and at > ?", digest, since)

    def delete_for(self, account: int) -> None:
        self.delete("account = ?", account)

    def delete_before(self, at: float) -> None:
        self.delete("at < ?", at)


class WebSessions(SqlTable[WebSession]):
    def with_digest(self, digest: str, used_since: float) -> WebSession | None:
        return self.first("digest = ? and used > ?", digest, used_since)

    def of(self, person: int) -> list[WebSession]:
        """The one that was last used comes first."""
        return self.where(f"{_OF_PERSON} order by used desc, id desc", person)

    def delete_for(self, account: int) -> None:
        self.delete("account = ?", account)

    def delete_unused_since(self, at: float) -> None:
        self.delete("used < ?", at)
