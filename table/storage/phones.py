"""The players' phones. Only a digest of each key is kept, so no backup or disk can give one out."""

import hashlib
from sqlite3 import Connection

from table.storage import players


def id_of(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()[:32]


def load(database: Connection) -> dict[int, str]:
    """Gives each one's id, by its player's."""
    return dict(database.execute("SELECT player, id FROM phones"))


def add(database: Connection, phone: str, seat: int, name: str) -> None:
    """Seats the player too. Any other phone of theirs is ended."""
    player = players.seat(database, seat, name)
    with database:
        database.execute("REPLACE INTO phones VALUES (?, ?)", (phone, player.id))


def end(database: Connection, phone: str) -> None:
    with database:
        database.execute("DELETE FROM phones WHERE id = ?", (phone,))
