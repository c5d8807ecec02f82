"""Hands that are over, and the hand in play."""

import json
import logging
import zlib
from collections.abc import Iterable
from sqlite3 import Connection
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from table.history.records import Event, Faces, Play, Record, SeatRecord, Tape

log = logging.getLogger(__name__)

TAPES_KEPT = 1000

T = TypeVar("T")


class _Packer(Generic[T]):
    def __init__(self, kind: type[T]) -> None:
        self._adapter = TypeAdapter(kind)

    def pack(self, value: T) -> bytes:
        return zlib.compress(json.dumps(self._adapter.dump_python(value)).encode())

    def unpack(self, blob: bytes) -> T:
        return self._adapter.validate_python(json.loads(zlib.decompress(blob)))


_PLAY, _TAPE = _Packer(Play), _Packer(Tape)


def save(database: Connection, play: Play, records: Iterable[Record]) -> None:
    """In one transaction, so that a hand is always either in play or on record."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        for record in records:
            add(database, record)
        if not play.hand.over:  # it may have been taken for over
            database.execute("DELETE FROM hands WHERE began_at = ?", (play.notes.began_at,))
        database.execute("INSERT OR REPLACE INTO hand_in_play VALUES (1, ?)", (_PLAY.pack(play),))


def add(database: Connection, record: Record) -> None:
    """Replaces an earlier record of this hand, but never another hand that has its number."""
    database.execute("DELETE FROM hands WHERE began_at = ?", (record.began_at,))
    taken = database.execute("SELECT 1 FROM hands WHERE number = ?", (record.number,)).fetchone()
    number = next_number(database) if taken else record.number
    database.execute(
        "INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(number, record.began_at, record.game, record.deck),
            "/".join(map(" ".join, record.boards)),
            *(" ".join(record.rabbit), record.misdeal, record.published),
        ),
    )
    database.executemany(
        "INSERT INTO hand_seats VALUES (?, ?, (SELECT id FROM players WHERE id = ?), ?, ?, ?, ?)",
        [
            (number, seat, player, " ".join(cards), " ".join(shown), *fold)
            for seat, player, cards, shown, *fold in record.seats
        ],
    )
    database.executemany(
        "INSERT INTO hand_events VALUES (?, ?, ?, ?)",
        [(number, n, *event) for n, event in enumerate(record.events)],
    )
    if record.tape:
        database.execute("INSERT INTO tapes VALUES (?, ?)", (number, _TAPE.pack(record.tape)))
        database.execute("DELETE FROM tapes WHERE hand <= ?", (number - TAPES_KEPT,))


def next_number(database: Connection, but_for: float | None = None) -> int:
    """`but_for` leaves out the hand that began then."""
    row = database.execute(
        "SELECT number FROM hands WHERE began_at IS NOT ? ORDER BY number DESC LIMIT 1", (but_for,)
    ).fetchone()
    return int(row[0]) + 1 if row else 1


def in_play(database: Connection) -> Play | None:
    row = database.execute("SELECT play FROM hand_in_play").fetchone()
    try:
        return _PLAY.unpack(row[0]) if row else None
    except (zlib.error, ValueError):  # whose message could hold cards
        log.warning("The hand that was in play can't be read, so play starts with the next deal.")
        return None


def latest(database: Connection, most: int) -> list[int]:
    rows = database.execute("SELECT number FROM hands ORDER BY number DESC LIMIT ?", (most,))
    return sorted(number for (number,) in rows)


def load(database: Connection, number: int) -> Record | None:
    def rows(columns: str, table: str) -> list[Any]:
        query = f"SELECT {columns} FROM {table} WHERE hand = ?"
        return database.execute(query, (number,)).fetchall()

    if not (row := database.execute("SELECT * FROM hands WHERE number = ?", (number,)).fetchone()):
        return None
    _, began_at, game, deck, boards, rabbit, misdeal, published = row
    seats = rows("seat, player, cards, shown, folded_on, folded_at", "hand_seats")
    return Record(
        *(number, began_at, game, deck),
        boards=tuple(map(_faces, boards.split("/"))),
        rabbit=_faces(rabbit),
        misdeal=bool(misdeal),
        published=bool(published),
        seats=tuple(
            SeatRecord(n, who, _faces(a), _faces(b), *fold) for n, who, a, b, *fold in seats
        ),
        events=tuple(Event(*event) for event in rows("at, reason", "hand_events")),
        tape=next((_TAPE.unpack(blob) for (blob,) in rows("tape", "tapes")), None),
    )


def _faces(text: str) -> Faces:
    return tuple(text.split())
