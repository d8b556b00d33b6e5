"""The `tivit` command. Its modules load the bot only when they run, so that it starts quickly."""

import click

from bot.cli import archive, archive_upkeep, games, members, results, serve, site, upkeep, verify


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tivit")
def main() -> None:
    """A referee for Chebache and draughts, played by email, on Discord and on the web."""


# They are named one by one, since looking through a module would load its lazy imports.
for command in (
    *(archive.import_, archive.export, archive_upkeep.archive),
    *(games.board, games.transcript, verify.verify),
    *(members.members, members.announce, members.log),
    *(results.enter, results.results, results.sheets, results.ratings, results.graph),
    *(serve.serve, site.site),
    *(upkeep.doctor, upkeep.status, upkeep.login, upkeep.backup, upkeep.restore),
):
    main.add_command(command)
