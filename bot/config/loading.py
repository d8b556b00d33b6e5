"""Reading config.toml, and saying in a sentence what is wrong with it."""

import re
import tomllib
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import msgspec

from bot.config.club import CHANNELS, Config, Limits
from bot.config.section import ConfigError, Section, require
from bot.config.web import WebConfig
from bot.locales import LANGUAGES
from bot.shell_words import listed

_SECTIONS: dict[str, type[Section]] = {"": Config, **CHANNELS, "web": WebConfig, "limits": Limits}
KEYS = [
    f"{name}.{key}".lstrip(".")
    for name, section in _SECTIONS.items()
    for key in section.__struct_fields__
]


def load(path: Path, environment: Mapping[str, str]) -> Config:
    try:
        settings = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        _add_secrets(settings, environment)
        mail = settings.get("mail")
        if isinstance(mail, dict) and isinstance(mail.get("ca_file"), str) and mail["ca_file"]:
            mail["ca_file"] = _beside(path, mail["ca_file"])
        config = msgspec.convert(settings, Config, strict=False)
    except OSError as error:
        raise ConfigError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise ConfigError(f"{path} is not UTF-8. Save it again as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise ConfigError(f"{path} is not valid TOML: {error}.") from None
    except msgspec.ValidationError as error:
        raise ConfigError(_sentence(str(error))) from None
    if not config.channels:
        sections = listed((f"a [{name}] section" for name in CHANNELS), "or")
        raise ConfigError(f"{path} needs {sections}.")
    require(r".*\S.*", "a name on one line", "club", config.club)
    require(r".*[^/]", "a file's name", "database", config.database)
    require("|".join(LANGUAGES), listed(LANGUAGES, "or"), "language", config.language)
    account = "|".join(section.ACCOUNT for section in CHANNELS.values())
    accounts = listed(section.ACCOUNTS for section in CHANNELS.values())
    for key in ("organisers", "arbiters"):
        require(account, f"a list of {accounts}", key, *getattr(config, key))
    return msgspec.structs.replace(config, database=_beside(path, config.database))


def _add_secrets(settings: dict[str, Any], environment: Mapping[str, str]) -> None:
    for name, section in CHANNELS.items():
        for key in section.SECRETS:
            secret = environment.get(f"TIVIT_{name}_{key}".upper())
            if secret and isinstance(settings.get(name), dict):
                settings[name][key] = secret.strip()


def _beside(config_file: Path, name: str) -> str:
    return str(config_file.parent / Path(name).expanduser())


def _sentence(complaint: str) -> str:
    problem, _, place = complaint.partition(" - at `$.")
    key = place.rstrip("`")
    if found := re.fullmatch(r"Object (missing|contains).* field `(.*)`", problem, re.DOTALL):
        key = f"{key}.{found[2]}".lstrip(".")
        return f"{key} is missing." if found[1] == "missing" else _unknown(key)
    if key == "mail.oauth":
        return 'mail.oauth must be "google" or "microsoft".'
    return f"{key} is wrong. {problem.replace('`', '')}."


def _unknown(key: str) -> str:
    name = key.rpartition(".")[2]
    if name in KEYS:
        return f"{key} is not a setting. Move {name} above the first [section]."
    misplaced = [known for known in KEYS if known.endswith(f".{name}")]
    nearest = misplaced or get_close_matches(key, KEYS, n=1)
    return f"{key} is not a setting." + (f" Did you mean {nearest[0]}?" if nearest else "")
