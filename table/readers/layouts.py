"""A change of the seats or their channels: the layout that it makes, and what the room is told."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count

from table import settings
from table.cards import BOARD, Spot
from table.settings import Settings
from table.wording import listed


def resized(old: Settings, seats: int, muck: bool, keep_readers: bool) -> Settings:
    """The readers are taken to be in the usual order for that size, unless each spot keeps its own.

    The usual order would move the board onto the readers of a seat that is only empty tonight.
    """
    values = old.model_dump()
    values["table"] |= {"seats": seats, "muck": muck}
    usual = settings.check(values | {"channels": {}})
    if not keep_readers:
        return usual
    kept = {spot: old.layout[spot] for spot in usual.layout if spot in old.layout}
    free = (channel for channel in count() if channel not in kept.values())
    layout = {spot: kept[spot] if spot in kept else next(free) for spot in usual.layout}
    return usual if layout == usual.layout else mapped(usual, layout)


def mapped(old: Settings, layout: Mapping[Spot, int]) -> Settings:
    channels = {spot.name: channel for spot, channel in layout.items()}
    return settings.check(old.model_dump() | {"channels": channels})


def changes(old: Settings, new: Settings, was_true: bool = True) -> Iterator[str]:
    """Each follows "From hand 5,". Whatever could show a card to the wrong eyes is named.

    Before the set-up the layout was only a default, from which no reader can be said to have moved.
    """
    if (old.table.seats, old.table.muck) != (new.table.seats, new.table.muck):
        muck = "a" if new.table.muck else "no"
        yield f"the table has {new.table.seats} seats and {muck} muck reader."
    if not was_true:
        return
    if moved := [spot for spot, now in new.layout.items() if old.layout.get(spot, now) != now]:
        yield f"the readers of {_places(moved)} have changed."
    board = {new.layout[spot] for spot in BOARD}
    if taken := [spot for spot, was in old.layout.items() if was in board and spot not in BOARD]:
        yield f"a card where the table had {_places(taken)} may be shown as a board card."


def _places(spots: Iterable[Spot]) -> str:
    return listed(list(dict.fromkeys(map(_place, spots))))


def _place(spot: Spot) -> str:
    return f"seat {spot.seat}" if spot.seat else "the board" if spot in BOARD else "the muck"
