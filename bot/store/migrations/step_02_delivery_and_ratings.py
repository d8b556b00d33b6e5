"""What a bounce needs, and ratings that follow from the games."""

from sqlite_utils import Database

from bot.store.migrations.registry import migrations, run


@migrations()
def delivery(db: Database) -> None:
    run(
        db,
        """
        alter table outbox add column failure text not null default '';
        alter table outbox add column priority integer not null default 1;
        alter table outbox add column match integer not null default 0;
        alter table outbox add column has_files integer not null default 0;
        alter table outbox add column held integer;
        alter table outbox add column sent_at real;
        update outbox set priority = iif(reply_to != '', 0, 1),
            match = ifnull(json_extract(notice, '$.regarding.match'), 0),
            has_files = json_extract(notice, '$.files') is not null;
        create index outbox_by_priority on outbox (channel, has_files, priority, due);
        create index outbox_by_recipient on outbox (recipient, match);
        create index outbox_by_hold on outbox (held) where held is not null;
        create table sent (
            id integer primary key, key text not null, channel text not null,
            readers json text, called json text, recipient integer, venue json text,
            reply_to text, notice json text not null, at real not null, due real,
            attempts integer, error text, failure text, priority integer, match integer,
            has_files integer, held integer, sent_at real not null);
        create index sent_by_recipient on sent (recipient, match);
        create index sent_by_key on sent (key);
        create index sent_by_age on sent (sent_at);
        update tallies set "by" = 2 where kind = 'stranger';
        alter table accounts drop column fruitless;
        alter table accounts drop column muted_at;
        alter table accounts add column fruitless json text not null default '{}';
        alter table accounts add column room text not null default '';
        alter table people add column former_names json text not null default '[]';
        alter table matches add column rolled_from integer not null default 1;
        alter table matches add column earlier_dice json text not null default '[]';
        alter table matches add column alias text not null default '';
        alter table matches add column waits_for integer;
        alter table matches add column restored integer not null default 0;
        create index matches_by_wait on matches (waits_for) where waits_for is not null;
        create index matches_by_restoring on matches (restored) where restored;
        update matches set rolled_from = 1 + json_array_length(terms, '$.turns')
            where json_extract(terms, '$.turns') is not null;
        update threads set subject = '' where match in (
            select matches.id from matches join people on people.id in (white, black)
            where home = 0 and level = '')
        """,
    )


@migrations()
def ratings_from_games(db: Database) -> None:
    """The ratings are worked out again, from the games, when the bot next starts."""
    run(
        db,
        """
        alter table matches add column rating_order integer;
        update matches set rating_order = rated.place from (
            select id, row_number() over (order by ended, id) as place from matches
            where rating_changes != '[]') as rated where rated.id = matches.id;
        alter table matches drop column rating_changes;
        create index matches_by_rating on matches (rating_order) where rating_order is not null;
        alter table ratings drop column deviation;
        alter table ratings add column experience real not null default 0;
        alter table ratings add column opponents json text not null default '[]';
        insert into settings select 'ratings are stale', 'true' from ratings limit 1
        """,
    )
