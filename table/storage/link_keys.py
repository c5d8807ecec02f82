"""What a private link is made of: the table's address and a key.

The table needs both to start, and must start on a full disk. So they are written only when they
change, and failing to write them is only a warning.
"""

import logging
import secrets
from enum import StrEnum
from sqlite3 import Connection, OperationalError

_log = logging.getLogger(__name__)


class Role(StrEnum):
    """What a key is for."""

    HOST = "host"
    LIVE = "live"
    DELAYED = "delayed"


def link(address: str, role: Role, key: str) -> str:
    """Browsers keep what follows the # out of requests, and so out of logs and Referer headers."""
    return f"{address}{'host' if role is Role.HOST else ''}#key={key}"


def key(database: Connection, role: str) -> str:
    """Made on first use, and the same ever after. One that can't be saved lasts for this run."""
    query = "SELECT key FROM keys WHERE role = ?"
    if row := database.execute(query, (role,)).fetchone():
        return str(row[0])
    new = _new_key()
    _save(database, f"{role} key", "INSERT OR IGNORE INTO keys VALUES (?, ?)", role, new)
    row = database.execute(query, (role,)).fetchone()  # Another process may have been first.
    return str(row[0]) if row else new


def keys(database: Connection) -> dict[Role, str]:
    """Those that have been saved."""
    saved = dict(database.execute("SELECT role, key FROM keys"))
    return {role: saved[role] for role in Role if role in saved}


def replace_key(database: Connection, role: Role) -> str:
    """Unlike the rest, this fails if it can't be saved: the old key would come back."""
    with database:
        database.execute("INSERT OR REPLACE INTO keys VALUES (?, ?)", (role, new := _new_key()))
    return new


def claimed(database: Connection) -> bool:
    """Whether the host's key has been given out."""
    return bool(database.execute("SELECT 1 FROM notes WHERE name = 'claimed'").fetchone())


def claim(database: Connection) -> None:
    if not claimed(database):
        _save(database, "claim", "INSERT OR IGNORE INTO notes VALUES ('claimed', '')")


def address(database: Connection) -> str | None:
    row = database.execute("SELECT value FROM notes WHERE name = 'address'").fetchone()
    return str(row[0]) if row else None


def remember_address(database: Connection, url: str) -> None:
    if address(database) != url:
        _save(database, "address", "INSERT OR REPLACE INTO notes VALUES ('address', ?)", url)


def _new_key() -> str:
    return secrets.token_hex(16)


def _save(database: Connection, what: str, statement: str, *values: str) -> None:
    try:
        with database:
            database.execute(statement, values)
    except OperationalError as error:
        _log.warning(
            "Can't save the table's %s (%s), so 'pokertable links' may be wrong. "
            "If the disk is full, free some space and restart the table.",
            what,
            error,
        )
