"""What the shell commands share: finding the config and the database, and reporting errors."""

import os
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
lazy import time
lazy from random import SystemRandom

import click

lazy from bot.config import Config, ConfigError, load
lazy from bot.referee.context import Context, RefusalError
lazy from bot.store import Store, StoreError
lazy from bot.views.reader import Reader
lazy from engine import EngineError

DEFAULT_CONFIG = Path("config.toml")
TRIAL_DATABASE = "tivit-trial.db"
SQLITE = b"SQLite format 3\0"  # how every database begins

config_option = click.option(
    "--config",
    "config_file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The settings. By default config.toml; with none, the trial.",
)


def own_or_groups_config(own: Path | None) -> Path | None:
    """--config can stand before a subcommand too."""
    group = click.get_current_context().parent
    return own or (group.params.get("config_file") if group else None)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Show our own errors as a sentence, not a traceback."""
    try:
        yield
    except (ConfigError, StoreError, EngineError) as error:
        raise click.ClickException(str(error)) from None


def load_config(config_file: Path | None) -> Config:
    """The config, or the trial's, which has no channel."""
    if not config_file and not DEFAULT_CONFIG.exists():
        return Config(database=TRIAL_DATABASE)
    with plain_errors():
        return load(config_file or DEFAULT_CONFIG, os.environ)


def require_safe_to_overwrite(output: Path, config_file: Path | None) -> None:
    """A slip in an output's name must not cost a club its games, a backup or its settings."""
    main = Path(re.sub("-(wal|shm)$", "", str(output)))
    settings = config_file or DEFAULT_CONFIG
    with suppress(OSError):  # no file there, or one that writing will report
        if main.is_file():
            with main.open("rb") as file:
                if file.read(len(SQLITE)) == SQLITE:
                    raise click.ClickException(f"{output} is a database. Name another file.")
        if output.samefile(settings):
            raise click.ClickException(f"{output} holds the settings. Name another file.")


def write_output(contents: bytes, output: Path, config_file: Path | None) -> None:
    """To a file or, for `-`, to standard output."""
    require_safe_to_overwrite(output, config_file)
    try:
        with click.open_file(output, "wb") as file:
            file.write(contents)
    except OSError as error:
        raise click.ClickException(f"{output} cannot be written: {error.strerror}.") from None


def existing_database(config: Config) -> Path:
    if not Path(config.database).exists():
        why = "" if config.channels else " Nor is there a config.toml here."
        raise click.ClickException(f"There is no database at {config.database} yet.{why}")
    return Path(config.database)


@contextmanager
def opened(config_file: Path | None, create: bool = False) -> Iterator[tuple[Config, Store]]:
    config = load_config(config_file)
    database = Path(config.database) if create else existing_database(config)
    with plain_errors(), closing(Store(database)) as store:
        yield config, store


@contextmanager
def referee_context(config_file: Path | None, create: bool = False) -> Iterator[Context]:
    """Shows a refusal of the referee as a sentence."""
    with opened(config_file, create) as (config, store):
        try:
            yield Context(store, config, time.time(), SystemRandom())
        except RefusalError as refusal:
            raise click.ClickException(Reader(store=store).write(refusal.sentence)) from None
