"""Hands as files, a batch at a time, so that no export needs more memory than another."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple

from table.history import browse
from table.history.export import ohh, phh, pokerstars, sheet, spelling, tracked
from table.history.export.notes import Count
from table.history.summary import Names
from table.secrecy import HISTORY, Phone, Reader, Visible
from table.storage import nights, players

_BATCH = 100
_DAMAGED = "is damaged"


class HandsFormat(StrEnum):
    CSV = "csv"
    PHH = "phh"
    POKERSTARS = "pokerstars"
    OHH = "ohh"

    @property
    def for_trackers(self) -> bool:
        return self in (HandsFormat.POKERSTARS, HandsFormat.OHH)


class Choice(NamedTuple):
    among: range  # These are hand numbers.
    player: int | None = None  # For a tracker, this is the hero.
    reader: Reader = HISTORY


class Batch(NamedTuple):
    texts: dict[int, str]  # The key is the hand's number.
    rest: Choice | None
    left_out: dict[int, str]  # Each says why, as in "is damaged".
    counts: Counter[Count]


def choose(
    database: Connection,
    night: int | None,
    player: int | None,
    hand: int | None,
    reader: Reader = HISTORY,
) -> Choice:
    among = browse.span(database, night)
    if hand is not None:
        among = range(
            max(among.start, browse.hand(database, hand).number), min(among.stop, hand + 1)
        )
    return Choice(among, player, reader)


def batch(database: Connection, format: HandsFormat, choice: Choice) -> Batch:
    """PHH can't tell a misdeal, so those are left out of it."""
    names = spelling.with_seats(players.names(database))
    numbers = nights.numbers(database, choice.player, choice.among, _BATCH)
    texts, left_out, counts = {}, dict.fromkeys(numbers, _DAMAGED), Counter[Count]()
    for night, record in _with_nights(database, numbers, choice.reader):
        del left_out[record.number]
        if format.for_trackers:
            text, remarks = _for_a_tracker(record, format, names, choice)
            counts.update(remarks)
        elif format is HandsFormat.CSV:
            text = sheet.rows(record, night, names)
        elif len(record.seats) < 2 or record.misdeal:
            text = None
            counts["misdeal"] += 1
        elif record.game in phh.VARIANTS:
            text = phh.write(record, names)
        else:
            text, left_out[record.number] = None, f"is {record.rules.title}, which PHH lacks"
            counts["game"] += 1
        if text is not None:
            texts[record.number] = text
    counts["written"], counts["damaged"] = len(texts), [*left_out.values()].count(_DAMAGED)
    rest = choice._replace(among=range(numbers[-1] + 1, choice.among.stop)) if numbers else None
    return Batch(texts, rest, left_out, counts)


def published(format: HandsFormat, records: Iterable[Visible], names: Names) -> str:
    """Writes complete hands of hold'em that are in no database, as a match's are."""

    def text(record: Visible) -> str:
        if format.for_trackers:
            return _for_a_tracker(record, format, names, Choice(range(0)))[0] or ""
        return (
            sheet.rows(record, 1, names) if format is HandsFormat.CSV else phh.write(record, names)
        )

    return joined(format, {record.number: text(record) for record in records}, alone=False)


def _for_a_tracker(
    record: Visible, format: HandsFormat, names: Names, choice: Choice
) -> tuple[str | None, list[Count]]:
    is_ohh = format is HandsFormat.OHH
    if lack := tracked.lack(record):
        return None, [lack]
    if record.game not in (ohh.GAMES if is_ohh else pokerstars.GAMES):
        return None, ["game"]
    hand = tracked.Tracked(record, names, _hero(record, choice))
    remarks: dict[Count, bool] = {
        "no hero": choice.player is None and not isinstance(choice.reader, Phone),
        "no cards": hand.hero is not None and hand.hero not in hand.dealt,
        "no date": not record.dated,
        "no draw": is_ohh and any(seat.discard for seat in record.seats),
    }
    text = ohh.write(hand) if is_ohh else pokerstars.write(hand)
    return text, [remark for remark, due in remarks.items() if due]


def _hero(record: Visible, choice: Choice) -> int | None:
    """Unless a player is named, a phone's hero is whoever it stood for."""
    if choice.player is not None or not isinstance(choice.reader, Phone):
        return choice.player
    own = (s.who for s in record.seats if (s.seat, choice.reader.id) in record.privacy.phones)
    return next(own, None)


def heading(format: HandsFormat) -> str:
    return sheet.HEADING if format is HandsFormat.CSV else ""


def joined(format: HandsFormat, texts: dict[int, str], alone: bool) -> str:
    """Several PHH hands in one file each have a table, under the hand's number."""
    if format is not HandsFormat.PHH or alone:
        return "".join(texts.values())
    return "".join(f"[{number}]\n{text}\n" for number, text in texts.items())


def left_out(format: HandsFormat, hands: dict[int, str]) -> str:
    """A file says which hands it lacks, if its format has a way."""
    if format.for_trackers:
        return ""
    if format is HandsFormat.CSV:
        return "".join(map(sheet.damaged_row, hands))
    return "".join(f"# {sentence}\n" for sentence in said(hands))


def said(left_out: dict[int, str]) -> list[str]:
    return [f"Hand {number} {why}, and is left out." for number, why in left_out.items()]


def _with_nights(
    database: Connection, numbers: list[int], reader: Reader
) -> Iterator[tuple[int, Visible]]:
    night = None
    for record in browse.readable(database, numbers, reader):
        if not (night and record.number <= night.last):
            night = nights.of_hand(database, record.number)
        yield night.id if night else 0, record
