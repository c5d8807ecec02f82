"""Which tag is on which card."""

from collections.abc import Mapping
from sqlite3 import Connection

from table.hand import Card


def load(database: Connection) -> dict[bytes, Card]:
    rows = database.execute("SELECT uid, deck, face FROM tags ORDER BY deck")
    return {uid: Card(deck, face) for uid, deck, face in rows}


def add(database: Connection, cards: Mapping[bytes, Card]) -> None:
    with database:
        rows = [(uid, card.deck, card.face) for uid, card in cards.items()]
        database.executemany("INSERT INTO tags (uid, deck, face) VALUES (?, ?, ?)", rows)


def forget(database: Connection, cards: list[Card]) -> None:
    with database:
        database.executemany("DELETE FROM tags WHERE deck = ? AND face = ?", cards)


def load_controls(database: Connection) -> dict[bytes, str]:
    """The command that each control card gives."""
    return dict(database.execute("SELECT uid, command FROM control_tags"))


def add_control(database: Connection, uid: bytes, command: str) -> None:
    with database:
        database.execute("INSERT INTO control_tags (uid, command) VALUES (?, ?)", (uid, command))
