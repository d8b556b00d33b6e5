"""What the sections of the settings share."""

import re
from typing import Annotated, ClassVar

import msgspec
from msgspec import Meta

Count = Annotated[int, Meta(ge=1)]


class ConfigError(Exception):
    """A sentence for the organiser that names the key at fault."""


class Section(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"  # a secret must not reach a log by way of a repr


class ChannelConfig(Section, frozen=True, kw_only=True):
    ACCOUNT: ClassVar[str]  # the pattern of a player's address there
    ACCOUNTS: ClassVar[str]  # what such addresses are called
    SECRETS: ClassVar[tuple[str, ...]]  # keys that the variable TIVIT_SECTION_KEY can give

    def may_write_to(self, address: str) -> bool:
        return True


def require(pattern: str, what: str, key: str, *values: object) -> None:
    for value in map(str, values):
        if not re.fullmatch(pattern, value):
            raise ConfigError(f"{key} must be {what}; {value!r} will not do.")
