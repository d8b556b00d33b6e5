"""The schema. A released migration is never edited: add another after it."""

from sqlite_utils import Database, Migrations

from bot.store.migrations import from_english

migrations = Migrations("tivit")


def _run(db: Database, script: str) -> None:
    for statement in script.split(";"):
        db.execute(statement)


@migrations()
def games(db: Database) -> None:
    _run(
        db,
        """
        create table settings (key text primary key, value json text not null) without rowid;
        create table seen (digest blob primary key) without rowid;

        create table people (
            id integer primary key autoincrement, name text not null,
            likeness text not null unique, home integer, level text, zone text,
            plays_forced integer, away_until real, leave_taken json text, blocked json text,
            course text, lesson integer);
        create table accounts (
            id integer primary key autoincrement, person integer not null references people,
            channel text not null, address text not null, member integer, invited_to integer,
            paused text,
            communities json text, links_to integer, fruitless integer, muted_at real,
            unique (channel, address));
        create index accounts_by_person on accounts (person);

        create table matches (
            id integer primary key autoincrement, terms json text not null, rules text not null,
            state text not null, challenger integer not null references people,
            white integer not null references people, black integer not null references people,
            current text not null, number integer not null, edition integer not null,
            secret text not null, salt text, salted_from integer, timer json text, wake real,
            offer text, offered_by integer, plans json text, venue json text,
            tournament integer, round integer, rated integer, rating_changes json text,
            started real, changed real, ended real, winner integer, reason text);
        create index matches_by_white on matches (white, state);
        create index matches_by_black on matches (black, state);
        create index matches_by_state on matches (state);
        create index matches_by_wake on matches (wake) where wake is not null;
        create index matches_by_tournament on matches (tournament);
        create table turns (
            id integer primary key, match integer not null references matches,
            number integer not null, edition integer not null, side integer not null,
            chosen integer, before text not null, text text not null, at real not null,
            unique (match, number));
        create table remarks (
            id integer primary key, match integer not null references matches,
            after integer not null, text text not null);
        create index remarks_by_match on remarks (match);

        create table pending (
            id integer primary key autoincrement,
            account integer not null references accounts on delete cascade,
            text text not null, regarding json text, at real not null);
        create index pending_by_account on pending (account);
        create table outbox (
            id integer primary key autoincrement, key text not null, channel text not null,
            readers json text, called json text, recipient integer, venue json text,
            reply_to text, notice json text not null, at real not null, due real,
            attempts integer, error text);
        create index outbox_by_due on outbox (channel, due);
        create table threads (
            id integer primary key, match integer not null references matches,
            account integer not null, subject text, first text not null,
            unique (match, account));
        create index threads_by_first on threads (first);
        create table tallies (
            id integer primary key, kind text not null, "by" integer not null,
            "to" integer not null, at real not null);
        create index tallies_by_sender on tallies (kind, "by");
        create index tallies_by_recipient on tallies ("to", kind);
        create table jobs (
            id integer primary key autoincrement, kind text not null,
            match integer not null references matches, edition integer not null,
            account integer, reply_to text, news json text)
        """,
    )


@migrations()
def club(db: Database) -> None:
    _run(
        db,
        """
        create table seeks (
            id integer primary key, person integer not null references people,
            terms json text not null, venue json text, at real not null);
        create table ratings (
            id integer primary key, person integer not null references people,
            game text not null, mean real not null, deviation real not null,
            games integer not null, unique (person, game));
        create index ratings_by_game on ratings (game, mean);
        create table tournaments (
            id integer primary key autoincrement, name text not null, terms json text not null,
            cycles integer not null, seats integer not null, state text not null,
            organiser integer not null references people, venue json text);
        create table entries (
            id integer primary key, tournament integer not null references tournaments,
            person integer not null references people, present integer, withdrawn integer,
            annulled integer,
            unique (tournament, person))
        """,
    )


@migrations()
def archive(db: Database) -> None:
    _run(
        db,
        """
        create table trails (match integer primary key references matches, trail blob not null);
        create table archive_names (
            id integer primary key, name text not null, words text not null unique);
        create table archive (
            id integer primary key, digest blob not null unique, game text not null,
            white integer references archive_names, black integer references archive_names,
            date text not null, decided integer not null, winner integer, trail blob not null);
        create index archive_by_white on archive (white, game, black, decided, winner, date);
        create index archive_by_black on archive (black, game, white, decided, winner, date);
        create table archive_records (
            id integer primary key references archive, start text not null,
            turns json text not null, tags json text not null, remarks json text not null)
        """,
    )


@migrations()
def outages(db: Database) -> None:
    _run(
        db,
        """
        create table outages (
            id integer primary key, channel text not null, since real not null,
            until real not null);
        create index outages_by_end on outages (until)
        """,
    )


@migrations()
def delivery(db: Database) -> None:
    _run(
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
            id integer primary key, key text not null unique, channel text not null,
            readers json text, called json text, recipient integer, venue json text,
            reply_to text, notice json text not null, at real not null, due real,
            attempts integer, error text, failure text, priority integer, match integer,
            has_files integer, held integer, sent_at real not null);
        create index sent_by_recipient on sent (recipient, match);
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
    _run(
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


@migrations()
def plain_names(db: Database) -> None:
    _run(
        db,
        """
        alter table people rename column likeness to name_key;
        alter table people rename column home to main_account;
        alter table accounts rename column fruitless to idle_messages;
        alter table matches rename column edition to revision;
        alter table matches rename column wake to next_check;
        alter table matches rename column plans to conditional_moves;
        alter table turns rename column edition to revision;
        alter table jobs rename column edition to revision;
        alter table tallies rename to limit_uses;
        alter table trails rename to position_index;
        update matches set terms = replace(terms, '"pace":', '"time_control":');
        update seeks set terms = replace(terms, '"pace":', '"time_control":');
        update tournaments set terms = replace(terms, '"pace":', '"time_control":');
        update pending set regarding = replace(regarding, '"edition":', '"revision":');
        update outbox set notice = replace(notice, '"edition":', '"revision":');
        update sent set notice = replace(notice, '"edition":', '"revision":')
        """,
    )


@migrations()
def facts(db: Database) -> None:
    """Facts take the place of stored English, and people get a language."""
    _run(
        db,
        """
        alter table people add column language text;
        alter table people add column merged_into integer not null default 0;
        update people set language = '' where id in (select person from accounts where member);
        alter table threads add column language text not null default 'en';
        alter table pending add column calls json text not null default '[]';
        alter table matches add column ending text not null default '';
        alter table matches add column ended_by integer;
        alter table remarks add column at real not null default 0;
        alter table remarks add column sentence json text not null default '{}'
        """,
    )
    from_english.convert(db)
    _run(db, "alter table matches drop column reason; alter table remarks drop column text")
