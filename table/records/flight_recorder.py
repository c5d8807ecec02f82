"""The part of a log that a bug report needs: each change in what the readers saw of one hand."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from table.cards import MUCK, Faces
from table.events import Event, Order, Sight
from table.hand import Habits
from table.records.record import Record
from table.settings import TableSection, Timing

HOST, STRANGER = "host", "?"

_RULES = {"seats", "muck", "game", "folded_cards_dead"}


class Look(NamedTuple):
    at: float  # It is seconds into the hand, or -inf for how the table stood before.
    spot: str  # A command has HOST here.
    heard: tuple[str, ...] | str  # It is tags such as "A:As" or STRANGER, a fault, or the command.


@dataclass(frozen=True)
class Recording:
    table: dict[str, int | float | bool | str]  # The hand depends on these settings.
    looks: tuple[Look, ...]
    public: Faces
    whole: bool
    habits: Habits = field(default_factory=Habits)  # The table had learnt these before the hand.
    regulars: tuple[int, ...] = ()  # These seats were expected in it, the first due first.


def since(events: Iterable[Event], at: float) -> tuple[Event, ...]:
    """The events before that time are boiled down to how each spot stood."""
    stood: dict[object, Sight] = {}
    later = []
    for event in events:
        if event.at >= at:
            later.append(event)
        elif isinstance(event, Sight) and (event.cards is not None or event.fault):
            stood[event.spot, bool(event.fault)] = event
    return (*sorted(stood.values(), key=lambda sight: sight.at), *later)


def of(
    events: Iterable[Event], hand: Record, table: TableSection, timing: Timing, whole: bool
) -> Recording:
    """Holds only this hand's cards: none left lying by the last, and none dealt for the next."""
    start, _, cleared, end = hand.times
    next_card_at = end if cleared is None else end - timing.hole_latch_s
    looks = []
    lying: dict[str, set[str]] = {}
    left_out: dict[str, set[str]] = {}
    for at, spot, heard in _changes(since(events, start - timing.hole_latch_s), start):
        at = at if at >= -timing.hole_latch_s else -inf
        if not isinstance(heard, str):
            until = next_card_at if spot == MUCK.name else min(cleared or inf, next_card_at)
            new = set() if -inf < at < until else set(heard) - lying.get(spot, set())
            lying[spot], left_out[spot] = set(heard), left_out.get(spot, set()) & set(heard) | new
            heard = tuple(tag for tag in heard if tag not in left_out[spot])
        looks.append(Look(round(at, 3), spot, heard))
    if not (looks and looks[-1][1:] in ((HOST, "next"), (HOST, "misdeal"))):
        looks.append(Look(round(end, 3), HOST, "next"))  # This stands in for the next deal.
    settings = table.model_dump(include=_RULES) | {"game": hand.game}
    settings |= table.model_dump(include={"reveal_all_ins"}, exclude_defaults=True)
    settings |= timing.model_dump(exclude_defaults=True)
    return Recording(settings, tuple(looks), hand.exposed, whole)


def _changes(events: Iterable[Event], start: float) -> Iterator[Look]:
    last: dict[str, object] = {}
    for event in events:
        if isinstance(event, Order):
            yield Look(event.at - start, HOST, str(event.command))
        elif isinstance(event, Sight) and (event.cards is not None or event.fault):
            tags = [*map(":".join, event.cards or ()), *[STRANGER] * event.strangers]
            heard = event.fault or tuple(sorted(tags))
            if last.get(event.spot.name) != heard:
                last[event.spot.name] = heard
                yield Look(event.at - start, event.spot.name, heard)
