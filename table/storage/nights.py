"""Nights, and the tallies of their hands. No query here takes longer as the hands pile up."""

from collections.abc import Iterator
from sqlite3 import Connection, Cursor
from typing import NamedTuple, TypeAlias

from table import tally
from table.money.worth import PLAIN, Worth
from table.records.record import NIGHT_GAP_S
from table.secrecy import Visible
from table.tally import Marks, Sums, Tally, Unit

LAST = 2**62  # No hand's number reaches this.

_SUMS = ", ".join(Sums._fields)
_SUMMED = ", ".join(f"sum({name})" for name in Sums._fields)
_TALLY = ", ".join(["seat", "who", "unit", *Sums._fields, *Marks._fields])
_ADDED = ", ".join(f"{name} = {name} + excluded.{name}" for name in Sums._fields)
_TOURNAMENT = "tournament"

ByUnit: TypeAlias = dict[Unit, Sums]


class Night(NamedTuple):
    id: int
    first: int
    last: int
    hands: int  # Misdeals are not counted.
    began_at: float
    ended_at: float  # Its last hand began then.
    dated: bool  # Otherwise the Pi had no date, and those two only keep the nights in order.


class Date(NamedTuple):
    """A row of `dates`."""

    boot: str | None = None
    shift_s: float = 0.0
    source: str = "clock"
    opens_night: int | None = None


def date_of(database: Connection, began_at: float) -> Date:
    query = f"SELECT {', '.join(Date._fields)} FROM dates WHERE began_at = ?"
    return Date(*database.execute(query, (began_at,)).fetchone() or ())


def file(database: Connection, record: Visible) -> None:
    """The hand itself must be there already."""
    find_its_night(database, record.number)
    marks = ", ".join("?" * (4 + len(Sums._fields) + len(Marks._fields)))
    rows = [
        (record.number, t.seat, t.who, _as_text(t.unit), *t.sums, *t.marks)
        for t in tally.of(record)
    ]
    database.executemany(f"INSERT INTO tallies (hand, {_TALLY}) VALUES ({marks})", rows)
    _add_to_totals(database, record.number, 1)


def find_its_night(database: Connection, number: int) -> None:
    """A hand either opens a night, or belongs to that of the hand before it."""
    query = "SELECT began_at FROM hands WHERE number <= ? ORDER BY number DESC LIMIT 2"
    began_at, *earlier = (at for (at,) in database.execute(query, (number,)))
    opens = not earlier or _opens_a_night(database, began_at, *earlier)
    opened = database.execute("SELECT 1 FROM nights WHERE first = ?", (number,)).fetchone()
    if opens != bool(opened):
        # The later nights are numbered again, to stay in order.
        gone = database.execute("DELETE FROM nights WHERE first >= ? RETURNING first", (number,))
        firsts = sorted({first for (first,) in gone} ^ {number})
        database.executemany("INSERT INTO nights (first) VALUES (?)", zip(firsts))


def _opens_a_night(database: Connection, began_at: float, last_began_at: float) -> bool:
    this, last = date_of(database, began_at), date_of(database, last_began_at)
    if this.opens_night is not None:
        return bool(this.opens_night)
    shift_s = 0 if this.boot and this.boot == last.boot else this.shift_s - last.shift_s
    return abs(began_at - last_began_at + shift_s) >= NIGHT_GAP_S


def unfile(database: Connection, number: int) -> None:
    """This must come before the hand is deleted, which takes its tallies with it."""
    _add_to_totals(database, number, -1)
    database.execute("DELETE FROM totals WHERE hands = 0")


def _add_to_totals(database: Connection, number: int, sign: int) -> None:
    signed = ", ".join(f"{name} * :sign" for name in Sums._fields)
    database.execute(
        f"INSERT INTO totals SELECT who, unit, {signed} FROM tallies WHERE hand = :hand "
        f"ON CONFLICT (who, unit) DO UPDATE SET {_ADDED}",
        {"sign": sign, "hand": number},
    )


def add_up_totals(database: Connection) -> None:
    """This alone reads every tally, and is for an upgrade."""
    database.execute(f"REPLACE INTO totals SELECT who, unit, {_SUMMED} FROM tallies GROUP BY 1, 2")


def count(database: Connection) -> int:
    return int(database.execute("SELECT count(*) FROM nights").fetchone()[0])


def find(database: Connection, night: int) -> Night | None:
    row = database.execute("SELECT first FROM nights WHERE id = ?", (night,)).fetchone()
    return of_hand(database, row[0]) if row else None


