"""Adds a backup to the recent ones in a place, and deletes those that are no longer needed.

A backup is replaced only by a later, sound one that has its hands and as many cards. So those of
an emptied database, or of another table, never push a good one out.
"""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from table.errors import UserError
from table.storage import hands, recent
from table.storage.backup import file as backup_file
from table.storage.backup.making import Made
from table.storage.errors import disk_errors
from table.storage.integrity import peek

MOST = 5  # So many recent ones are kept, and so many that no later one replaces.
MOST_BYTES = 100_000_000  # The recent ones take no more together, unless the latest alone does.
SPARE_BYTES = 50_000_000  # This much is left free, so that hands can still be saved.


class _Backup(NamedTuple):
    file: Path
    hands: int = 0
    cards: int = 0
    last_hand: float | None = None


def add(place: Path, about_bytes: int, make: Callable[[Path], Made]) -> Made:
    with disk_errors(place):
        if place.is_symlink():
            raise UserError(f"{place} is a link, and not a folder. Remove it.")
        place.mkdir(mode=0o700, exist_ok=True)
        if shutil.disk_usage(place).free < about_bytes + SPARE_BYTES:
            _tidy(place, most=1)
        if shutil.disk_usage(place).free < about_bytes + SPARE_BYTES:
            raise UserError("There is no room for a backup. Free some space.")
        made = make(recent.next_file(place))
        _tidy(place, MOST)
    return made


def _tidy(place: Path, most: int) -> None:
    backups, total, unique = [_describe(file) for file in recent.files(place)], 0, []
    for n, backup in enumerate(backups):
        total += backup.file.stat().st_size
        if not n or (n < most and total <= MOST_BYTES):
            continue
        if any(_replaces(later, backup) for later in backups[:n]):
            backup.file.unlink()
        else:
            unique.append(backup)
    for backup in sorted(unique, key=lambda each: (each.hands, each.cards), reverse=True)[MOST:]:
        backup.file.unlink()


def _describe(file: Path) -> _Backup:
    """One that can't be read holds nothing."""
    try:
        with closing(peek(file, at_rest=True)) as database:
            (count,) = database.execute("SELECT count(*) FROM hands").fetchone()
            last = hands.last_began_at(database)
            return _Backup(file, count, backup_file.about(database).cards, last)
    except (UserError, sqlite3.DatabaseError, ValueError):
        return _Backup(file)


def _replaces(later: _Backup, old: _Backup) -> bool:
    if later.hands < old.hands or later.cards < old.cards or not recent.is_sound(later.file):
        return False
    with closing(peek(later.file, at_rest=True)) as database:
        query = "SELECT 1 FROM hands WHERE began_at = ?"
        return not old.hands or bool(database.execute(query, (old.last_hand,)).fetchone())
