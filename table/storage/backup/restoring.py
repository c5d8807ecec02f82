"""Restores a backup. All the work is done on a private copy, and then goes in as one change."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from table.errors import UserError
from table.storage.backup import file as backup_file
from table.storage.backup import hidden, key_tags, rows, sealed, settings, unusable
from table.storage.backup.file import ADVICE, About
from table.storage.backup.making import back_up
from table.storage.backup.seal import ANYONE
from table.storage.database import NAME, open_database, was_used
from table.storage.drafts import dated
from table.storage.errors import UnusableError, disk_errors, explained
from table.storage.integrity import reading
from table.storage.schema import migrate

_SEALED = "Lay any card of the old deck on the table, to bring back its decks and hidden cards."


class Restored(NamedTuple):
    kept_at: Path | None  # What the folder had is there now.
    problem: str | None  # It says why that could not be used, as in "is damaged".
    notes: list[str]


class _Backup(NamedTuple):
    file: Path
    copy: Connection
    about: About
    uploaded: bool


def restore(
    folder: Path, file: Path | None, config: Path | None = None, uploaded: bool = False
) -> Restored:
    """With no file, it starts afresh. `uploaded` says that the file came from a host who plays."""
    with _read(folder, file) as (copy, about), disk_errors(folder / NAME):
        backup = _Backup(file or folder, copy, about, uploaded)
        if problem := _problem(folder):
            with unusable.salvaged(folder) as own:
                config = config or settings.file_of(folder, own)
                _complete(backup, own, _open_seals(backup, own))
                kept_at = unusable.replace(folder, problem, own, copy)
            notes = _restore_settings(about, config)
        else:
            kept_at = dated(folder, "before-restore") if was_used(folder) else None
            with open_database(folder) as own:
                config = config or settings.file_of(folder, own)
                _replace_rows(folder, own, backup, kept_at, config)
                notes = _restore_settings(about, config)
                if about.settings is not None:
                    rows.next_generation(own)  # A running table now reads the settings again.
        return Restored(kept_at, problem, [_SEALED, *notes] if sealed.waiting(copy) else notes)


@contextmanager
def _read(folder: Path, file: Path | None) -> Iterator[tuple[Connection, About]]:
    if not file:
        with closing(sqlite3.connect(":memory:")) as empty:
            migrate(empty)
            yield empty, About()
        return
    with disk_errors(file):
        if not file.is_file():
            raise UserError(f"There is no file {file}. {ADVICE}.")
        if (folder / NAME).exists() and file.samefile(folder / NAME):
            raise UserError(f"{file} is the table's own database. {ADVICE}.")
    with explained(folder / NAME), backup_file.read(file) as found:
        yield found


def _problem(folder: Path) -> str | None:
    try:
        if was_used(folder):
            with reading(folder / NAME, whole=True):
                pass
    except UnusableError as error:
        return error.problem
    return None


def _replace_rows(
    folder: Path, own: Connection, backup: _Backup, kept_at: Path | None, config: Path
) -> None:
    keys = _open_seals(backup, own)
    own.execute("PRAGMA foreign_keys = OFF")  # The tables are refilled in any order.
    with own:
        # Locked before saving, or a hand that ended in between would be in neither database.
        own.execute("BEGIN IMMEDIATE")
        _complete(backup, own, keys)
        if kept_at:
            back_up(folder, kept_at, config)
        rows.replace_shared(backup.copy, own)
        rows.next_generation(own)


def _open_seals(backup: _Backup, own: Connection) -> set[bytes]:
    """Returns the tags that may be keys. Only a seal that a key opens can vouch for more."""
    copy, about, keys = backup.copy, backup.about, key_tags.of(own)
    with backup_file.blamed_on(backup.file), copy:
        if not about.plain_tags:  # These stay unless the backup's own can be had.
            rows.replace(own, copy, hidden.TAGS)
        elif not backup.uploaded:
            keys |= key_tags.of(copy)
        for opened in sealed.try_keys(copy, [ANYONE]):
            theirs = sealed.take_in(copy, opened, replace_tags=opened.id == about.seal)
            keys |= set() if backup.uploaded else theirs
        for opened in sealed.try_keys(copy, keys):
            keys |= sealed.take_in(copy, opened, replace_tags=opened.id == about.seal)
    return keys


def _complete(backup: _Backup, own: Connection, keys: set[bytes]) -> None:
    """Gives the backup's blank hands whatever the table holds of them, sealed or not."""
    copy = backup.copy
    with backup_file.blamed_on(backup.file), copy:
        hidden.put_hands_back(copy, own)
        key_tags.trust_only(copy, keys)
        if hidden.blank_hands(copy).keys() & hidden.blank_hands(own).keys():
            sealed.carry_over(own, copy)


def _restore_settings(about: About, config: Path) -> list[str]:
    return [] if about.settings is None else list(settings.restore(about.settings, config))
