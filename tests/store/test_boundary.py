"""SQL stands in `bot/store`, behind named queries, and nowhere else."""

import ast
import re
from pathlib import Path

import pytest

import bot
from bot.store import Store
from bot.store.table import SqlTable

BOT = Path(bot.__file__).parent
STATEMENT = re.compile(
    r"\bselect\b.+\bfrom \w+|\b(?:insert (?:or \w+ )?|replace )into \w+|\bdelete from \w+"
    r"|\bupdate \w+ set\b|\b(?:create|alter|drop) (?:table|index)\b|\bpragma \w+"
    r"|\border by \w+|\w (?:[!<>]?=|[<>]) \?",
    re.IGNORECASE,
)
ONLY_OF_TABLES = {"where", "first", "executemany", "executescript"}
OF_OTHERS_TOO = {"count", "delete", "update"}  # texts, sets and dictionaries have these


def leaks(source, tables):
    """The lines that hold SQL, pass a clause to a table, or reach for the connection."""
    tree = ast.parse(source)
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    is_table = re.compile(rf"(?:.*\.)?_?(?:table|{'|'.join(tables)})").fullmatch
    aliases = {
        ast.unparse(name)
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign)
        for name, value in _pairs(node.targets[0], node.value)
        if "store." in ast.unparse(value) and is_table(ast.unparse(value))
    }
    for node in ast.walk(tree):
        match node:
            case ast.Constant(str(text)) if node not in docstrings and STATEMENT.search(text):
                yield node.lineno
            case ast.Attribute(attr="db" | "_db"):
                yield node.lineno
            case ast.Call(ast.Attribute(owner, method)):
                named = ast.unparse(owner)
                of_table = is_table(named) or named in aliases
                if method in ONLY_OF_TABLES or (method in OF_OTHERS_TOO and of_table):
                    yield node.lineno


def _pairs(target, value):
    both = isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple)
    return zip(target.elts, value.elts, strict=False) if both else [(target, value)]


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    store = Store(tmp_path_factory.mktemp("store") / "club.db")
    store.close()
    return [name for name, value in vars(store).items() if isinstance(value, SqlTable)]


def test_no_sql_stands_outside_the_store(tables):
    found = [
        f"{file.relative_to(BOT)}:{line}"
        for file in BOT.rglob("*.py")
        if not file.is_relative_to(BOT / "store")
        for line in leaks(file.read_text(), tables)
    ]
    assert found == []


@pytest.mark.parametrize(
    "source",
    [
        "query = 'select id from people'",
        "clause = 'state = ?'",
        "rows.where(clause)",
        "rows.first(clause)",
        "context.store.matches.count(clause)",
        "table.delete(clause)",
        "waiting, now = context.store.outbox, 0\nwaiting.update(changes, clause)",
        "connection = store.db",
    ],
)
def test_each_kind_of_leak_would_be_found(tables, source):
    assert list(leaks(source, tables))
