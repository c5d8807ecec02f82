"""Puts a new database in the place of one that can't be used, and saves what it can of that."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from table.errors import UserError
from table.storage import upgrade_from_3
from table.storage.backup import rows
from table.storage.database import NAME, SIDES
from table.storage.drafts import dated, draft_in, sync
from table.storage.errors import explained
from table.storage.integrity import peek, side
from table.storage.lock import sole_use
from table.storage.schema import migrate

_UNREADABLE = UserError, sqlite3.DatabaseError, UnicodeDecodeError


@contextmanager
def salvaged(folder: Path) -> Iterator[Connection]:
    """A database with whichever of the folder's own rows and tags can still be read."""
    with closing(sqlite3.connect(":memory:")) as new:
        migrate(new)
        with suppress(*_UNREADABLE), closing(peek(folder / NAME)) as old:
            for table, wanted in {**rows.LOCAL, "tags": "TRUE", "control_tags": "TRUE"}.items():
                with suppress(*_UNREADABLE), new:
                    rows.copy(old, new, table, wanted)
        with new:
            upgrade_from_3.convert(new)
        yield new


def replace(folder: Path, problem: str, own: Connection, source: Connection) -> Path | None:
    """Returns where the old database went, unless it was missing."""
    path = (folder / NAME).resolve()
    aside = dated(path.parent, "unusable")
    with ExitStack() as stack:
        try:
            stack.enter_context(sole_use(folder))
        except UserError as error:
            raise UserError(
                f"{path} {problem}, and can't be moved aside while the table runs. "
                "Stop the table, and restore again."
            ) from error
        draft = stack.enter_context(draft_in(path.parent))
        with explained(path), closing(sqlite3.connect(draft)) as new:
            new.execute("PRAGMA journal_mode = MEMORY")  # This leaves no side file behind.
            own.backup(new)
            with new:
                rows.replace_shared(source, new)
        sync(draft)
        # Links first, so that the old database is whole somewhere and table.db is never missing.
        suffixes = [suffix for suffix in ("", *SIDES) if side(path, suffix).exists()]
        for suffix in suffixes:
            side(aside, suffix).hardlink_to(side(path, suffix))
        sync(path.parent)
        _remove_logs(path, list(filter(None, suffixes)))
        draft.replace(path)
        sync(path.parent)
    return aside if "" in suffixes else None


def _remove_logs(path: Path, suffixes: list[str]) -> None:
    """SQLite would apply them to the new database."""
    if any(side(path, suffix).stat().st_size for suffix in suffixes if suffix != "-shm"):
        # Without its log the old file might pass for sound. After a kill, this is still refused.
        with draft_in(path.parent) as stub:
            stub.write_text("A restore was interrupted. Run it again.\n", encoding="utf-8")
            sync(stub)
            stub.replace(path)
        sync(path.parent)
    for suffix in suffixes:
        side(path, suffix).unlink()
    sync(path.parent)
