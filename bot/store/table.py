"""Typed rows in and out of one table."""

import sqlite3
from collections.abc import Sized
from typing import Any

import msgspec
from sqlite_utils import Database

from engine.sentence import Sentence

sqlite3.register_converter("json", msgspec.json.decode)


class Row(msgspec.Struct, kw_only=True):
    id: int = 0


def marks(values: Sized) -> str:
    """A parameter mark for each value: `?, ?, ?`."""
    return ", ".join("?" * len(values))


class SqlTable[RowT: Row]:
    """Within a transaction a row is loaded once, so that no two copies of it can disagree.

    The methods that take a clause are for the named queries in `queries`, and for tests.
    """

    def __init__(self, db: Database, name: str, kind: type[RowT]) -> None:
        self._db = db
        self._name = name
        self._kind = kind
        self._loaded: dict[int, RowT] = {}
        self._fields = kind.__struct_fields__
        columns = ", ".join(f'"{field}"' for field in self._fields)
        self._select = f"select {columns} from {name}"
        self._save = (
            f"insert into {name} ({columns}) values ({marks(self._fields)}) "
            "on conflict (id) do update set "
            + ", ".join(f'"{field}" = excluded."{field}"' for field in self._fields[1:])
        )

    def where(self, clause: str, *values: object) -> list[RowT]:
        rows = self._db.execute(f"{self._select} where {clause}", values).fetchall()
        return [self._loaded.get(row[0]) or self._load(row) for row in rows]

    def first(self, clause: str, *values: object) -> RowT | None:
        return next(iter(self.where(f"{clause} limit 1", *values)), None)

    def all(self) -> list[RowT]:
        return self.where("1")

    def get(self, id: int) -> RowT | None:
        return self._loaded.get(id) or self.first("id = ?", id)

    def __getitem__(self, id: int) -> RowT:
        if row := self.get(id):
            return row
        raise KeyError(f"{self._name} has no row {id}")

    def count(self, clause: str, *values: object) -> int:
        query = f"select count(*) from {self._name} where {clause}"
        return int(self._db.execute(query, values).fetchone()[0])

    def save(self, row: RowT) -> RowT:
        """Write the row. A new one gets its id."""
        values = [
            msgspec.json.encode(value).decode()
            if isinstance(value, list | tuple | dict | msgspec.Struct | Sentence)
            else value
            for value in msgspec.structs.astuple(row)
        ]
        cursor = self._db.execute(self._save, [row.id or None, *values[1:]])
        row.id = row.id or cursor.lastrowid or 0
        return self._remember(row)

    def remove(self, *rows: RowT) -> None:
        for row in rows:
            self.delete("id = ?", row.id)

    def delete(self, clause: str, *values: object) -> None:
        self._change(f"delete from {self._name} where {clause}", values)

    def update(self, changes: str, clause: str, *values: object) -> None:
        self._change(f"update {self._name} set {changes} where {clause}", values)

    def replace_id(self, field: str, old: int, new: int) -> None:
        """In every row. Unlike `update`, it keeps the rows that are loaded true."""
        self._db.execute(f'update {self._name} set "{field}" = ? where "{field}" = ?', [new, old])
        for row in self._loaded.values():
            if getattr(row, field) == old:
                setattr(row, field, new)

    def clear_cache(self) -> None:
        self._loaded.clear()

    def _change(self, statement: str, values: tuple[object, ...]) -> None:
        for (id,) in self._db.execute(f"{statement} returning id", values).fetchall():
            self._loaded.pop(id, None)

    def _load(self, values: tuple[Any, ...]) -> RowT:
        fields = dict(zip(self._fields, values, strict=True))
        return self._remember(msgspec.convert(fields, self._kind, strict=False))

    def _remember(self, row: RowT) -> RowT:
        if self._db.conn.in_transaction:
            self._loaded[row.id] = row
        return row
