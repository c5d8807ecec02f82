"""What a private link is made of: the table's address and a key."""

import secrets
from sqlite3 import Connection


def key(database: Connection, role: str) -> str:
    """Made on first use, and the same ever after."""
    with database:
        database.execute(
            "INSERT OR IGNORE INTO keys (role, key) VALUES (?, ?)", (role, secrets.token_hex(16))
        )
    return str(database.execute("SELECT key FROM keys WHERE role = ?", (role,)).fetchone()[0])


def address(database: Connection) -> str | None:
    row = database.execute("SELECT value FROM notes WHERE name = 'address'").fetchone()
    return str(row[0]) if row else None


def remember_address(database: Connection, url: str) -> None:
    with database:
        database.execute("INSERT OR REPLACE INTO notes (name, value) VALUES ('address', ?)", (url,))
