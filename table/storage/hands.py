"""The outcomes of finished hands. They are stored beside the logs, so no upgrade changes one."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from table import secrecy
from table.betting.bets import Bets
from table.cards import Faces
from table.commands import PotAwards
from table.errors import DamagedHandError
from table.hand.state import BoardDoubt
from table.log import Log, Save
from table.records.record import (
    Discard,
    Doubt,
    Explanation,
    Overruled,
    Privacy,
    Reason,
    Record,
    Reveal,
    SeatRecord,
)
from table.secrecy import HISTORY, Phone, Reader, Visible
from table.secrecy.visibility import withheld
from table.storage import logs, nights, plausible


class _Ruling(NamedTuple):
    doubt: Doubt | None = None
    awarded: tuple[int, ...] = ()
    overruled: Overruled | None = None
    pots_awarded: PotAwards = ()
    two_boards: bool = False
    abreast: bool = False
    board_doubt: BoardDoubt = None
    typed: bool = False
    drawn_at: float | None = None


_BETS = TypeAdapter(Bets)
_STORED_BETS = {"terms", "order", "moves", "won", "behind", "worth"}
_RULING = TypeAdapter(_Ruling)
_EXPLANATIONS = TypeAdapter(tuple[Explanation, ...])


def save(database: Connection, save: Save) -> None:
    """It is one transaction, so that a hand is always either in play or on record."""
    with database:
        if not database.in_transaction:
            database.execute("BEGIN IMMEDIATE")
        for record, log in save.finished:
            if log:
                add(database, record, log)
            else:
                amend(database, record)
        _remove(database, save.in_play)
        logs.save_in_play(database, save.log)
        if save.replays:
            logs.save_replays(database, save.replays)


def add(database: Connection, record: Record, log: Log | None = None) -> None:
    """Replaces an earlier record of this hand, but never another hand that has its number."""
    record = withheld(record)
    _remove(database, record.began_at)
    taken = database.execute("SELECT 1 FROM hands WHERE number = ?", (record.number,)).fetchone()
    number = next_number(database) if taken else record.number
    database.execute(
        "INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (number, record.began_at, *_columns(record)),
    )
    _add_rows(database, number, record)
    if log:
        logs.add(database, number, log)
    _file(database, number)


def amend(database: Connection, record: Record) -> None:
    """Changes a hand's result where it stands, so that it keeps its log and its night."""
    record = withheld(record)
    if (number := _number(database, record.began_at)) is None:
        return add(database, record)
    nights.unfile(database, number)
    for table in ("tallies", "hand_seats", "hand_events", "rulings"):
        database.execute(f"DELETE FROM {table} WHERE hand = ?", (number,))
    # All of it is written, since a restored row may have been edited to say that it is published.
    database.execute(
        "UPDATE hands SET (game, deck, boards, rabbit, misdeal, published, revealed_at, "
        "revealed_on, bets) = (?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE number = ?",
        (*_columns(record), number),
    )
    _add_rows(database, number, record)
    return _file(database, number)


def keep_only_shown(database: Connection, record: Record) -> None:
    """Blanks the last hand's hidden cards, and those of any just before it with the same deal."""
    holes = {(seat.seat, frozenset(seat.cards)) for seat in record.seats if seat.cards}
    for number in reversed(latest(database, logs.LOGS_KEPT)):
        seats = _rows(database, number, "seat, cards", "hand_seats")
        if holes.isdisjoint((seat, frozenset(_faces(cards))) for seat, cards in seats):
            return
        database.execute(
            "UPDATE hand_seats SET cards = shown, thrown = '', drawn = '', explanations = '' "
            "WHERE hand = ?",
            (number,),
        )
        database.execute("DELETE FROM logs WHERE hand = ?", (number,))


def _columns(record: Record) -> tuple[object, ...]:
    return (
        *(record.game, record.deck),
        *("/".join(map(" ".join, record.boards)), " ".join(record.rabbit)),
        *(record.misdeal, record.privacy.published),
        *(record.reveal or (None, None)),
        _bets(record),
    )


def _bets(record: Record) -> str | None:
    return _BETS.dump_json(record.bets, include=_STORED_BETS).decode() if record.bets else None


def _add_rows(database: Connection, number: int, record: Record) -> None:
    if (ruling := _Ruling(*(getattr(record, name) for name in _Ruling._fields))) != _Ruling():
        text = _RULING.dump_json(ruling).decode()
        database.execute("INSERT INTO rulings VALUES (?, ?)", (number, text))
    phones = dict(record.privacy.phones)
    database.executemany(
        "INSERT INTO hand_seats "
        "VALUES (?, ?, (SELECT id FROM players WHERE id = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(number, *_seat_row(seat, phones.get(seat.seat))) for seat in record.seats],
    )
    database.executemany(
        "INSERT INTO hand_events VALUES (?, ?, ?, ?)",
        [(number, n, *reason) for n, reason in enumerate(record.reasons)],
    )


