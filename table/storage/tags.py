"""Which tag is on which card, and which tags are control cards."""

from collections.abc import Iterable, Mapping
from sqlite3 import Connection
from typing import TypeAlias

from table.cards import Card

Meaning: TypeAlias = Card | str  # A tag stands for a playing card, or for a command.


def load(database: Connection) -> dict[bytes, Card]:
    """Goes deck by deck, each in the order that it was enrolled in."""
    rows = database.execute("SELECT uid, deck, face FROM tags ORDER BY deck, rowid")
    return {uid: Card(deck, face) for uid, deck, face in rows}


def by_deck(cards: Iterable[Card]) -> dict[str, set[str]]:
    """Gives each deck's faces."""
    decks: dict[str, set[str]] = {}
    for deck, face in cards:
        decks.setdefault(deck, set()).add(face)
    return decks


def load_deck(database: Connection, deck: str) -> dict[str, bytes]:
    """Gives each face's tag, in the order that they were enrolled in."""
    return {card.face: uid for uid, card in load(database).items() if card.deck == deck}


def load_controls(database: Connection) -> dict[bytes, str]:
    """The command that each control card gives."""
    return dict(database.execute("SELECT uid, command FROM control_tags"))


def load_all(database: Connection) -> dict[bytes, Meaning]:
    return {**load(database), **load_controls(database)}


def add(database: Connection, cards: Mapping[bytes, Meaning]) -> None:
    """Adds all of them, or none."""
    with database:
        for uid, card in cards.items():
            if isinstance(card, Card):
                database.execute("INSERT INTO tags VALUES (?, ?, ?)", (uid, *card))
            else:
                database.execute("INSERT INTO control_tags VALUES (?, ?)", (uid, card))


def replace(database: Connection, card: Card, uid: bytes) -> None:
    with database:
        database.execute("UPDATE tags SET uid = ? WHERE deck = ? AND face = ?", (uid, *card))


def replace_deck(database: Connection, deck: str, stickers: Mapping[str, bytes]) -> None:
    """`stickers` has each face's tag. The old deck goes only if the new one is stored."""
    rows = [(uid, deck, face) for face, uid in stickers.items()]
    with database:
        database.execute("DELETE FROM tags WHERE deck = ?", (deck,))
        database.executemany("INSERT OR REPLACE INTO tags VALUES (?, ?, ?)", rows)


def forget(database: Connection, cards: list[Card]) -> None:
    with database:
        database.executemany("DELETE FROM tags WHERE deck = ? AND face = ?", cards)


def forget_controls(database: Connection, command: str) -> int:
    """Returns how many there were."""
    with database:
        return database.execute("DELETE FROM control_tags WHERE command = ?", (command,)).rowcount
