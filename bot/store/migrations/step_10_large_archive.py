"""An archive that holds a million games, each with the import that brought it.

Games and position indexes are only set aside here, so that the bot starts at once.
`bot.archive.upgrade` brings them over while it runs.
"""

from sqlite_utils import Database

from bot.store.migrations.registry import migrations, run


@migrations()
def large_archive(db: Database) -> None:
    run(
        db,
        """
        alter table archive rename to former_archive;
        alter table archive_records rename to former_archive_records;
        create table unindexed_matches (match integer primary key);
        insert into unindexed_matches select match from position_index;

        alter table archive_names add column same_as integer;
        create table archive_events (
            id integer primary key, name text not null, words text not null unique);
        create table archive_imports (
            id integer primary key autoincrement, at real, source text not null,
            games integer not null default 0);
        create table archive_counts (game text primary key, games integer not null);
        create table archive (
            id integer primary key autoincrement, import integer not null,
            digest blob not null unique, game text not null,
            white integer, black integer, event integer,
            date text not null, decided integer not null, winner integer, trail blob not null);
        create index archive_of_white on archive (
            white, game, black, decided, winner, date, substr(trail, 1, 42));
        create index archive_of_black on archive (
            black, game, white, decided, winner, date, substr(trail, 1, 42));
        create index archive_of_event on archive (event);
        create index archive_of_import on archive (import);
        create index archive_by_date on archive (game, date, id, event, decided, winner);
        create table archive_records (id integer primary key, packed blob not null);

        create table archive_blocks (id integer primary key, changes integer not null);
        create table archive_buckets (id integer primary key, entries blob not null);
        create table archive_common_positions (
            block integer, position blob, following blob,
            games integer, white_won integer, drawn integer, black_won integer, examples text,
            primary key (block, position, following)) without rowid;

        insert into archive_imports (source)
            select '' where exists (select 1 from former_archive);
        insert into sqlite_sequence select 'archive', ifnull(max(id), 0) from former_archive
        """,
    )
    db.execute(
        """
        create trigger position_index_after_insert after insert on position_index begin
            delete from unindexed_matches where match = new.match;
        end"""
    )
    for event, row, sign in (("insert", "new", "+"), ("delete", "old", "-")):
        db.execute(
            f"""
            create trigger archive_after_{event} after {event} on archive begin
                insert into archive_counts values ({row}.game, 1)
                    on conflict do update set games = games {sign} 1;
                update archive_imports set games = games {sign} 1 where id = {row}.import;
                insert into archive_blocks values ({row}.id / 4096, 1)
                    on conflict do update set changes = changes + 1;
            end"""
        )


@migrations()
def jobs_for_archived_games(db: Database) -> None:
    """A job's `match` may be an archived game's negative number, so it is no foreign key."""
    run(
        db,
        """
        alter table jobs rename to former_jobs;
        create table jobs (
            id integer primary key autoincrement, kind text not null, match integer not null,
            revision integer not null, account integer, reply_to text, news json text);
        insert into jobs select id, kind, match, revision, account, reply_to, news from former_jobs;
        drop table former_jobs
        """,
    )
