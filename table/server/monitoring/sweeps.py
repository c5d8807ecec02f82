"""Whether the scanner is sweeping, and how fast. Only what it really reports comes in here."""

import asyncio
from collections.abc import Callable, Iterable

from firmware import Reading, Status
from table.server.monitoring.metrics import Metrics


class SweepMonitor:
    def __init__(
        self, channels: Iterable[int], metrics: Metrics, clock: Callable[[], float]
    ) -> None:
        """`clock` is the one that dates the readings."""
        self.swept = asyncio.Event()  # It is set at the end of each sweep.
        self._metrics, self._clock = metrics, clock
        self._swept_at: float | None = None
        self._unshown: list[float] = []  # These tags have been read twice, and so count.
        self.follow(channels)

    def follow(self, channels: Iterable[int]) -> None:
        self._channels = frozenset(channels)
        self._due, self._faulty = set(self._channels), set[int]()
        self._tags = dict.fromkeys(self._channels, frozenset[bytes]())
        self._landed_at: dict[int, float] = {}  # These tags have been read once.

    def excuse(self) -> None:
        """The scanner is busy with the doctor's check, and so has not stalled."""
        self._swept_at = self._clock()
        self.swept.set()

    def since_sweep_s(self) -> float | None:
        return None if self._swept_at is None else self._clock() - self._swept_at

    def measure(self, reading: Reading, moved: bool) -> None:
        """`moved` is whether the reading changed the table."""
        self._metrics.count(reading)
        self._follow_sweep(reading)
        if reading.clean:
            self._follow_cards(reading, moved)

    def shown(self) -> None:
        """Every viewer has been sent the table as it now stands."""
        while self._unshown:
            self._metrics.card_to_screen.observe(self._clock() - self._unshown.pop())

    def _follow_sweep(self, reading: Reading) -> None:
        channel = reading.channel
        (self._faulty.add if reading.status is Status.FAULTY else self._faulty.discard)(channel)
        self._due.discard(channel)
        if not self._due:
            if self._swept_at is not None:
                self._metrics.sweep.observe(reading.at - self._swept_at)
            # A faulty reader is tried only now and then, and no sweep waits for it.
            self._due = set(self._channels - self._faulty or self._channels)
            self._swept_at = reading.at
            self.swept.set()

    def _follow_cards(self, reading: Reading, moved: bool) -> None:
        channel, before = reading.channel, self._tags[reading.channel]
        landed_at = self._landed_at.pop(channel, None)
        if landed_at is not None and moved and before <= reading.uids:
            self._unshown.append(landed_at)
        if reading.uids - before:
            self._landed_at[channel] = reading.at
        self._tags[channel] = reading.uids
