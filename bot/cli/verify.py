"""`tivit verify`."""

from pathlib import Path

import click

from bot.cli.record_files import encoding_option, fallback_option, files_argument, read_file
lazy from bot.shell_words import counted, listed
lazy from engine.dice import Dice
lazy from engine.records import Record
lazy from engine.records.dice import tagged_dice
lazy from engine.records.raw_record import heading, quoted
lazy from engine.records.tags import ADJUDICATED, UNFINISHED


@click.command()
@files_argument
@fallback_option
@encoding_option
def verify(files: tuple[Path, ...], game: str | None, encoding: str) -> None:
    """Replay records, checking every turn and roll.

    Prints a line for each game, and exits with 0 only if all of them hold.
    """
    failed = False
    for path in files:
        for ordinal, found in enumerate(read_file(path, game, encoding), 1):
            if isinstance(found, str):
                failed = True
                click.echo(f"FAILED {found}")
            else:
                click.echo(f"ok {path}: {heading(ordinal, found.tags)}: {_verdict(found)}")
    raise SystemExit(int(failed))


def _verdict(record: Record) -> str:
    game, result, turns = record.start.game, record.tags["Result"], len(record.turns)
    facts = [game.name, counted(turns, "turn")]
    facts.append("no result" if result == UNFINISHED else quoted(result))
    if ADJUDICATED in record.tags:
        facts[-1] += " by an arbiter's ruling"
    if game.dice:
        facts.append(_rolls(record))
    return f"{', '.join(facts)}: {record.final()}"


def _rolls(record: Record) -> str:
    dice = tagged_dice(record.tags)
    chain = dice.chain() if dice else []
    checked = _checked(chain, len(record.turns))
    if len(chain) < 2:
        return checked
    return (
        f"dice replaced {listed(f'from turn {link.rolled_from}' for link in chain[1:])}, {checked}"
    )


def _checked(chain: list[Dice], turns: int) -> str:
    if not any(dice.secret for dice in chain):
        return "rolls not checked (no dice secret)"
    if not all(dice.secret for dice in chain):
        return "rolls checked only where their dice secret is given"
    first = min(dice.rolled_from for dice in chain)
    if first == 1:
        return "rolls checked"
    if first > turns:
        return "rolls not checked (all are from an earlier record)"
    return f"rolls checked only from turn {first} (the rest are from an earlier record)"
