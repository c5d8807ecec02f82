"""Opens the database: looks before it writes, and brings it up to this version's format.

Never open table.db or its side files except through SQLite. Closing any descriptor of a file
drops every lock that the process holds on it, and another process could then delete the log.
"""

import errno
import os
import sqlite3
import time
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from sqlite3 import Connection

from table.errors import UserError

NAME = "table.db"
SIDES = ("-wal", "-shm", "-journal")

_MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
_LARGE = {"hands", "hand_seats", "hand_events", "tapes"}  # too slow to check at each opening
_PATIENCE_S = 10  # with another writer
_LOG_BYTES = 4 << 20  # SQLite empties the log into the database at about this size
_INDEX_BYTES = 32 << 10  # what the -shm file needs before anything can be written
_SMALLEST_BYTES = 512  # one page
_DISK = {
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_READONLY,
}
_BUSY = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_PROTOCOL}


class UnusableError(UserError):
    """The file is damaged, or newer, or another program's."""

    def __init__(self, path: Path, problem: str, cure: str = "Stop the table") -> None:
        self.problem = problem
        super().__init__(
            f"{path} {problem}, and has been left as it is. {cure} and run "
            "'pokertable restore FILE' with a backup, or start afresh in another folder with "
            "--data."
        )


@contextmanager
def open_database(folder: Path) -> Iterator[Connection]:
    """Trouble with the file, now or inside the block, becomes a UserError.

    If the disk is too full to open it for writing, the connection can only read. So can every
    other in this process, until all of them have been closed.
    """
    path = make_folder(folder) / NAME
    with explained(path), ExitStack() as stack:
        if not (is_new := _create(path)):
            with reading(path) as database:
                is_new = not tables(database)
        try:
            database = stack.enter_context(_writing(path))
        except sqlite3.OperationalError as error:
            if is_new or _code(error) not in _DISK:
                raise
            database = stack.enter_context(up_to_date(stack.enter_context(reading(path))))
            database.rollback()  # or it would never see a later change
        yield database


def damage(folder: Path) -> str | None:
    """Reads the whole file, which takes a while. Returns what to tell the user, if anything."""
    try:
        with reading(folder / NAME, whole=True):
            return None
    except UserError as error:
        return str(error)


def make_folder(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(
            f"Can't write to the data folder {folder}: {error.strerror}. "
            "Choose a folder that you can write to, on a disk that is not full, with --data."
        ) from error
    return folder


def side(path: Path, suffix: str) -> Path:
    """SQLite keeps its side files beside the real file, not beside a link to it."""
    return Path(os.path.realpath(path) + suffix)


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
def layout(version: int = len(_MIGRATIONS)) -> dict[str, list[str]]:
    """The tables of a format."""
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, version)
        return tables(model)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns trouble with a file into a UserError. A broken constraint or bad query is our bug."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if _code(error) in _DISK:
            raise trouble(path, error) from error
        if _code(error) in _BUSY:
            raise UserError(
                f"Another program is writing to {path}. Let it finish, and try again."
            ) from error
        if _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise _damaged(path, error) from error
        raise


# Looking


@contextmanager
def reading(path: Path, *, whole: bool = False, at_rest: bool = False) -> Iterator[Connection]:
    """One moment of a file that has been checked. `at_rest` says that nobody is writing to it."""
    with explained(path), closing(peek(path, at_rest=at_rest)) as database:
        database.execute("BEGIN")
        try:
            _check_format(database, path)
            _check_contents(database, path, whole)
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if _code(error) in _DISK | _BUSY:
                raise
            raise _damaged(path, "part of it can't be read") from error
        yield database


def peek(path: Path, *, at_rest: bool = False) -> Connection:
    """A connection that changes nothing, and needs no space on the disk."""
    log = side(path, "-wal")
    logged, size = _size(log), _size(path)  # in this order, as another process may be making them
    if size < _SMALLEST_BYTES and (logged or size):  # SQLite might start afresh over it
        raise _damaged(path, "it is too short to be a database")
    if side(path, "-journal").exists():
        # Opening would undo an interrupted write, which is not for us to do in another's file.
        with suppress(sqlite3.DatabaseError), closing(_connect(path, "immutable=1")) as database:
            _check_format(database, path)

    # On closing, "rw" would empty a log into the database, and "ro" would leave a new one behind.
    usual = "mode=ro" if log.exists() else "mode=ro&immutable=1" if at_rest else "mode=rw"
    try:
        return _reader(path, usual)
    except sqlite3.OperationalError as error:
        if _code(error) not in _DISK:
            raise
    # There is no room for the log's index in the -shm file, so keep it in memory.
    try:
        return _reader(path, "mode=ro&readonly_shm=1")
    except sqlite3.OperationalError as error:
        if _code(error) not in _DISK or _size(log) or _size(side(path, "-journal")):
            raise
    return _reader(path, "mode=ro&immutable=1")  # not even an empty side file can be made


