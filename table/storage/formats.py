"""The database's formats. Each is the one before it, with one more of the numbered migrations."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from sqlite3 import Connection

from table.storage import format_3, hands
from table.storage.errors import UnusableError

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
_WITH_NIGHTS = 3


def version_of(database: Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def tables(database: Connection) -> dict[str, list[str]]:
    """Each table's columns."""
    found: dict[str, list[str]] = {}
    for table, column in database.execute(
        "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c "
        "WHERE t.type = 'table' AND t.rootpage AND t.name NOT LIKE 'sqlite%'"
    ):
        found.setdefault(table, []).append(column)
    return found


@cache
def layout(version: int = len(MIGRATIONS)) -> dict[str, list[str]]:
    """The tables of a format."""
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, version)
        return tables(model)


def migrate(database: Connection, version: int = len(MIGRATIONS)) -> None:
    """All or nothing. The format is read under the lock, so two processes don't both migrate."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        was = version_of(database)
        for done in range(was, version):
            statement = ""  # one at a time, because executescript would commit first
            for line in MIGRATIONS[done].read_text(encoding="utf-8").splitlines(keepends=True):
                if sqlite3.complete_statement(statement := statement + line):
                    database.execute(statement)
                    statement = ""
            database.execute(f"PRAGMA user_version = {done + 1}")
        if was < 4 <= version:
            format_3.convert(database)
        if was < _WITH_NIGHTS and version == len(MIGRATIONS):
            hands.file_all(database)  # their luck takes the odds engine, and not SQL


@contextmanager
def up_to_date(database: Connection) -> Iterator[Connection]:
    """For reading: the database itself, or a migrated copy if its format is older."""
    if version_of(database) == len(MIGRATIONS):
        yield database
        return
    with closing(sqlite3.connect("")) as copy:  # in memory while it is small
        database.backup(copy)
        migrate(copy)
        copy.execute("PRAGMA query_only = ON")
        yield copy


def refuse_newer(path: Path, version: int) -> None:
    if version > len(MIGRATIONS):
        raise UnusableError(
            path, "was written by a newer smart-poker-table", "Upgrade this one, or stop the table"
        )
