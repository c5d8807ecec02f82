"""Opens the database: looks before it writes, and brings it up to this version's format.

Never open table.db or its side files except through SQLite. Closing any descriptor of a file
drops every lock that the process holds on it, and another process could then delete the log.
"""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from table.errors import UserError, trying_to
from table.storage import recent
from table.storage.drafts import draft_in, publish, sync
from table.storage.errors import BUSY, DISK, UnusableError, code, disk_errors, explained
from table.storage.integrity import PATIENCE_S, connect, reading, size_of
from table.storage.schema import (
    MIGRATIONS,
    migrate,
    refuse_unknown,
    up_to_date,
    version_of,
)

NAME = "table.db"
SIDES = ("-wal", "-shm", "-journal")
_SIGNS_OF_USE = f"{NAME}-wal", "backups/auto-*.db", "before-restore-*.db", "unusable-*.db"
_SMALL_BYTES = 1 << 20  # A file no bigger than this is checked whole at each opening.
_LOG_BYTES = 4 << 20  # SQLite empties its log into the database at about this size.


@contextmanager
def open_database(folder: Path) -> Iterator[Connection]:
    """A fault of the file, now or inside the block, becomes a UserError.

    If the disk is too full to open it for writing, the connection can only read. So can every
    other in this process, until all of them have been closed.
    """
    path = make_folder(folder) / NAME
    with offering_a_backup(folder), explained(path), ExitStack() as stack:
        create_if_new(folder)
        with reading(path, whole=size_of(path) <= _SMALL_BYTES):
            pass
        try:
            database = stack.enter_context(_writing(path))
        except sqlite3.OperationalError as error:
            if code(error) not in DISK:
                raise
            database = stack.enter_context(up_to_date(stack.enter_context(reading(path))))
            database.rollback()  # Otherwise it would never see a later change.
        yield database


def damage(folder: Path) -> str | None:
    """Reads the whole file, which takes a while. Returns what to tell the user, if anything."""
    try:
        with offering_a_backup(folder), reading(folder / NAME, whole=True):
            return None
    except UserError as error:
        return str(error)


@contextmanager
def offering_a_backup(folder: Path) -> Iterator[None]:
    try:
        yield
    except UnusableError as error:
        error.backup = error.backup or recent.latest(folder)
        raise


def was_used(folder: Path) -> bool:
    """Whether the folder has, or has had, a database."""
    with disk_errors(folder):
        return os.path.lexists(folder / NAME) or any(any(folder.glob(p)) for p in _SIGNS_OF_USE)


def make_folder(folder: Path) -> Path:
    advice = "Choose a folder that you can write to, on a disk that is not full, with --data."
    with trying_to(f"write to the data folder {folder}", advice):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def create_if_new(folder: Path) -> None:
    """It gets its name only once it has its tables, so an empty table.db is always a fault.

    It is private, since it will hold the keys. Side files inherit its mode.
    """
    path = folder / NAME
    if was_used(folder):
        return
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model)
        image = model.serialize()
    with disk_errors(path), suppress(FileExistsError), draft_in(folder) as draft:
        draft.write_bytes(image)
        sync(draft)
        publish(draft, path)  # If another process was first, we use theirs.


@contextmanager
def _writing(path: Path) -> Iterator[Connection]:
    with closing(connect(path, "mode=rw")) as database:
        database.execute("PRAGMA synchronous = FULL")
        database.execute(f"PRAGMA journal_size_limit = {_LOG_BYTES}")
        database.execute("PRAGMA cache_size = -256")  # The kernel has the pages already.
        _use_log(database)
        if version_of(database) != max(MIGRATIONS):
            migrate(database)
            refuse_unknown(path, version_of(database))  # A newer program may have been first.
        database.execute("PRAGMA foreign_keys = ON")
        yield database


def _use_log(database: Connection) -> None:
    """When two make the switch at once, SQLite fails one of them without waiting."""
    deadline = time.monotonic() + PATIENCE_S
    while True:
        try:
            database.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if code(error) not in BUSY or time.monotonic() > deadline:
                raise
        time.sleep(0.01)
