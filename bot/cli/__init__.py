"""The `tivit` command. Its modules load the bot only when they run, so that it starts quickly."""

import click

from bot.cli import archive, archive_upkeep, games, members, results, serve, site, upkeep, verify


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tivit")
def main() -> None:
    """A referee for Chebache and draughts, played by email, on Discord and on the web."""


for module in (serve, games, verify, archive, results, site, upkeep):
    for value in vars(module).values():
        if isinstance(value, click.Command):
            main.add_command(value)
# Of these modules, the subcommands are left out.
for command in (members.members, members.announce, members.log, archive_upkeep.archive):
    main.add_command(command)
