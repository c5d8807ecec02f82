"""Which tags are the keys to a seal.

Whoever knows a key's id can open the seal, so the host must not be able to choose one by editing
a backup. A tag that came in an upload is a key only once the table's readers have heard it.
"""

from collections.abc import Collection, Set
from sqlite3 import Connection

from table.storage import tags
from table.storage.backup import rows
from table.storage.backup.seal import ANYONE

NOTE = "unheard"


def of(database: Connection) -> set[bytes]:
    return tags.load(database).keys() - unheard(database)


def to_seal_with(database: Connection, simulated: Set[bytes]) -> set[bytes]:
    """Anyone knows the simulated ids, so they never guard a hand that a real deck dealt."""
    keys = of(database)
    if real := keys - simulated:
        return real
    decks = {card.deck for uid, card in tags.load(database).items() if uid in keys}
    dealt = {deck for (deck,) in database.execute("SELECT DISTINCT deck FROM hands")}
    return {ANYONE} if keys and dealt <= decks else set()


def unheard(database: Connection) -> set[bytes]:
    listed = set(rows.note(database, NOTE).split())
    return {uid for uid in tags.load(database) if uid.hex() in listed} if listed else set()


def trust_only(database: Connection, trusted: Collection[bytes]) -> None:
    others = (uid.hex() for uid in tags.load(database) if uid not in trusted)
    rows.set_note(database, NOTE, " ".join(others))
