"""PostgreSQL's tables, made to match those of a SQLite file, so that they are defined once.

`all_matches` holds the `matches` of every profile and of the rooms, each row with its `owner`.
`matches` is a view of the rows of the transaction's owner, and play/ knows only that.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from typing import Any, Final

import psycopg

from gunbai.play.database.migrations import MIGRATIONS

VERSION: Final = len(MIGRATIONS)
# Every transaction shares this advisory lock, and an upgrade has it alone.
UPGRADE_LOCK: Final = 0x47554E42
# Text is sorted by its bytes, as in SQLite.
_TYPES: Final = {"TEXT": 'text COLLATE "C"', "INTEGER": "bigint", "REAL": "float8", "BLOB": "bytea"}
_OWNER: Final = "current_setting('gunbai.owner')"
_OWN_TABLES: Final = (
    "CREATE TABLE IF NOT EXISTS version (number integer NOT NULL)",
    # `bytes` is no less than what the owner's rows take. `moved` is a digest of its old file.
    """CREATE TABLE IF NOT EXISTS owners (
        owner text COLLATE "C" PRIMARY KEY, bytes bigint NOT NULL DEFAULT 0, moved text)""",
    """CREATE TABLE IF NOT EXISTS rates (
        name text, sender text, full_at timestamptz NOT NULL, PRIMARY KEY (name, sender))""",
    "CREATE INDEX IF NOT EXISTS rates_by_time ON rates (full_at)",
)


@dataclass
class Table:
    name: str
    # Each column's definition, by its name.
    columns: dict[str, str]
    key: list[str]
    # The statements that add its indexes and foreign keys.
    ties: list[str]

    def statements(self) -> Iterator[str]:
        """Whichever of them has been run before changes nothing."""
        whole, key = f"all_{self.name}", ", ".join(self.key or ["rowid"])
        columns = [f"{name} {definition}" for name, definition in self.columns.items()]
        yield f"""CREATE TABLE IF NOT EXISTS {whole} (
            owner text COLLATE "C" NOT NULL DEFAULT {_OWNER},
            rowid bigint GENERATED ALWAYS AS IDENTITY,
            {", ".join(columns)}, PRIMARY KEY (owner, {key}))"""
        yield from (f"ALTER TABLE {whole} ADD IF NOT EXISTS {column}" for column in columns)
        yield from self.ties
        yield f"""CREATE OR REPLACE VIEW {self.name} AS
            SELECT owner, rowid, {", ".join(self.columns)} FROM {whole} WHERE owner = {_OWNER}"""


@cache
def wanted() -> list[Table]:
    """Each comes after those that it refers to."""
    with closing(sqlite3.connect(":memory:")) as model:
        for migration in MIGRATIONS:
            for statement in migration:
                model.execute(statement)
        names = model.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid")
        return [_table_of(model, name) for (name,) in names.fetchall()]


def version_of(connection: psycopg.Connection[Any]) -> int:
    if connection.execute("SELECT to_regclass('gunbai.version')").fetchall() == [(None,)]:
        return 0
    return int(connection.execute("SELECT number FROM gunbai.version").fetchall()[0][0])


def upgrade(connection: psycopg.Connection[Any]) -> None:
    """Of several processes that start at once, one does it and the others wait for that."""
    with connection.transaction():
        connection.execute("SELECT pg_advisory_xact_lock($1::bigint)", (UPGRADE_LOCK,))
        if version_of(connection) >= VERSION:
            return
        if connection.execute("SELECT to_regnamespace('gunbai')").fetchall() == [(None,)]:
            connection.execute("CREATE SCHEMA gunbai")
        for statement in (*_OWN_TABLES, *(it for table in wanted() for it in table.statements())):
            connection.execute(statement)
        connection.execute("DELETE FROM version")
        connection.execute("INSERT INTO version VALUES ($1)", (VERSION,))


def _table_of(model: sqlite3.Connection, name: str) -> Table:
    columns = {}
    for _, column, kind, is_required, default, _ in model.execute(f"PRAGMA table_info({name})"):
        columns[column] = _TYPES[kind] + " NOT NULL" * is_required
        columns[column] += "" if default is None else f" DEFAULT {default}"
    key = "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk"
    table = Table(name, columns, [column for (column,) in model.execute(key, (name,))], [])
    indexes = """SELECT name, "unique", (SELECT group_concat(name) FROM pragma_index_info(it.name))
                 FROM pragma_index_list(?) AS it WHERE origin != 'pk'"""
    for index, is_unique, indexed in model.execute(indexes, (name,)):
        create = f"CREATE {'UNIQUE' * is_unique} INDEX IF NOT EXISTS {index}"
        table.ties.append(f"{create} ON all_{name} (owner, {indexed})")
    references = 'SELECT "from", "table", on_delete FROM pragma_foreign_key_list(?)'
    for column, parent, on_delete in model.execute(references, (name,)):
        table.ties.append(
            f"""DO $$ BEGIN
                ALTER TABLE all_{name} ADD CONSTRAINT {name}_{column} FOREIGN KEY (owner, {column})
                REFERENCES all_{parent} ON DELETE {on_delete};
                EXCEPTION WHEN duplicate_object THEN END $$"""
        )
    return table