def of_hand(database: Connection, number: int) -> Night | None:
    row = database.execute(
        "SELECT id, first, (SELECT min(first) FROM nights WHERE first > n.first) "
        "FROM nights n WHERE first <= ? ORDER BY first DESC LIMIT 1",
        (number,),
    ).fetchone()
    if not row:
        return None
    night, first, following = row
    last, count = database.execute(
        "SELECT max(number), sum(NOT misdeal) FROM hands WHERE number >= ? AND number < ?",
        (first, following or LAST),
    ).fetchone()
    (began_at, dated), (ended_at, _) = (_when(database, each) for each in (first, last))
    return Night(night, first, last, count, began_at, ended_at, dated)


def _when(database: Connection, number: int) -> tuple[float, bool]:
    (at,) = database.execute("SELECT began_at FROM hands WHERE number = ?", (number,)).fetchone()
    date = date_of(database, at)
    return at + date.shift_s, date.source != "none"


def latest_first(database: Connection, who: int | None, before: int | None) -> Iterator[Night]:
    """Yields the nights before this hand in which this player had one."""
    while found := numbers(database, who, range(before or LAST), 1, latest_first=True):
        if not (night := of_hand(database, found[0])):
            return
        yield night
        before = night.first


def numbers(
    database: Connection, who: int | None, among: range, most: int, latest_first: bool = False
) -> list[int]:
    """Lists this player's hands, or everyone's."""
    everyones, theirs = "(SELECT number AS hand FROM hands) WHERE", "tallies WHERE who = ?4 AND"
    rows = database.execute(
        f"SELECT hand FROM {everyones if who is None else theirs} hand >= ?1 AND hand < ?2 "
        f"ORDER BY hand {'DESC' if latest_first else 'ASC'} LIMIT ?3",
        (among.start, among.stop, most, *([] if who is None else [who])),
    )
    return [number for (number,) in rows]


def sums(database: Connection, night: Night) -> dict[int, ByUnit]:
    """The key is the player."""
    query = f"SELECT who, unit, {_SUMMED} FROM tallies WHERE hand BETWEEN ? AND ? "
    return _by_player(database.execute(f"{query} GROUP BY +who, unit", (night.first, night.last)))


def totals(database: Connection) -> dict[int, ByUnit]:
    return _by_player(database.execute(f"SELECT who, unit, {_SUMS} FROM totals"))


def _by_player(rows: Cursor) -> dict[int, ByUnit]:
    found: dict[int, ByUnit] = {}
    for who, unit, *figures in rows:
        found.setdefault(who, {})[_unit(unit)] = Sums(*figures)
    return found


def marked(database: Connection, night: Night) -> list[tuple[int, str, Tally]]:
    """The tallies that could be a night's best or worst, with each one's hand and game."""
    rows = database.execute(
        f"SELECT hand, game, {_TALLY} FROM tallies JOIN hands ON number = hand "
        "WHERE hand BETWEEN ? AND ? AND (races OR strength IS NOT NULL)",
        (night.first, night.last),
    )
    n = len(Sums._fields)
    return [
        (hand, game, Tally(seat, who, Sums(*rest[:n]), Marks(*rest[n:]), _unit(unit)))
        for hand, game, seat, who, unit, *rest in rows
    ]


def biggest_pots(database: Connection, night: Night, who: int | None) -> dict[Unit, list[int]]:
    """Lists the hands that this player won, or anyone, from the biggest pot down."""
    found: dict[Unit, list[int]] = {}
    for unit, hand in database.execute(
        "SELECT unit, hand FROM tallies WHERE hand BETWEEN ? AND ? AND pot "
        "AND who = coalesce(?, who) GROUP BY hand ORDER BY pot DESC, hand",
        (night.first, night.last, who),
    ):
        found.setdefault(_unit(unit), []).append(hand)
    return found


def _as_text(unit: Unit) -> str:
    if unit.tournament:
        return _TOURNAMENT
    worth = unit.worth
    return "" if worth == PLAIN else f"{worth.cents} {worth.chips} {worth.currency}"


def _unit(text: str) -> Unit:
    if text in ("", _TOURNAMENT):
        return Unit(tournament=bool(text))
    cents, chips, currency = text.split(" ", 2)
    return Unit(Worth(int(cents), int(chips), currency))


def usual_stake(database: Connection, who: int, before: int, hands: int) -> float | None:
    """Averages, in big blinds, what they put into each of this many earlier hands."""
    row = database.execute(
        "SELECT avg(staked) FROM "
        "(SELECT staked FROM tallies WHERE who = ? AND hand < ? ORDER BY hand DESC LIMIT ?)",
        (who, before, hands),
    ).fetchone()
    return None if row[0] is None else float(row[0])
