"""Reads and checks a database without changing a byte of it, even on a full disk."""

import os
import sqlite3
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from table.storage.errors import BUSY, DISK, UnusableError, code, damaged, explained
from table.storage.schema import layout, refuse_unknown, tables, version_of

# Too slow to check at each opening.
_LARGE = {"hands", "hand_seats", "hand_events", "logs", "rulings", "tapes", "nights", "tallies"}
PATIENCE_S = 10  # Another writer is given this long.
_SMALLEST_BYTES = 512  # That is one page.


@contextmanager
def reading(path: Path, *, whole: bool = False, at_rest: bool = False) -> Iterator[Connection]:
    """One moment of a file that has been checked. `at_rest` says that nobody is writing to it."""
    with explained(path), closing(peek(path, at_rest=at_rest)) as database:
        database.execute("BEGIN")
        try:
            check_format(database, path)
            _check_contents(database, path, whole)
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if code(error) in DISK | BUSY:
                raise
            raise damaged(path, "part of it can't be read") from error
        yield database


def peek(path: Path, *, at_rest: bool = False) -> Connection:
    """A connection that changes nothing, and needs no space on the disk."""
    log = side(path, "-wal")
    if not (size := size_of(path)):  # SQLite would start afresh over it, and delete its log.
        raise UnusableError(path, "is empty" if path.exists() else "is missing")
    if size < _SMALLEST_BYTES:
        raise damaged(path, "it is too short to be a database")
    if side(path, "-journal").exists():
        # Opening would undo an interrupted write, which is not for us to do in another's file.
        with suppress(sqlite3.DatabaseError), closing(connect(path, "immutable=1")) as database:
            check_format(database, path)

    # On closing, "rw" would empty a log into the database, and "ro" would leave a new one behind.
    usual = "mode=ro" if log.exists() else "mode=ro&immutable=1" if at_rest else "mode=rw"
    try:
        return _reader(path, usual)
    except sqlite3.OperationalError as error:
        if code(error) not in DISK:
            raise
    # The disk is full, so the log's index stays in memory. That needs side files, if only empty
    # ones. Where none can be made nobody can write either, and the file by itself is whole.
    has_side_files = log.exists() and side(path, "-shm").exists()
    if has_side_files or size_of(log) or size_of(side(path, "-journal")):
        return _reader(path, "mode=ro&readonly_shm=1")
    return _reader(path, "mode=ro&immutable=1")


def connect(path: Path, options: str) -> Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?{options}", timeout=PATIENCE_S, uri=True)


def side(path: Path, suffix: str) -> Path:
    """SQLite keeps its side files beside the real file, not beside a link to it."""
    return Path(os.path.realpath(path) + suffix)


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _reader(path: Path, options: str) -> Connection:
    with ExitStack() as on_failure:
        database = on_failure.enter_context(closing(connect(path, options)))
        database.execute("PRAGMA query_only = ON")
        version_of(database)  # The first read opens the side files.
        on_failure.pop_all()
    return database


def check_format(database: Connection, path: Path) -> None:
    version, found = version_of(database), tables(database)
    if not (version or found):
        raise UnusableError(path, "is empty")
    if version < 0 or (found and not (version and found.keys() >= {"tags", "keys"})):
        raise UnusableError(path, "is another program's database")
    refuse_unknown(path, version)
    if found.keys() & layout().keys() - layout(version).keys():
        raise damaged(path, "its tables don't match its format number")
    for table, columns in layout(version).items():
        if not set(columns) <= set(found.get(table, ())):
            raise damaged(path, f"its table '{table}' is missing or altered")


def _check_contents(database: Connection, path: Path, whole: bool) -> None:
    (needed,) = database.execute(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    ).fetchone()
    if size_of(side(path, "-wal")) + size_of(path) < needed:
        raise damaged(path, "it has been cut short")
    names = [name for name in layout(version_of(database)) if whole or name not in _LARGE]
    for scope in ["1"] if whole else names:  # A number is how many faults to stop at.
        if database.execute(f"PRAGMA integrity_check({scope})").fetchone() != ("ok",):
            raise damaged(path, "it fails SQLite's integrity check")
    for name in names:  # That check passes text which is not UTF-8.
        deque(database.execute(f"SELECT * FROM {name}"), maxlen=0)
