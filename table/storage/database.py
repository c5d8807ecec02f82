"""Opens the database, and brings it up to this version's format."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from table.errors import UserError

_MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))


@contextmanager
def open_database(folder: Path) -> Iterator[sqlite3.Connection]:
    """Trouble with the file, now or inside the block, becomes a UserError."""
    path = folder / "table.db"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # It holds the keys and says which tag is which card, so only its owner may read it.
        path.touch(mode=0o600)
    except OSError as error:
        raise UserError(
            f"Can't write to the data folder {folder}: {error.strerror}. "
            "Choose a folder that you can write to, with --data."
        ) from error
    try:
        with closing(sqlite3.connect(path)) as database:
            _migrate(database, path)
            yield database
    except sqlite3.OperationalError as error:
        raise UserError(
            f"Can't use {path}: {error}. Check that its folder can be written to and has space."
        ) from error
    except sqlite3.DatabaseError as error:
        if type(error) is not sqlite3.DatabaseError:
            raise  # a broken constraint or a bad query is our bug
        raise UserError(
            f"{path} is damaged ({error}), and has been left as it is. Put a copy back in its "
            "place, or move it aside to start afresh."
        ) from error


def _migrate(database: sqlite3.Connection, path: Path) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > len(_MIGRATIONS):
        raise UserError(
            f"{path} was written by a newer smart-poker-table, and has been left as it is. "
            "Upgrade this one, or choose another folder with --data."
        )
    for number, migration in enumerate(_MIGRATIONS[version:], start=version + 1):
        sql = migration.read_text(encoding="utf-8")
        database.executescript(f"BEGIN; {sql} PRAGMA user_version = {number}; COMMIT;")
