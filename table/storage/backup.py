"""Backs the database up, and restores it, while the table runs.

Both copy rows in one transaction. Copying pages, as SQLite's backup API does, would put hidden
cards on the backup's disk before they could be scrubbed, and would replace the keys on restoring.
"""

import errno
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from tempfile import mkstemp
from typing import NamedTuple

from table.errors import UserError
from table.secrecy.visibility import known_cards
from table.storage import upgrade_from_3
from table.storage.database import NAME, SIDES, open_database
from table.storage.errors import UnusableError, disk_errors, explained
from table.storage.integrity import peek, reading, side
from table.storage.lock import sole_use
from table.storage.schema import layout, migrate, tables, up_to_date

# The rows that belong to a folder: they never enter a backup, and a restore leaves them alone.
_LOCAL = {"keys": "TRUE", "hand_in_play": "TRUE", "notes": "name IN ('address', 'claimed')"}


class Replaced(NamedTuple):
    kept_at: Path
    problem: str | None = None  # It says why it could not be used, as in "is damaged".


def back_up(folder: Path, file: Path) -> Path:
    """Returns the new file, which has a dated name if `file` is a folder."""
    path = folder / NAME
    with disk_errors(file):
        if not path.exists():
            raise UserError(f"There is no {path} to back up. Name the data folder with --data.")
        if file.is_dir():
            file = _dated(file, "pokertable")
        _refuse_existing(file)
        if not file.parent.is_dir():
            raise UserError(f"There is no folder {file.parent}. Make it, or choose another.")
        if file.resolve() in [side(path, suffix) for suffix in SIDES]:
            raise UserError(f"The database needs the name {file} for itself. Choose another.")
    with reading(path, whole=True) as database, up_to_date(database) as source:
        _save(source, file)
    return file


def back_up_shown(folder: Path, file: Path) -> None:
    """A backup for a host who plays, without the cards that were neither shown nor published."""
    with explained(back_up(folder, file)), closing(sqlite3.connect(file)) as copy:
        copy.create_function("known_cards", 3, known_cards)
        copy.executescript("""
            DELETE FROM logs;
            DELETE FROM tapes;
            UPDATE hand_seats SET cards = known_cards(cards, shown, published)
                FROM hands WHERE number = hand;
            VACUUM;  -- or they would still be there, in the free pages
        """)


def restore(folder: Path, file: Path) -> Replaced | None:
    """Returns what became of the folder's database, if it had one."""
    with _backup(file, folder) as source, disk_errors(folder / NAME):
        if is_used := (folder / NAME).exists():
            try:
                with reading(folder / NAME, whole=True):
                    pass
            except UnusableError as error:
                return Replaced(_replace_file(folder, source, error.problem), error.problem)
        saved = _dated(folder, "before-restore") if is_used else None
        _replace_rows(folder, source, saved)
        return Replaced(saved) if saved else None


def generation(database: Connection) -> int:
    """A restore changes this number, and saving a hand does not."""
    return int(database.execute("PRAGMA schema_version").fetchone()[0])


@contextmanager
def _backup(file: Path, folder: Path) -> Iterator[Connection]:
    """A file to restore from, checked and in today's format."""
    advice = "Nothing was restored. Use a backup from the console or from 'pokertable backup'"
    with ExitStack() as stack:
        try:
            with disk_errors(file):
                if not file.is_file():
                    raise UserError(f"There is no file {file}. {advice}.")
                if (folder / NAME).exists() and file.samefile(folder / NAME):
                    raise UserError(f"{file} is the table's own database. {advice}.")
                database = stack.enter_context(reading(file, whole=True, at_rest=True))
        except UnusableError as error:
            upgrade = ", or upgrade this program" if "newer" in error.problem else ""
            raise UserError(f"{file} {error.problem}. {advice}{upgrade}.") from error
        if not tables(database):
            raise UserError(f"{file} is empty. {advice}.")
        yield stack.enter_context(up_to_date(database))


def _replace_rows(folder: Path, source: Connection, saved: Path | None) -> None:
    with open_database(folder) as database, database:
        database.execute("PRAGMA foreign_keys = OFF")  # The tables are refilled in any order.
        # Locked before saving, or a hand that ended in between would be in neither database.
        database.execute("BEGIN IMMEDIATE")
        if saved:
            _save(database, saved)
        _copy(source, database)
        # This moves the schema's version on, which is how a running table learns of the restore.
        database.execute("CREATE TABLE restored (nothing_kept)")
        database.execute("DROP TABLE restored")


