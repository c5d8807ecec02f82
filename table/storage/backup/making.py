"""Makes a backup: a whole one for the data folder's owner, or a sealed one for anyone else."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from table.errors import UserError
from table.storage import settings_file, stakes, tags
from table.storage.backup import file as backup_file
from table.storage.backup import hidden, seal, sealed, settings
from table.storage.backup.file import About
from table.storage.database import NAME, SIDES, offering_a_backup, was_used
from table.storage.drafts import dated
from table.storage.errors import DISK, code, disk_errors, explained
from table.storage.integrity import reading, side
from table.storage.schema import migrate

_NO_KEY = (
    "It lacks the hidden cards, the recordings and the decks, as the table has no card to seal "
    "them with. Enrol a deck or deal a hand, and back up again."
)


class Made(NamedTuple):
    file: Path
    in_play: str | None  # This says what is left out of a hand that is not over,
    lacking: list[str]  # and these say what else is.

    @property
    def notes(self) -> list[str]:
        return list(filter(None, [self.in_play, *self.lacking]))


def back_up(folder: Path, file: Path, config: Path | None = None) -> Made:
    """The new file has a dated name if `file` is a folder."""
    path = folder / NAME
    with disk_errors(file):
        if not was_used(folder):
            raise UserError(f"There is no {path} to back up. Name the data folder with --data.")
        if file.is_dir():
            file = dated(file, "pokertable")
        backup_file.refuse_existing(file)
        if not file.parent.is_dir():
            raise UserError(f"There is no folder {file.parent}. Make it, or choose another.")
        if file.resolve() in [side(path, suffix) for suffix in SIDES]:
            raise UserError(f"The database needs the name {file} for itself. Choose another.")
    with _settled(folder, file, config, for_the_host=False) as (copy, about, made):
        backup_file.write(copy, about, file)
    return made


def back_up_sealed(
    folder: Path, file: Path, config: Path, keys_of: Callable[[Connection], set[bytes]]
) -> Made:
    """Its plain part is what a host who plays may see."""
    with _settled(folder, file, config, for_the_host=True) as (copy, about, made):
        keys, about = keys_of(copy), about._replace(plain_tags=False)
        if not keys and (about.cards or hidden.has_any(copy)):
            made.lacking.append(_NO_KEY)
        image = hidden.take_out(copy)
        if keys:
            with copy:
                about = about._replace(seal=sealed.add(copy, seal.close(image, keys)))
        else:
            about = about._replace(cards=0)
        del image  # A long history's is large.
        backup_file.write(copy, about, file)
    return made


@contextmanager
def _settled(
    folder: Path, file: Path, config: Path | None, for_the_host: bool
) -> Iterator[tuple[Connection, About, Made]]:
    """A private copy of the database, as it would be if the game stopped now."""
    with offering_a_backup(folder), reading(folder / NAME, whole=True) as database:
        config = config or settings.file_of(folder, database)
        copy = _copy(database)
    with explained(folder / NAME), closing(copy):
        migrate(copy)
        copy.execute("PRAGMA foreign_keys = ON")
        made = Made(file, stakes.settle(copy, for_the_host), [])
        about = About(cards=len(tags.load(copy)))
        try:
            about = about._replace(settings=settings_file.read(config))
        except (OSError, UnicodeError):
            made.lacking.append(f"The settings are left out, as {config} can't be read.")
        yield copy, about, made


def _copy(database: Connection) -> Connection:
    """It is a temporary file that has no name, unless the disk is too full for one."""
    copy = sqlite3.connect("")
    try:
        database.backup(copy)
    except sqlite3.OperationalError as error:
        copy.close()
        if code(error) not in DISK:
            raise
        database.backup(copy := sqlite3.connect(":memory:"))
    return copy
