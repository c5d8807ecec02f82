"""Decks A and B, which every simulated table comes with."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from sqlite3 import Connection, OperationalError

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
    if _is_the_demos(database):  # A script may have given its cards any sticker.
        return
    for uid, meaning in tags.load_all(database).items():
        if uid not in (stickers(meaning) if isinstance(meaning, Card) else CONTROL_TAGS):
            raise UserError(
                "That data folder holds real decks or control cards, which a simulation must not "
                "touch. Name another folder with --data, or none."
            )


def stickers(card: Card) -> tuple[bytes, bytes]:
    return uid_of(card), uid_of(Card(card.deck, f"spare {card.face}"))


def new_stickers(enrolled: Mapping[bytes, Card]) -> dict[bytes, bytes]:
    """For each card that has had its sticker replaced: the one it came with, and the one it has."""
    ours = ((uid, card) for uid, card in enrolled.items() if card.deck in DECKS)
    return {uid_of(card): uid for uid, card in ours if uid not in CARDS}


def enrol(database: Connection) -> None:
    refuse_real(database)
    wanted: dict[bytes, Card | str] = {**CARDS, **CONTROL_TAGS}
    enrolled = tags.load_all(database).values()
    tags.add(database, {uid: what for uid, what in wanted.items() if what not in enrolled})


def stock_demo(database: Connection) -> None:
    """Only the first time, so that whatever the host then does to the decks lasts."""
    if not _is_the_demos(database):
        enrol(database)
        with database:
            database.execute("INSERT INTO notes VALUES ('demo', '')")


def take_for_real(database: Connection) -> None:
    """Real tags may come into the folder from now on, so a simulation must look at them again."""
    if _is_the_demos(database):
        with suppress(OperationalError), database:  # A full disk must not stop the table.
            database.execute("DELETE FROM notes WHERE name = 'demo'")


def _is_the_demos(database: Connection) -> bool:
    return bool(database.execute("SELECT 1 FROM notes WHERE name = 'demo'").fetchone())
