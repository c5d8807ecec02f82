"""Decks A and B, which every simulated table comes with."""

import hashlib
from sqlite3 import Connection

import equity
from table.errors import UserError
from table.hand import CONTROLS, Card
from table.storage import tags

DECKS = ("A", "B")


def uid_of(card: Card) -> bytes:
    """NXP's first byte. The next two take few values, so only whole ids tell the cards apart."""
    digest = hashlib.sha256(f"{card.deck}:{card.face}".encode()).digest()
    return bytes([0x04, 0x5A, digest[0] & 0x0F]) + digest[1:5]


CARDS = {uid_of(Card(deck, face)): Card(deck, face) for deck in DECKS for face in equity.DECK}
CONTROL_TAGS = {uid_of(Card("", command)): command for command in CONTROLS}


def refuse_real(database: Connection) -> None:
    if any(uid != uid_of(card) for uid, card in tags.load(database).items()):
        raise UserError(
            "That data folder holds real decks, and simulated ones must not mix with them. "
            "Choose another folder, or leave --data out."
        )


def enrol(database: Connection) -> None:
    refuse_real(database)
    enrolled = tags.load(database)
    tags.add(database, {uid: card for uid, card in CARDS.items() if uid not in enrolled})
    for uid in CONTROL_TAGS.keys() - tags.load_controls(database):
        tags.add_control(database, uid, CONTROL_TAGS[uid])
