"""The database's formats. Each is the one before it, with one more of the numbered migrations."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from sqlite3 import Connection

from table.storage import upgrade_from_3
from table.storage.errors import NEWER, UnusableError

_FILES = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
MIGRATIONS = {int(file.name.partition("_")[0]): file for file in _FILES}
"""By the format that each makes."""

_COPY_IN_MEMORY_KB = 32 << 10  # That is about 10,000 hands. A larger copy needs a disk.


def version_of(database: Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def tables(database: Connection) -> dict[str, list[str]]:
    """Gives each table's columns."""
    found: dict[str, list[str]] = {}
    for table, column in database.execute(
        "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c "
        "WHERE t.type = 'table' AND t.rootpage AND t.name NOT LIKE 'sqlite%'"
    ):
        found.setdefault(table, []).append(column)
    return found


@cache
def layout(version: int | None = None) -> dict[str, list[str]]:
    """The tables of a format, by default the newest."""
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, version)
        return tables(model)


def migrate(database: Connection, version: int | None = None) -> None:
    """All or nothing. The format is read under the lock, so two processes don't both migrate."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        for number, file in MIGRATIONS.items():
            if version_of(database) < number and (version is None or number <= version):
                _run(database, file)
                if number == 4:
                    upgrade_from_3.convert(database)
                database.execute(f"PRAGMA user_version = {number}")


def _run(database: Connection, file: Path) -> None:
    """One statement at a time, because executescript would commit first."""
    statement = ""
    for line in file.read_text(encoding="utf-8").splitlines(keepends=True):
        if sqlite3.complete_statement(statement := statement + line):
            database.execute(statement)
            statement = ""


@contextmanager
def up_to_date(database: Connection) -> Iterator[Connection]:
    """Gives the database to read, or a migrated copy if its format is older."""
    if version_of(database) == max(MIGRATIONS):
        yield database
        return
    with closing(sqlite3.connect("")) as copy:
        copy.execute(f"PRAGMA cache_size = -{_COPY_IN_MEMORY_KB}")
        database.backup(copy)
        migrate(copy)
        copy.execute("PRAGMA query_only = ON")
        yield copy


def refuse_unknown(path: Path, version: int) -> None:
    """Format 0 is an empty file."""
    if 0 < version < min(MIGRATIONS):
        raise UnusableError(
            path, f"is too old to read (format {version}, from before the first release)"
        )
    if version > max(MIGRATIONS):
        raise UnusableError(path, NEWER)
