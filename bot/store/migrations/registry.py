"""The set that every step adds its migrations to."""

from sqlite_utils import Database, Migrations

migrations = Migrations("tivit")


def run(db: Database, script: str) -> None:
    for statement in script.split(";"):
        db.execute(statement)
