"""The messages on Discord that are kept true."""

from sqlite_utils import Database

from bot.store.migrations.registry import migrations, run


@migrations()
def posts(db: Database) -> None:
    run(
        db,
        """
        create table posts (
            id integer primary key autoincrement, kind text not null, subject integer not null,
            room integer not null, message integer not null, watched integer not null,
            language text not null, stamp text not null, last_match integer not null);
        create index posts_by_subject on posts (kind, subject);
        create index posts_watched on posts (id) where watched
        """,
    )


@migrations()
def numbered_seeks(db: Database) -> None:
    """A button names an open challenge by its number, so no number may be used twice."""
    run(
        db,
        """
        alter table seeks rename to old_seeks;
        create table seeks (
            id integer primary key autoincrement, person integer not null references people,
            terms json text not null, venue json text, at real not null);
        insert into seeks select * from old_seeks;
        drop table old_seeks
        """,
    )
