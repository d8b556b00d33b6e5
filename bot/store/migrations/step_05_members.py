"""The club's roll, bans, starting ratings, former addresses and the officers' log."""

from sqlite_utils import Database

from bot.store.migrations.registry import migrations, run


@migrations()
def members(db: Database) -> None:
    run(
        db,
        """
        alter table people add column on_roll integer not null default 0;
        alter table people add column banned integer not null default 0;
        alter table people add column gets_announcements integer not null default 1;
        alter table people add column starting_ratings json text not null default '{}';
        create table officer_log (
            id integer primary key autoincrement, at real not null, officer integer not null,
            sentence json text not null)
        """,
    )
