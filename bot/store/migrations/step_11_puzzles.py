"""The puzzle that a person is at, and who gets one a day."""

from sqlite_utils import Database

from bot.store.migrations.registry import migrations, run


@migrations()
def puzzles(db: Database) -> None:
    run(
        db,
        """
        alter table people add column puzzle integer not null default 0;
        alter table people add column puzzle_turns integer not null default 0;
        alter table people add column last_puzzles json not null default '{}';
        create table daily_puzzles (
            id integer primary key, person integer references people, venue json,
            parent_room text not null, game text not null, due real not null);
        create index daily_puzzles_by_person on daily_puzzles (person);
        create index daily_puzzles_by_due on daily_puzzles (due)
        """,
    )
