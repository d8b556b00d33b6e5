"""The schema of database format 1."""

from sqlite_utils import Database

from bot.store.migrations.registry import migrations, run


@migrations()
def games(db: Database) -> None:
    run(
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
    run(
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
    run(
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
    run(
        db,
        """
        create table outages (
            id integer primary key, channel text not null, since real not null,
            until real not null);
        create index outages_by_end on outages (until)
        """,
    )
