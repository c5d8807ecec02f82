"""What SQLite's errors mean for the user, and what to do about them."""

import errno
import shlex
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from table.errors import UserError

_INDEX_BYTES = 32 << 10  # The -shm file needs this before anything can be written.
_NO_ROOM = errno.ENOSPC, errno.EDQUOT
DISK = {
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_READONLY,
}
BUSY = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_PROTOCOL}
NEWER = "was written by a newer smart-poker-table"


class UnusableError(UserError):
    """The file is damaged, or empty, or newer, or another program's."""

    def __init__(self, path: Path, problem: str) -> None:
        super().__init__(path, problem)
        self.path, self.problem = path, problem
        self.backup: Path | None = None  # This one is offered in its place.

    def __str__(self) -> str:
        first = "Upgrade this one, or stop the table" if NEWER in self.problem else "Stop the table"
        data = shlex.join(["--data", str(self.path.parent)])
        file = shlex.quote(str(self.backup or "FILE"))
        return (
            f"The database {self.problem}. Nothing has been changed in {self.path}.\n"
            f"{first}, and restore {'the latest' if self.backup else 'a'} backup: "
            f"pokertable restore {file} {data}\n"
            f"Or start with no decks, players or hands: pokertable restore --afresh {data}"
        )


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns a file's fault into a UserError. A broken constraint or bad query is our bug."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if code(error) in DISK:
            raise _disk_error(path, error) from error
        if code(error) in BUSY:
            raise UserError(
                f"Another program is writing to {path}. Let it finish, and try again."
            ) from error
        if code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise damaged(path, error) from error
        raise


@contextmanager
def disk_errors(path: Path) -> Iterator[None]:
    """The same, for work on files that does not go through SQLite."""
    try:
        yield
    except OSError as error:
        raise _disk_error(path, error) from error


def _disk_error(path: Path, error: Exception) -> UserError:
    is_full = code(error) == sqlite3.SQLITE_FULL or getattr(error, "errno", 0) in _NO_ROOM
    with suppress(OSError):  # SQLite has other codes for a side file that it can't make.
        is_full |= shutil.disk_usage(path.parent).free < _INDEX_BYTES
    if is_full:
        return UserError(f"Can't write {path}: the disk is full. Free some space, and try again.")
    return UserError(
        f"Can't use {path}: {getattr(error, 'strerror', error)}. Check that the disk is not full, "
        "and that you may read and write the file and its folder."
    )


def damaged(path: Path, how: object) -> UnusableError:
    return UnusableError(path, f"is damaged ({how})")


def code(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error that is not SQLite's own."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
