"""The club's roll, bans, starting ratings, former addresses, reports and the officers' log."""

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


@migrations()
def addresses_and_statements(db: Database) -> None:
    run(
        db,
        """
        alter table people add column former_addresses json text not null default '[]';
        alter table accounts add column former_owner integer not null default 0;
        create table statements (
            id integer primary key, match integer not null references matches,
            person integer not null references people, at real not null, text text not null,
            is_report integer not null, is_open integer not null);
        create index statements_by_match on statements (match);
        create index statements_by_age on statements (at);
        create index open_reports on statements (match) where is_open
        """,
    )
