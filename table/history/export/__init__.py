"""Hands as files, a batch at a time, so that no export needs more memory than another."""

from collections.abc import Iterator
from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple

from table.history import browse
from table.history.export import phh, sheet
from table.secrecy import Visible
from table.storage import nights, players

_BATCH = 100


class HandsFormat(StrEnum):
    CSV = "csv"
    PHH = "phh"


class Choice(NamedTuple):
    among: range  # These are hand numbers.
    player: int | None = None


class Batch(NamedTuple):
    texts: dict[int, str]  # The key is the hand's number.
    rest: Choice | None
    damaged: list[int]


def choose(database: Connection, night: int | None, player: int | None, hand: int | None) -> Choice:
    among = browse.span(database, night)
    if hand is not None:
        among = range(
            max(among.start, browse.hand(database, hand).number), min(among.stop, hand + 1)
        )
    return Choice(among, player)


def batch(database: Connection, format: HandsFormat, choice: Choice) -> Batch:
    """PHH can't tell a misdeal, so those are left out of it."""
    names, numbers = (
        players.names(database),
        nights.numbers(database, choice.player, choice.among, _BATCH),
    )
    texts, damaged = {}, set(numbers)
    for night, record in _with_nights(database, numbers):
        damaged.remove(record.number)
        if format is HandsFormat.CSV:
            texts[record.number] = sheet.rows(record, night, names)
        elif len(record.seats) > 1 and not record.misdeal:
            texts[record.number] = phh.write(record, names)
    rest = choice._replace(among=range(numbers[-1] + 1, choice.among.stop)) if numbers else None
    return Batch(texts, rest, sorted(damaged))


def heading(format: HandsFormat) -> str:
    return sheet.HEADING if format is HandsFormat.CSV else ""


def joined(format: HandsFormat, texts: dict[int, str], alone: bool) -> str:
    """Several PHH hands in one file each have a table, under the hand's number."""
    if format is HandsFormat.CSV or alone:
        return "".join(texts.values())
    return "".join(f"[{number}]\n{text}\n" for number, text in texts.items())


def left_out(format: HandsFormat, damaged: list[int]) -> str:
    """A file says which hands it lacks."""
    if format is HandsFormat.CSV:
        return "".join(map(sheet.damaged_row, damaged))
    return "".join(f"# Hand {number} is damaged, and is left out.\n" for number in damaged)


def _with_nights(database: Connection, numbers: list[int]) -> Iterator[tuple[int, Visible]]:
    night = None
    for record in browse.readable(database, numbers):
        if not (night and record.number <= night.last):
            night = nights.of_hand(database, record.number)
        yield night.id if night else 0, record