def _seat_row(seat: SeatRecord, phone: str | None) -> tuple[object, ...]:
    return (
        *(seat.seat, seat.player, " ".join(seat.cards), " ".join(seat.shown)),
        *(seat.folded_on, seat.folded_at, phone),
        *(seat.discard[:2] if seat.discard else (None, None)),
        *(" ".join(seat.thrown), " ".join(seat.drawn)),
        _EXPLANATIONS.dump_json(seat.explanations).decode() if seat.explanations else "",
    )


def _seat(row: Any) -> SeatRecord:
    _, seat, player, cards, shown, folded_on, folded_at, _, at, count, thrown, drawn, why = row
    discard = None if at is None else Discard(at, count, _faces(thrown), _faces(drawn))
    held = SeatRecord(seat, player, _faces(cards), _faces(shown), folded_on, folded_at)
    return held._replace(discard=discard, explanations=_EXPLANATIONS.validate_json(why or "[]"))


def _file(database: Connection, number: int) -> None:
    """Files it as stored, which may be under another number, or without a player."""
    if record := _read(database, number):
        nights.file(database, secrecy.visible(record, HISTORY))


def _number(database: Connection, began_at: float | None) -> int | None:
    row = database.execute("SELECT number FROM hands WHERE began_at = ?", (began_at,)).fetchone()
    return int(row[0]) if row else None


def _remove(database: Connection, began_at: float | None) -> None:
    if (number := _number(database, began_at)) is not None:
        nights.unfile(database, number)
        database.execute("DELETE FROM hands WHERE number = ?", (number,))


def next_number(database: Connection, but_for: float | None = None) -> int:
    """`but_for` leaves out the hand that began then."""
    row = database.execute(
        "SELECT number FROM hands WHERE began_at IS NOT ? ORDER BY number DESC LIMIT 1", (but_for,)
    ).fetchone()
    return int(row[0]) + 1 if row else 1


def latest(database: Connection, most: int) -> list[int]:
    rows = database.execute("SELECT number FROM hands ORDER BY number DESC LIMIT ?", (most,))
    return sorted(number for (number,) in rows)


def last_began_at(database: Connection) -> float | None:
    row = database.execute("SELECT began_at FROM hands ORDER BY number DESC LIMIT 1").fetchone()
    return float(row[0]) if row else None


def last_night(database: Connection, most: int) -> Iterator[Record]:
    """Yields the latest night's hands, in order."""
    night = nights.of_hand(database, nights.LAST)
    numbers = (n for n in latest(database, most) if night and n >= night.first)
    for number in numbers:
        with suppress(DamagedHandError):
            yield from filter(None, [load(database, number)])


def load(database: Connection, number: int) -> Record | None:
    """It has its hidden cards, and its reasons."""
    if not (record := _bare(database, number)):
        return None
    reasons = _rows(database, number, "at, reason", "hand_events")
    return replace(record, reasons=tuple(map(Reason._make, reasons)))


def visible(database: Connection, number: int, reader: Reader = HISTORY) -> Visible | None:
    """It is as the history may tell it."""
    record = _bare(database, number)
    return secrecy.visible(record, reader) if record else None


def of_phone(database: Connection, phone: Phone, among: range) -> dict[int, int]:
    """Gives the seat that it stood for, by the hand."""
    query = "SELECT hand, seat FROM hand_seats WHERE hand >= ? AND hand < ? AND phone = ?"
    return dict(database.execute(query, (among.start, among.stop, phone.id)))


def _bare(database: Connection, number: int) -> Record | None:
    try:
        record = _read(database, number)
    except ValueError:  # Its message could hold cards.
        raise DamagedHandError(number) from None
    if record and not plausible.hand(record):
        raise DamagedHandError(number)
    return record


def _read(database: Connection, number: int) -> Record | None:
    if not (row := database.execute("SELECT * FROM hands WHERE number = ?", (number,)).fetchone()):
        return None
    _, began_at, game, deck, boards, rabbit, misdeal, published, *reveal, bets = row
    said = _rows(database, number, "ruling", "rulings")
    ruling = _RULING.validate_json(said[0][0]) if said else _Ruling()
    phones = tuple(pair for pair in _rows(database, number, "seat, phone", "hand_seats") if pair[1])
    date = nights.date_of(database, began_at)
    return Record(
        *(number, began_at, game, deck),
        boards=tuple(map(_faces, boards.split("/"))),
        rabbit=_faces(rabbit),
        misdeal=bool(misdeal),
        privacy=Privacy(published=bool(published), phones=phones),
        seats=tuple(map(_seat, _rows(database, number, "*", "hand_seats"))),
        reveal=Reveal(*reveal) if None not in reveal else None,
        bets=_BETS.validate_json(bets) if bets else None,
        unsure=tuple(each.seat for each in ruling.doubt.exits) if ruling.doubt else (),
        **ruling._asdict(),
        shift_s=date.shift_s,
        dated=date.source != "none",
    )


def _rows(database: Connection, number: int, columns: str, table: str) -> list[Any]:
    return database.execute(f"SELECT {columns} FROM {table} WHERE hand = ?", (number,)).fetchall()


def _faces(text: str) -> Faces:
    return tuple(text.split())
