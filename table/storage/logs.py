"""The log of the hand in play, those of the latest finished hands, and the hands yet to air."""

import json
import logging
import zlib
from sqlite3 import Connection
from typing import Any, get_args

from pydantic import TypeAdapter

from table import replays
from table.errors import UserError
from table.events import Event
from table.log import Log
from table.records.flight_recorder import Recording
from table.state import State

log = logging.getLogger(__name__)

LOGS_KEPT = 1000
UNREADABLE = zlib.error, LookupError, TypeError, ValueError

_STATE, _RECORDING = TypeAdapter(State), TypeAdapter(Recording)
_REPLAYS = TypeAdapter(replays.Stored)
_EVENTS: dict[str, TypeAdapter[Any]] = {k.__name__: TypeAdapter(k) for k in get_args(Event)}


def save_in_play(database: Connection, in_play: Log) -> None:
    database.execute("INSERT OR REPLACE INTO hand_in_play VALUES (1, ?)", (_pack(in_play),))


def in_play(database: Connection) -> Log | None:
    row = database.execute("SELECT play FROM hand_in_play").fetchone()
    try:
        return _unpack(row[0]) if row else None
    except UNREADABLE:  # Its message could hold cards.
        log.warning("The hand that was in play can't be read, so play starts with the next deal.")
        return None


def save_replays(database: Connection, stored: replays.Stored) -> None:
    blob = _zip(_REPLAYS.dump_python(stored))
    database.execute("INSERT OR REPLACE INTO delayed VALUES (1, ?)", (blob,))


def load_replays(database: Connection) -> replays.Stored | None:
    row = database.execute("SELECT hands FROM delayed").fetchone()
    try:
        return _REPLAYS.validate_python(unzip(row[0])) if row else None
    except UNREADABLE:
        log.warning("The hands that waited for the delayed view can't be read, and will not air.")
        return None


def add(database: Connection, number: int, finished: Log) -> None:
    database.execute("INSERT INTO logs VALUES (?, ?)", (number, _pack(finished)))
    for table in ("logs", "tapes"):
        database.execute(f"DELETE FROM {table} WHERE hand <= ?", (number - LOGS_KEPT,))


def load(database: Connection, number: int) -> Log | None:
    row = database.execute("SELECT log FROM logs WHERE hand = ?", (number,)).fetchone()
    return _unpack(row[0]) if row else None


def recording(database: Connection, number: int) -> Recording | None:
    """Format 3 kept a hand's recording, and not its log."""
    try:
        if row := database.execute("SELECT tape FROM tapes WHERE hand = ?", (number,)).fetchone():
            return _RECORDING.validate_python(unzip(row[0]))
        return found.recording() if (found := load(database, number)) else None
    except UNREADABLE:
        raise UserError(
            f"The readings of hand {number} are damaged. 'pokertable hands show' still has its "
            "events."
        ) from None


def unzip(blob: bytes) -> Any:
    return json.loads(zlib.decompress(blob))


def _pack(log: Log) -> bytes:
    def dumped(events: tuple[Event, ...]) -> list[tuple[str, object]]:
        return [(kind := type(e).__name__, _EVENTS[kind].dump_python(e)) for e in events]

    opening = _STATE.dump_python(log.opening)
    return _zip((opening, dumped(log.events), dumped(log.lead_in), log.whole))


def _zip(parts: object) -> bytes:
    # Sets go in order, so that one log is always the same bytes. pydantic's JSON has no infinity.
    return zlib.compress(json.dumps(parts, default=sorted, separators=(",", ":")).encode())


def _unpack(blob: bytes) -> Log:
    def loaded(events: list[Any]) -> tuple[Event, ...]:
        return tuple(_EVENTS[kind].validate_python(fields) for kind, fields in events)

    opening, events, lead_in, whole = unzip(blob)
    return Log(_STATE.validate_python(opening), loaded(events), loaded(lead_in), whole)
