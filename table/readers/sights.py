"""Turns readings of tags on channels into sights of cards on spots, on the log's own clock."""

from collections.abc import Mapping
from math import inf

from firmware import Reading, Status
from table.cards import MUCK, Card, Spot
from table.events import Sight

# A reader is shown as back only after this long without a fault, or a loose one would flicker.
_WELL_S = 0.5
_DOWN_S = 1.0  # A restart takes at least this long, so what follows it is a later moment.
_NEVER = Status.MISSED, frozenset[bytes](), Sight(0, MUCK, None)


class Sights:
    def __init__(self, layout: Mapping[Spot, int]) -> None:
        self.now = 0.0
        self.cards: Mapping[bytes, Card] = {}
        self._skew_s: float | None = 0.0
        self.follow(layout)

    def follow(self, layout: Mapping[Spot, int]) -> None:
        """Forgets what the readers of any earlier layout said."""
        self.faulty: frozenset[Spot] = frozenset()
        self._spots = {channel: spot for spot, channel in layout.items()}
        self._last: dict[Spot, tuple[Status, frozenset[bytes], Sight]] = {}
        self._failed_at: dict[Spot, float] = {}

    def enrol(self, cards: Mapping[bytes, Card]) -> None:
        self.cards, self._last = cards, {}

    def go_on_from(self, now: float) -> None:
        """The readers' clock starts again at a reboot, and the log's must not."""
        self.now, self._skew_s = now + _DOWN_S, None

    def of(self, reading: Reading) -> list[tuple[Sight, bool]]:
        """Gives each sight with whether it differs from its spot's last."""
        if self._skew_s is None:
            self._skew_s = self.now - reading.at
        spot, now, status = self._spots[reading.channel], reading.at + self._skew_s, reading.status
        self.now = max(self.now, now)
        if status is Status.FAULTY:
            self._failed_at[spot] = now
            self.faulty = self.faulty if spot in self.faulty else self.faulty | {spot}
        elif spot in self.faulty and now - self._failed_at[spot] >= _WELL_S:
            self.faulty -= {spot}
        if status is Status.MISSED:
            return [(Sight(now, spot, None), False)]
        last_status, last_uids, sight = self._last.get(spot, _NEVER)
        if differs := status is not last_status or reading.uids != last_uids:
            sight = self._sight(reading, spot)
            self._last[spot] = status, reading.uids, sight
        sight = Sight(now, spot, sight.cards, sight.fault, sight.strangers)
        if reading.missed_at is None:
            return [(sight, differs)]
        # A miss that has proved true counts after all, as of when it was.
        return [(sight._replace(at=reading.missed_at + self._skew_s), differs), (sight, False)]

    def repeated(self, channel: int, tags: frozenset[bytes]) -> Sight | None:
        """Gives the channel's last sight, with no time, if it was of these tags and all is well."""
        spot = self._spots[channel]
        _, last_uids, sight = self._last.get(spot, _NEVER)
        return sight if tags == last_uids and spot not in self.faulty else None

    def on_the_readers_clock(self, at: float) -> float:
        return -inf if self._skew_s is None else at - self._skew_s

    def _sight(self, reading: Reading, spot: Spot) -> Sight:
        if not reading.clean:
            return Sight(0, spot, None, "faulty" if reading.status is Status.FAULTY else "garbled")
        cards = frozenset(self.cards[uid] for uid in reading.uids if uid in self.cards)
        return Sight(0, spot, cards, strangers=len(reading.uids) - len(cards))