def _replace_file(folder: Path, source: Connection, problem: str) -> Path:
    """Returns where the unusable database went."""
    path = (folder / NAME).resolve()
    aside = _dated(path.parent, "unusable")
    with ExitStack() as stack:
        try:
            stack.enter_context(sole_use(folder))
        except UserError as error:
            raise UserError(
                f"{path} {problem}, and can't be moved aside while the table runs. "
                "Stop the table, and restore again."
            ) from error
        draft = stack.enter_context(_draft(source, path))
        _salvage(path, draft)
        # Links first, so that the old database is whole somewhere and table.db is never missing.
        suffixes = [suffix for suffix in SIDES if side(path, suffix).exists()]
        for suffix in ["", *suffixes]:
            side(aside, suffix).hardlink_to(side(path, suffix))
        _sync(path.parent)
        _remove_logs(path, suffixes)
        draft.replace(path)
        _sync(path.parent)
    return aside


def _remove_logs(path: Path, suffixes: list[str]) -> None:
    """SQLite would apply them to the new database."""
    if any(side(path, suffix).stat().st_size for suffix in suffixes if suffix != "-shm"):
        # Without its log the old file might pass for sound. After a kill, this is still refused.
        with _partial(path) as stub:
            stub.write_text("A restore was interrupted. Run it again.\n", encoding="utf-8")
            _sync(stub)
            stub.replace(path)
        _sync(path.parent)
    for suffix in suffixes:
        side(path, suffix).unlink()
    _sync(path.parent)


def _salvage(path: Path, draft: Path) -> None:
    """Carries over whichever of the folder's own rows can still be read."""
    unreadable = (UnusableError, sqlite3.DatabaseError, UnicodeDecodeError)
    with suppress(*unreadable), closing(peek(path)) as old, closing(sqlite3.connect(draft)) as new:
        for table, local in _LOCAL.items():
            with suppress(*unreadable), new:
                _copy_rows(old, new, table, local)
        with new:
            upgrade_from_3.convert(new)


def _save(source: Connection, file: Path) -> None:
    with disk_errors(file), _draft(source, file) as draft:
        try:
            file.hardlink_to(draft)  # Unlike a rename, this never overwrites.
        except OSError:  # The name has been taken, or this is FAT, which has no links.
            _refuse_existing(file)
            draft.rename(file)
        _sync(file.parent)


@contextmanager
def _draft(source: Connection, file: Path) -> Iterator[Path]:
    """A checked and synced copy, ready to take the name of `file`."""
    with _partial(file) as draft:
        with explained(file), closing(sqlite3.connect(draft)) as target:
            target.execute("PRAGMA journal_mode = MEMORY")  # This leaves no side file behind.
            migrate(target)
            with target:
                _copy(source, target)
        _sync(draft)
        try:
            with reading(draft, whole=True, at_rest=True):
                pass
        except UnusableError as error:
            raise UserError(
                f"The copy for {file} {error.problem}. That disk may be failing: try another."
            ) from error
        yield draft


@contextmanager
def _partial(file: Path) -> Iterator[Path]:
    """A private file beside `file`, under a name that is removed afterwards."""
    descriptor, name = mkstemp(prefix=".pokertable-", suffix=".partial", dir=file.parent)
    os.close(descriptor)
    try:
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)


def _copy(source: Connection, target: Connection) -> None:
    for table in layout():
        shared = f"NOT ({_LOCAL.get(table, 'FALSE')})"
        target.execute(f"DELETE FROM {table} WHERE {shared}")
        _copy_rows(source, target, table, shared)


def _copy_rows(source: Connection, target: Connection, table: str, condition: str) -> None:
    columns = layout()[table]
    names, marks = ", ".join(columns), ", ".join("?" * len(columns))
    rows = source.execute(f"SELECT {names} FROM {table} WHERE {condition}")
    target.executemany(f"INSERT INTO {table} ({names}) VALUES ({marks})", rows)


def _refuse_existing(file: Path) -> None:
    if os.path.lexists(file):
        raise UserError(f"{file} exists already. Choose another name, or name a folder.")


def _dated(folder: Path, stem: str) -> Path:
    stem += time.strftime("-%Y-%m-%d-%H%M%S")
    files = (folder / (f"{stem}-{n}.db" if n > 1 else f"{stem}.db") for n in count(1))
    return next(file for file in files if not os.path.lexists(file))


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno != errno.EINVAL:  # Some network file systems can't sync a folder.
            raise
    finally:
        os.close(descriptor)
