"""When each hand was really dealt, and so which night it belongs to.

A hand's `began_at` never changes, since it tells the hand from any other. A correction of its
date is kept here, as a shift.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from pydantic import TypeAdapter

from table.errors import MissingError, RefusedError
from table.records.record import NIGHT_GAP_S
from table.storage import hands, nights

_BETWEEN = "began_at IN (SELECT began_at FROM hands WHERE number BETWEEN ?1 AND ?2)"


class Clock(NamedTuple):
    """How the table tells the time during one boot."""

    boot: str
    origin: float  # A hand's `began_at` is this and the uptime.
    system: float  # The system's clock puts the boot at this time.
    dated: bool  # Otherwise the date is only a guess.
    shift_s: float = 0.0

    @property
    def name(self) -> str:
        return f"{self.origin:.3f}"


_CLOCK = TypeAdapter(Clock)


def clock(database: Connection) -> Clock | None:
    row = database.execute("SELECT value FROM notes WHERE name = 'clock'").fetchone()
    with suppress(ValueError):  # The table starts without it, as after a boot.
        return _CLOCK.validate_json(row[0]) if row else None
    return None


def latest(database: Connection, in_play: float | None) -> float | None:
    """Gives the date of the hand in play, or else of the last one."""
    began_at = in_play or hands.last_began_at(database)
    return began_at + nights.date_of(database, began_at).shift_s if began_at else None


def keep(database: Connection, now: Clock, dealt: Iterable[float]) -> bool:
    """Notes that these hands were dealt by this clock. Says whether earlier ones were redated."""
    if (old := clock(database)) != now:
        database.execute("INSERT OR REPLACE INTO notes VALUES ('clock', ?)", (json.dumps(now),))
    if corrected := bool(old and old.name == now.name and old[3:] != now[3:]):
        _correct(database, now)
    for began_at in dealt:
        # A night that the host has dated goes on from that date.
        by_the_host = database.execute(
            "SELECT shift_s, source FROM dates WHERE boot = ? AND source = 'host' AND began_at = "
            "(SELECT max(began_at) FROM dates WHERE began_at > ?2 - ?3 AND began_at < ?2)",
            (now.name, began_at, NIGHT_GAP_S),
        ).fetchone()
        database.execute(
            "INSERT OR IGNORE INTO dates VALUES (?, ?, ?, ?, NULL)",
            (began_at, now.name, *(by_the_host or (now.shift_s, "clock" if now.dated else "none"))),
        )
    return corrected


def split(database: Connection, number: int) -> None:
    """Makes this hand the first of a night."""
    _say_whether_it_opens(database, number, True)


def join(database: Connection, number: int) -> None:
    """Adds the night that begins with this hand to the one before it."""
    if not nights.of_hand(database, number - 1):
        raise RefusedError(f"There is no night before hand {number} to join it to.")
    _say_whether_it_opens(database, number, False)


def redate(database: Connection, number: int, began_at: float) -> None:
    """Its hands keep their spacing, and no night is split or joined by it."""
    night = nights.of_hand(database, number)
    if not night or night.first != number:
        raise MissingError(f"No night begins with hand {number}. Look at the history again.")
    for following in nights.numbers(database, None, range(night.last + 1, nights.LAST), 1):
        _say_whether_it_opens(database, following, True)
    _say_whether_it_opens(database, night.first, True)
    _give_rows(database, night.first, night.last)
    database.execute(
        f"UPDATE dates SET shift_s = shift_s + ?3, source = 'host' WHERE {_BETWEEN}",
        (night.first, night.last, began_at - night.began_at),
    )


def _correct(database: Connection, now: Clock) -> None:
    first = database.execute(
        "SELECT number, shift_s FROM dates JOIN hands USING (began_at) "
        "WHERE boot = ? AND source != 'host' ORDER BY number LIMIT 1",
        (now.name,),
    ).fetchone()
    database.execute(
        "UPDATE dates SET shift_s = ?, source = 'clock' WHERE boot = ? AND source != 'host'",
        (now.shift_s, now.name),
    )
    if first and (night := nights.of_hand(database, first[0])):
        # A night that began before a power cut takes its date from the hands after it.
        database.execute(
            "UPDATE dates SET shift_s = shift_s + ?3, source = 'clock' "
            f"WHERE source = 'none' AND {_BETWEEN}",
            (night.first, first[0], now.shift_s - first[1]),
        )
        nights.find_its_night(database, first[0])


def _say_whether_it_opens(database: Connection, number: int, opens: bool) -> None:
    if not nights.numbers(database, None, range(number, number + 1), 1):
        raise MissingError(f"There is no finished hand {number}. The history lists them.")
    _give_rows(database, number, number)
    database.execute(f"UPDATE dates SET opens_night = ?3 WHERE {_BETWEEN}", (number, number, opens))
    nights.find_its_night(database, number)


def _give_rows(database: Connection, first: int, last: int) -> None:
    database.execute(
        "INSERT OR IGNORE INTO dates SELECT began_at, NULL, 0, 'clock', NULL FROM hands "
        "WHERE number BETWEEN ? AND ?",
        (first, last),
    )
