"""Indexes by which a page of public games, or of tournaments, passes over no other rows."""

from sqlite_utils import Database

from bot.store.migrations.registry import migrations, run


@migrations()
def public_games(db: Database) -> None:
    run(
        db,
        """
        create index public_matches on matches (state, id)
            where json_extract(terms, '$.public') is true;
        create index tournaments_by_state on tournaments (state)
        """,
    )
