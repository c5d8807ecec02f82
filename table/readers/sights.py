"""Turns readings of tags on channels into sights of cards on spots, on the hand's own clock."""

from collections.abc import Callable, Mapping
from math import inf

from firmware import Reading, Status
from table.cards import Card, Spot
from table.hand import Sight
from table.records import tape
from table.records.records import Look

_WELL_S = 0.5  # without a fault, before a reader is shown as back; or a loose one would flicker
_DOWN_S = 1.0  # the least that a restart takes, so that what follows it is a later moment


class Sights:
    def __init__(self, layout: Mapping[Spot, int], record: Callable[[Look], None]) -> None:
        """`record` is told of each reading that differs from its spot's last."""
        self.now = 0.0
        self.faulty: frozenset[Spot] = frozenset()
        self._spots = {channel: spot for spot, channel in layout.items()}
        self._record = record
        self.cards: Mapping[bytes, Card] = {}
        self._last: dict[Spot, tuple[Status, frozenset[bytes], frozenset[Card] | None]] = {}
        self._failed_at: dict[Spot, float] = {}
        self._skew_s: float | None = 0.0

    def know(self, cards: Mapping[bytes, Card]) -> None:
        self.cards, self._last = cards, {}

    def go_on_from(self, now: float) -> None:
        """The readers' clock starts again at a reboot, and the hand's must not."""
        self.now, self._skew_s = now + _DOWN_S, None

    def of(self, reading: Reading) -> list[Sight]:
        if self._skew_s is None:
            self._skew_s = self.now - reading.at
        spot, now = self._spots[reading.channel], reading.at + self._skew_s
        self.now = max(self.now, now)
        if reading.status is Status.FAULTY:
            self._failed_at[spot] = now
        if (now - self._failed_at.get(spot, -inf) < _WELL_S) != (spot in self.faulty):
            self.faulty ^= {spot}
        # A miss that has proved true counts after all, as of when it was.
        times = [now] if reading.missed_at is None else [reading.missed_at + self._skew_s, now]
        cards = self._cards_in(reading, spot, times[0])
        return [Sight(at, spot, cards) for at in times]

    def _cards_in(self, reading: Reading, spot: Spot, at: float) -> frozenset[Card] | None:
        if reading.status is Status.MISSED:
            return None
        if self._last.get(spot, ())[:2] != (reading.status, reading.uids):
            self._record(Look(at, spot.name, tape.heard(reading, self.cards)))
            # A stranger's tag stops here.
            cards = frozenset(self.cards[uid] for uid in reading.uids if uid in self.cards)
            self._last[spot] = reading.status, reading.uids, cards if reading.clean else None
        return self._last[spot][2]
