"""Sign-in links, browsers' sessions, and the key that signs the links to boards."""

from sqlite_utils import Database

from bot.store.migrations.registry import migrations, run


@migrations()
def web(db: Database) -> None:
    run(
        db,
        """
        create table sign_in_links (
            id integer primary key, account integer not null references accounts on delete cascade,
            digest text not null unique, at real not null);
        create table web_sessions (
            id integer primary key autoincrement,
            account integer not null references accounts on delete cascade,
            digest text not null unique, browser text not null, at real not null,
            used real not null);
        create index web_sessions_by_account on web_sessions (account);
        create index web_sessions_by_use on web_sessions (used);
        insert into settings values ('web link key', json_quote('key ' || hex(randomblob(32))))
        """,
    )
