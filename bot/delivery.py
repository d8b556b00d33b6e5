"""Why a notice was not delivered, in terms that every channel shares."""

from enum import StrEnum

from msgspec import Struct

from bot.notice import Regarding


class Failure(StrEnum):
    NONE = ""
    DEAD_ADDRESS = "dead address"
    TRY_LATER = "try later"
    OWN_ACCOUNT = "own account"  # the provider has blocked or capped the bot itself


class Bounce(Struct, frozen=True, kw_only=True):
    """A report that a notice, which the provider had accepted, did not arrive."""

    id: str  # of the report itself
    failure: Failure
    detail: str  # what the server said, on one line and fit for a log
    at: float  # when the report came
    keys: tuple[str, ...] = ()  # of the notices that it names; a notice's text never shows its key
    account: int = 0  # of the token that it holds, if any
    regarding: Regarding = Regarding()
