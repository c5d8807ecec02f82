"""Copies rows between databases.

Copying pages, as SQLite's backup API does, would put hidden cards on a backup's disk before they
could be taken out, and would replace the keys on restoring.
"""

from collections.abc import Iterable
from sqlite3 import Connection

from table.storage.schema import layout

# The rows that belong to a folder: they never enter a backup, and a restore leaves them alone.
LOCAL = {
    "keys": "TRUE",
    "hand_in_play": "TRUE",
    "delayed": "TRUE",
    "notes": "name IN ('address', 'claimed', 'code', 'clock', 'settings file', 'set-up')",
}


def replace_shared(source: Connection, target: Connection) -> None:
    for table in layout():
        shared = f"NOT ({LOCAL.get(table, 'FALSE')})"
        target.execute(f"DELETE FROM {table} WHERE {shared}")
        copy(source, target, table, shared)


def copy(source: Connection, target: Connection, table: str, condition: str = "TRUE") -> None:
    columns = layout()[table]
    names, marks = ", ".join(columns), ", ".join("?" * len(columns))
    rows = source.execute(f"SELECT {names} FROM {table} WHERE {condition}")
    target.executemany(f"INSERT INTO {table} ({names}) VALUES ({marks})", rows)


def replace(source: Connection, target: Connection, tables: Iterable[str]) -> None:
    for table in tables:
        target.execute(f"DELETE FROM {table}")
        copy(source, target, table)


def note(database: Connection, name: str) -> str:
    row = database.execute("SELECT value FROM notes WHERE name = ?", (name,)).fetchone()
    return str(row[0]) if row else ""


def set_note(database: Connection, name: str, value: str) -> None:
    """An empty note is not kept."""
    if value:
        database.execute("REPLACE INTO notes VALUES (?, ?)", (name, value))
    else:
        database.execute("DELETE FROM notes WHERE name = ?", (name,))


def generation(database: Connection) -> int:
    """A restore changes this number, and saving a hand does not."""
    return int(database.execute("PRAGMA schema_version").fetchone()[0])


def next_generation(database: Connection) -> None:
    """This is how a running table learns that its hands have been replaced."""
    database.execute("CREATE TABLE restored (nothing_kept)")
    database.execute("DROP TABLE restored")
