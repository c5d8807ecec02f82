"""What a private link is made of: the table's address and a key.

The table needs both to start, and must start on a full disk. So they are written only when they
change, and failing to write them is only a warning.
"""

import logging
import secrets
from sqlite3 import Connection, OperationalError

HOST = "host"  # the role whose key gives commands

_log = logging.getLogger(__name__)


def key(database: Connection, role: str) -> str:
    """Made on first use, and the same ever after. One that can't be saved lasts for this run."""
    query = "SELECT key FROM keys WHERE role = ?"
    if row := database.execute(query, (role,)).fetchone():
        return str(row[0])
    new = secrets.token_hex(16)
    _save(database, f"{role} key", "INSERT OR IGNORE INTO keys VALUES (?, ?)", role, new)
    row = database.execute(query, (role,)).fetchone()  # another process may have been first
    return str(row[0]) if row else new


def address(database: Connection) -> str | None:
    row = database.execute("SELECT value FROM notes WHERE name = 'address'").fetchone()
    return str(row[0]) if row else None


def remember_address(database: Connection, url: str) -> None:
    if address(database) != url:
        _save(database, "address", "INSERT OR REPLACE INTO notes VALUES ('address', ?)", url)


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
