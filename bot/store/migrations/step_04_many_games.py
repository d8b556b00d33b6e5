"""Mail about several games, digests, planned leave and notes."""

from sqlite_utils import Database

from bot.store.migrations.registry import migrations, run


@migrations()
def many_games(db: Database) -> None:
    run(
        db,
        """
        create table overviews (
            id integer primary key autoincrement, key text not null,
            revisions json text not null, offers json text not null, at real not null);
        create index overviews_by_key on overviews (key);
        create index overviews_by_age on overviews (at);
        alter table outbox add column bundle text not null default '';
        alter table outbox add column alone integer not null default 0;
        alter table sent add column bundle text not null default '';
        alter table sent add column alone integer not null default 0;
        alter table people add column digest_at integer;
        alter table people add column wants_receipts integer not null default 1;
        alter table people add column passes_chat integer not null default 0;
        alter table people add column wants_text_boards integer not null default 0;
        alter table people add column leave_from real;
        alter table people add column leave_until real not null default 0;
        create index people_by_leave on people (leave_from) where leave_from is not null;
        alter table matches add column greeting text not null default '';
        alter table matches add column notes json text not null default '["", ""]'
        """,
    )
