"""Hands that are over, and the hand in play."""

import json
import logging
import zlib
from collections.abc import Iterable
from dataclasses import replace
from sqlite3 import Connection
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from table.records.records import Bets, Event, Faces, Play, Record, Reveal, SeatRecord, Tape
from table.storage import nights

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
_BETS = TypeAdapter(Bets)


def save(database: Connection, play: Play, records: Iterable[Record]) -> None:
    """In one transaction, so that a hand is always either in play or on record."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        for record in records:
            add(database, record)
        if not play.hand.over:  # it may have been taken for over
            _remove(database, play.notes.began_at)
        database.execute("INSERT OR REPLACE INTO hand_in_play VALUES (1, ?)", (_PLAY.pack(play),))


def add(database: Connection, record: Record) -> None:
    """Replaces an earlier record of this hand, but never another hand that has its number."""
    _remove(database, record.began_at)
    taken = database.execute("SELECT 1 FROM hands WHERE number = ?", (record.number,)).fetchone()
    number = next_number(database) if taken else record.number
    database.execute(
        "INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(number, record.began_at, record.game, record.deck),
            "/".join(map(" ".join, record.boards)),
            *(" ".join(record.rabbit), record.misdeal, record.published),
            *(record.reveal or (None, None)),
            _BETS.dump_json(record.bets).decode() if record.bets else None,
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
    _file(database, number)


def file_all(database: Connection) -> None:
    """For a database from before there were nights."""
    for (number,) in database.execute("SELECT number FROM hands ORDER BY number").fetchall():
        _file(database, number)


def _file(database: Connection, number: int) -> None:
    """As it was stored, which may be under another number, or without a player who has gone."""
    if record := public(database, number):
        nights.file(database, record)


def _remove(database: Connection, began_at: float | None) -> None:
    query = "SELECT number FROM hands WHERE began_at = ?"
    if row := database.execute(query, (began_at,)).fetchone():
        nights.unfile(database, row[0])
        database.execute("DELETE FROM hands WHERE number = ?", row)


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
    """With its hidden cards, its events and its tape."""
    if not (record := _bare(database, number)):
        return None
    events = _rows(database, number, "at, reason", "hand_events")
    tapes = _rows(database, number, "tape", "tapes")
    tape = _TAPE.unpack(tapes[0][0]) if tapes else None
    return replace(record, events=tuple(Event(*event) for event in events), tape=tape)


def public(database: Connection, number: int) -> Record | None:
    """With only the cards that may be given out."""
    record = _bare(database, number)
    return record.public() if record else None


def _bare(database: Connection, number: int) -> Record | None:
    if not (row := database.execute("SELECT * FROM hands WHERE number = ?", (number,)).fetchone()):
        return None
    _, began_at, game, deck, boards, rabbit, misdeal, published, *reveal, bets = row
    seats = _rows(
        database, number, "seat, player, cards, shown, folded_on, folded_at", "hand_seats"
    )
    return Record(
        *(number, began_at, game, deck),
        boards=tuple(map(_faces, boards.split("/"))),
        rabbit=_faces(rabbit),
        misdeal=bool(misdeal),
        published=bool(published),
        seats=tuple(
            SeatRecord(n, who, _faces(a), _faces(b), *fold) for n, who, a, b, *fold in seats
        ),
        events=(),
        tape=None,
        reveal=Reveal(*reveal) if None not in reveal else None,
        bets=_BETS.validate_json(bets) if bets else None,
    )


def _rows(database: Connection, number: int, columns: str, table: str) -> list[Any]:
    return database.execute(f"SELECT {columns} FROM {table} WHERE hand = ?", (number,)).fetchall()


def _faces(text: str) -> Faces:
    return tuple(text.split())
