"""Formats for tournaments, and pairings that are stored apart from their matches."""

from sqlite_utils import Database

from bot.store.migrations.registry import migrations, run


@migrations()
def tournament_formats(db: Database) -> None:
    run(
        db,
        """
        alter table tournaments add column format text not null default 'round-robin';
        alter table tournaments add column rounds integer not null default 0;
        alter table tournaments add column "groups" integer not null default 0;
        alter table tournaments add column qualifiers integer not null default 0;
        alter table tournaments add column teams json text not null default '[]';
        alter table tournaments add column seeding text not null default 'by-lot';
        alter table tournaments add column one_by_one integer not null default 0;
        alter table tournaments add column lowest_rating integer not null default 0;
        alter table tournaments add column highest_rating integer not null default 0;
        alter table tournaments add column members_only integer not null default 0;
        alter table tournaments add column starts real;
        alter table tournaments add column next_check real;
        create index tournaments_to_check on tournaments (next_check);
        alter table entries add column seed integer not null default 0;
        alter table entries add column team integer not null default 0;
        alter table entries add column rests integer not null default 0;
        alter table entries add column no_show integer not null default 0;
        alter table entries add column replaced integer not null default 0;
        create table pairings (
            id integer primary key, tournament integer not null references tournaments,
            round integer not null, slot integer not null default 0,
            white integer not null references entries, black integer not null,
            waiting integer not null default 0, match integer not null default 0,
            absent json text not null default '[]', no_show integer not null default 0,
            decided real not null default 0, timed_out integer not null default 0);
        create index pairings_by_tournament on pairings (tournament, waiting, round);
        create index pairings_by_match on pairings (match);
        create index pairings_by_white on pairings (white);
        create index pairings_by_black on pairings (black);
        create index pairings_timed_out on pairings (tournament) where timed_out;
        create table bulletins (
            id integer primary key, tournament integer not null references tournaments,
            notice json text not null, readers json text not null);
        insert into pairings (tournament, round, white, black, match, decided)
            select matches.tournament, round, one.id, other.id, matches.id, ifnull(ended, 0)
            from matches
            join entries one on one.tournament = matches.tournament and one.person = white
            join entries other on other.tournament = matches.tournament and other.person = black
            order by matches.id
        """,
    )
