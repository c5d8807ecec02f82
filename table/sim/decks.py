"""Decks A and B, which every simulated table comes with."""

import hashlib
from sqlite3 import Connection

import equity
from table.cards import Card
from table.commands import CONTROLS
from table.errors import UserError
from table.storage import tags

DECKS = ("A", "B")


def uid_of(card: Card) -> bytes:
    """NXP's first byte. The next two take few values, so only whole ids tell the cards apart."""
    digest = hashlib.sha256(f"{card.deck}:{card.face}".encode()).digest()
    return bytes([0x04, 0x5A, digest[0] & 0x0F]) + digest[1:5]


def control_tag(command: str) -> bytes:
    return uid_of(Card("", command))


def other_deck(deck: str) -> str:
    return DECKS[1 - DECKS.index(deck)]


CARDS = {uid_of(Card(deck, face)): Card(deck, face) for deck in DECKS for face in equity.DECK}
CONTROL_TAGS = {control_tag(command): command for command in CONTROLS}


def refuse_real(database: Connection) -> None:
    for uid, meaning in tags.load_all(database).items():
        if uid not in (stickers(meaning) if isinstance(meaning, Card) else CONTROL_TAGS):
            raise UserError(
                "That data folder holds real decks or control cards, which a simulation must not "
                "touch. Name another folder with --data, or none."
            )


def stickers(card: Card) -> tuple[bytes, bytes]:
    return uid_of(card), uid_of(Card(card.deck, f"spare {card.face}"))


def enrol(database: Connection) -> None:
    refuse_real(database)
    wanted: dict[bytes, Card | str] = {**CARDS, **CONTROL_TAGS}
    # The demo's dealer knows only each card's first sticker.
    tags.forget(
        database,
        [
            card
            for uid, card in tags.load(database).items()
            if uid not in CARDS and card.deck in DECKS
        ],
    )
    enrolled = tags.load_all(database).values()
    tags.add(database, {uid: what for uid, what in wanted.items() if what not in enrolled})
