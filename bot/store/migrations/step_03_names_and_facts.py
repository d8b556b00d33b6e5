"""Plain names for columns, and facts in place of stored English."""

from sqlite_utils import Database

from bot.store.migrations import from_english
from bot.store.migrations.registry import migrations, run


@migrations()
def plain_names(db: Database) -> None:
    run(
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
    run(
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
    run(db, "alter table matches drop column reason; alter table remarks drop column text")