def _reader(path: Path, options: str) -> Connection:
    with ExitStack() as on_failure:
        database = on_failure.enter_context(closing(_connect(path, options)))
        database.execute("PRAGMA query_only = ON")
        _version(database)  # the first read opens the side files
        on_failure.pop_all()
    return database


def _check_format(database: Connection, path: Path) -> None:
    version, found = _version(database), tables(database)
    if version < 0 or (found and not (version and found.keys() >= {"tags", "keys"})):
        raise UnusableError(path, "is another program's database")
    _refuse_newer(path, version)
    if found.keys() & layout().keys() - layout(version).keys():
        raise _damaged(path, "its tables don't match its format number")
    for table, columns in layout(version).items():
        if not set(columns) <= set(found.get(table, ())):
            raise _damaged(path, f"its table '{table}' is missing or altered")


def _refuse_newer(path: Path, version: int) -> None:
    if version > len(_MIGRATIONS):
        raise UnusableError(
            path, "was written by a newer smart-poker-table", "Upgrade this one, or stop the table"
        )


def _check_contents(database: Connection, path: Path, whole: bool) -> None:
    (needed,) = database.execute(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    ).fetchone()
    if _size(side(path, "-wal")) + _size(path) < needed:
        raise _damaged(path, "it has been cut short")
    names = [name for name in layout(_version(database)) if whole or name not in _LARGE]
    for scope in ["1"] if whole else names:  # a number is how many faults to stop at
        if database.execute(f"PRAGMA integrity_check({scope})").fetchone() != ("ok",):
            raise _damaged(path, "it fails SQLite's integrity check")
    for name in names:  # that check passes text which is not UTF-8
        deque(database.execute(f"SELECT * FROM {name}"), maxlen=0)


# Writing


def _create(path: Path) -> bool:
    try:
        # It holds the keys and says which tag is which card. Side files inherit the mode.
        path.touch(mode=0o600, exist_ok=False)
    except FileExistsError:
        return False
    except OSError as error:
        raise trouble(path, error) from error
    return True


@contextmanager
def _writing(path: Path) -> Iterator[Connection]:
    with closing(_connect(path, "mode=rw")) as database:
        database.execute("PRAGMA synchronous = FULL")
        database.execute(f"PRAGMA journal_size_limit = {_LOG_BYTES}")
        _use_log(database)
        if _version(database) != len(_MIGRATIONS):
            migrate(database)
            _refuse_newer(path, _version(database))  # if a newer program got there first
        database.execute("PRAGMA foreign_keys = ON")
        yield database


def _use_log(database: Connection) -> None:
    """When two make the switch at once, SQLite fails one of them without waiting."""
    deadline = time.monotonic() + _PATIENCE_S
    while True:
        try:
            database.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if _code(error) not in _BUSY or time.monotonic() > deadline:
                raise
        time.sleep(0.01)


def migrate(database: Connection, version: int = len(_MIGRATIONS)) -> None:
    """All or nothing. The format is read under the lock, so two processes don't both migrate."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        for done in range(_version(database), version):
            statement = ""  # one at a time, because executescript would commit first
            for line in _MIGRATIONS[done].read_text(encoding="utf-8").splitlines(keepends=True):
                if sqlite3.complete_statement(statement := statement + line):
                    database.execute(statement)
                    statement = ""
            database.execute(f"PRAGMA user_version = {done + 1}")


@contextmanager
def up_to_date(database: Connection) -> Iterator[Connection]:
    """For reading: the database itself, or a migrated copy if its format is older."""
    if _version(database) == len(_MIGRATIONS):
        yield database
        return
    with closing(sqlite3.connect("")) as copy:  # in memory while it is small
        database.backup(copy)
        migrate(copy)
        copy.execute("PRAGMA query_only = ON")
        yield copy


# Small parts


def _connect(path: Path, options: str) -> Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?{options}", _PATIENCE_S, uri=True)


def _version(database: Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _code(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error that is not SQLite's own."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _damaged(path: Path, how: object) -> UnusableError:
    return UnusableError(path, f"is damaged ({how})")


def trouble(path: Path, error: Exception) -> UserError:
    """What to tell the user when the disk refuses."""
    is_full = _code(error) == sqlite3.SQLITE_FULL
    if isinstance(error, OSError):
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT)
    elif not is_full:  # SQLite has other codes for a side file that it can't make
        with suppress(OSError):
            disk = os.statvfs(path.parent)
            is_full = disk.f_bavail * disk.f_frsize < _INDEX_BYTES
    if is_full:
        return UserError(f"Can't write {path}: the disk is full. Free some space, and try again.")
    return UserError(
        f"Can't use {path}: {getattr(error, 'strerror', error)}. Check that the disk is not full, "
        "and that you may read and write the file and its folder."
    )
