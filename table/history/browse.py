"""The lists of nights and of hands, a page at a time."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from sqlite3 import Connection

from table.errors import DamagedHandError, MissingError
from table.history import summary
from table.history.summary import HandSummary, Names, Who
from table.secrecy import HISTORY, Reader, Visible
from table.storage import hands, nights, players
from table.storage.nights import Night
from table.views import Shape

NIGHTS_A_PAGE, HANDS_A_PAGE = 10, 25
HANDS_CHECKED = 1000  # The shuffle check reads this many.


class NightSummary(Shape):
    night: int
    first: int
    last: int
    """These are the numbers of its hands."""
    began_at: float
    ended_at: float
    """When its last hand began."""
    dated: bool
    """If not, the table had no date, and those two times are only guesses."""
    hands: int
    """Misdeals are not counted."""
    players: list[Who]


class Nights(Shape):
    nights: list[NightSummary]
    """The latest first."""
    older: int | None
    """The `before` that gives the next page."""
    players: list[Who]
    """Everyone who has ever been dealt in."""


class Hands(Shape):
    hands: list[HandSummary]
    """The latest first."""
    damaged: list[int]
    """The numbers of those on this page that can't be read."""
    older: int | None
    """The `before` that gives the next page."""


def list_nights(database: Connection, player: int | None, before: int | None) -> Nights:
    names, found = players.names(database), nights.latest_first(database, player, before)
    page = list(islice(found, NIGHTS_A_PAGE))
    more = page and nights.numbers(database, player, range(page[-1].first), 1)
    return Nights(
        nights=[summarise(night, nights.sums(database, night), names) for night in page],
        older=page[-1].first if more else None,
        players=_by_name(nights.totals(database), names),
    )


def summarise(night: Night, dealt_in: Iterable[int], names: Names) -> NightSummary:
    return NightSummary(night=night.id, **night._asdict(), players=_by_name(dealt_in, names))


def list_hands(
    database: Connection,
    night: int | None,
    player: int | None,
    before: int | None,
    reader: Reader = HISTORY,
) -> Hands:
    among = span(database, night)
    among = range(among.start, min(among.stop, before or among.stop))
    found = nights.numbers(database, player, among, HANDS_A_PAGE + 1, latest_first=True)
    page, names = found[:HANDS_A_PAGE], players.names(database)
    listed = [summary.of(record, names) for record in readable(database, page, reader)]
    return Hands(
        hands=listed,
        damaged=sorted(set(page) - {each.hand for each in listed}),
        older=page[-1] if found != page else None,
    )


def latest(database: Connection, most: int) -> Iterator[Visible]:
    return readable(database, hands.latest(database, most))


def readable(
    database: Connection, numbers: Iterable[int], reader: Reader = HISTORY
) -> Iterator[Visible]:
    """One damaged hand must not hide the others."""
    for number in numbers:
        with suppress(DamagedHandError):
            yield hand(database, number, reader)


def span(database: Connection, night: int | None) -> range:
    """The numbers of a night's hands, or of all."""
    if night is None:
        return range(nights.LAST)
    found = find_night(database, night)
    return range(found.first, found.last + 1)


def find_night(database: Connection, night: int | None) -> Night:
    """None is the latest."""
    if not (latest := nights.of_hand(database, nights.LAST)):
        raise MissingError("No hand is over yet. One goes on record once the next is dealt.")
    if found := latest if night is None else nights.find(database, night):
        return found
    raise MissingError(f"There is no night {night}. They run from 1 to {latest.id}.")


def hand(database: Connection, number: int, reader: Reader = HISTORY) -> Visible:
    if record := hands.visible(database, number, reader):
        return record
    raise MissingError(
        f"There is no finished hand {number}. A hand is over once the next is dealt."
    )


def _by_name(ids: Iterable[int], names: Names) -> list[Who]:
    found = (summary.who(number, names) for number in ids)
    return sorted(found, key=lambda who: (max(0, -who.id), who.name.casefold()))
