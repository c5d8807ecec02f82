"""A backup's file: the shared rows, a table `about` for what has no other, and a checksum."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from pydantic import TypeAdapter

from table.errors import UserError
from table.storage import checksum
from table.storage.backup import rows
from table.storage.drafts import draft_in, publish, sync
from table.storage.errors import (
    BUSY,
    DISK,
    NEWER,
    UnusableError,
    code,
    damaged,
    disk_errors,
    explained,
)
from table.storage.integrity import reading
from table.storage.schema import migrate, tables, up_to_date

ADVICE = "Nothing was restored. Use a backup from the console or from 'pokertable backup'"
_UNREADABLE = sqlite3.DatabaseError, ArithmeticError, LookupError, TypeError, ValueError


class About(NamedTuple):
    settings: str | None = None  # A backup from 0.1.0 has none.
    cards: int = 0  # This many were enrolled.
    plain_tags: bool = True  # Otherwise they are sealed, or left out.
    seal: bytes | None = None  # This one holds its own hidden part. Any other was only carried.


_ABOUT = TypeAdapter(About)


def write(source: Connection, about: About, file: Path) -> None:
    """It never overwrites, and the file appears only once it is whole and checked."""
    with disk_errors(file), draft_in(file.parent) as draft:
        with explained(file), closing(sqlite3.connect(draft)) as target:
            target.execute("PRAGMA journal_mode = OFF")  # This leaves no side file behind.
            target.execute("PRAGMA synchronous = OFF")  # It is synced once, when it is whole.
            checksum.reserve(target)
            migrate(target)
            with target:
                target.execute("CREATE TABLE about (name TEXT PRIMARY KEY, value)")
                target.executemany("INSERT INTO about VALUES (?, ?)", about._asdict().items())
                rows.replace_shared(source, target)
        checksum.write(draft)
        sync(draft)
        try:
            checksum.check(draft)
            with reading(draft, whole=True, at_rest=True):
                pass
        except UnusableError as error:
            raise UserError(
                f"The copy for {file} {error.problem}. That disk may be failing: try another."
            ) from error
        try:
            publish(draft, file)
        except FileExistsError:
            refuse_existing(file)
            raise


def refuse_existing(file: Path) -> None:
    if os.path.lexists(file):
        raise UserError(f"{file} exists already. Choose another name, or name a folder.")


@contextmanager
def read(file: Path) -> Iterator[tuple[Connection, About]]:
    """Gives a private copy of its shared rows, in today's format and under our own constraints."""
    with ExitStack() as stack:
        with blamed_on(file), disk_errors(file):
            checksum.check(file)
            copy = stack.enter_context(closing(sqlite3.connect("")))
            with reading(file, whole=True, at_rest=True) as database:
                migrate(copy)
                with up_to_date(database) as source, copy:
                    rows.replace_shared(source, copy)
                found = about(database)
            # A row of a hand that is not there would attach itself to a later one.
            if copy.execute("PRAGMA foreign_key_check").fetchone():
                raise damaged(file, "some of its rows belong to no hand or player")
        yield copy, found


def about(database: Connection) -> About:
    if "about" not in tables(database):
        return About()
    found = dict(database.execute("SELECT name, value FROM about"))
    return _ABOUT.validate_python([found.get(name) for name in About._fields])


@contextmanager
def blamed_on(file: Path) -> Iterator[None]:
    """Whatever can't be made of a file's rows is that file's fault, since anyone may edit one."""
    try:
        try:
            yield
        except _UNREADABLE as error:
            if code(error) in DISK | BUSY:
                raise
            raise damaged(file, "part of it can't be read") from error
    except UnusableError as error:
        upgrade = ", or upgrade this program" if NEWER in error.problem else ""
        raise UserError(f"{file} {error.problem}. {ADVICE}{upgrade}.") from error
