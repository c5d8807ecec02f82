"""Polls the readers, one antenna at a time, and brings back those that fail."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from firmware import registers, stock
from firmware.bus import Bus
from firmware.clock import Clock
from firmware.errors import ChipError, GarbledError, HardwareError
from firmware.iso14443a import inventory
from firmware.mfrc522 import Mfrc522
from firmware.presence import Presence
from firmware.reading import Reading, Status
from firmware.scheduler import Scheduler
from firmware.wiring import Wiring

_FIELD_OFF_S = 0.005  # A tag loses power in this time, and forgets that it was selected or halted.
_START_UP_RETRY_S = 0.002
_FAULTY_RETRY_S = 0.2  # This keeps a faulty reader to its share of the bus.
_REREADS = 4
_STACK = 4  # More tags are a pile, such as the muck or the stub, which is slow to read.
_FAULT_RESET_S = 2.0  # Faults cause a hard reset no more often than this.
_ROUTINE_RESET_S = 4.0  # A hang under an empty spot never shows.


class Scanner(Iterator[Reading]):
    """An endless iterator of readings. Making one opens the bus, or raises a HardwareError."""

    def __init__(self, wiring: Wiring, clock: Clock) -> None:
        self._wiring = wiring
        self._clock = clock
        self._bus = Bus(wiring, clock)
        self._package = None
        chip: Callable[[Bus, Clock, Wiring, int], Mfrc522] = Mfrc522
        if wiring.driver == "mfrc522":
            try:
                self._package = stock.open_package(wiring)
            except HardwareError:
                self._bus.close()
                raise
            chip = partial(stock.StockMfrc522, self._package)
        self._chips = {c: chip(self._bus, clock, wiring, c) for c in wiring.channels}
        self._presence = {channel: Presence(channel) for channel in wiring.channels}
        self._scheduler = Scheduler(wiring.channels, clock)
        self._claimed: set[int] = set()
        self._faulty: set[int] = set()
        self._stray_since: dict[int, float] = {}  # These antennas are on unasked.
        self._reset_at = self._reset_due_at = 0.0
        self._reset_all()

    def __next__(self) -> Reading:
        while True:
            if self._clock.monotonic() >= self._next_reset_at():
                self._reset_all()
            if reading := self._visit(self._scheduler.next()):
                return reading

    def favour(self, channels: Collection[int]) -> None:
        """Poll these more often than the rest, until others are named."""
        self._scheduler.favour(channels)

    def close(self) -> None:
        registers.reset_all(self._bus, self._wiring.channels)  # This turns every antenna off.
        if self._package:
            self._package.spi.close()
        self._bus.close()

    def _visit(self, channel: int) -> Reading | None:
        """Returns None if the chip is still starting."""
        try:
            if channel not in self._claimed:
                starting = self._clock.monotonic() < self._reset_at + registers.MAX_START_UP_S
                try:
                    self._chips[channel].claim()
                except ChipError:
                    if not starting or channel in self._faulty:
                        raise
                    self._scheduler.postpone(channel, _START_UP_RETRY_S)
                    self._scheduler.poll_next(channel)
                    return None
                self._claimed.add(channel)
            reading = self._poll(channel)
        except ChipError:
            self._heal(channel)
            return Reading(self._clock.monotonic(), channel, Status.FAULTY)
        self._faulty.discard(channel)
        self._stray_since.pop(channel, None)
        self._scheduler.postpone(channel, _FIELD_OFF_S)
        return reading

    def _poll(self, channel: int) -> Reading:
        chip, presence = self._chips[channel], self._presence[channel]
        before = presence.tags
        # Some boards are reported to need a few milliseconds more just after a reset.
        guard_s = self._wiring.guard_ms / 1000 * (2 if presence.deciding else 1)
        began_at = self._clock.monotonic()
        try:
            with chip.field(guard_s):
                heard = inventory(chip, before)
                if before - heard:
                    chip.check_settings()
                if heard - before:
                    self._rule_out_crosstalk(channel)
            reading = presence.judge(heard, self._clock.monotonic())
        except GarbledError:
            reading = Reading(self._clock.monotonic(), channel, Status.GARBLED)
        if presence.tags - before:
            self._scheduler.poll_next(channel)  # A card counts once it has been read twice.
        elif reading.status is Status.GARBLED or len(before) > _STACK:
            self._scheduler.back_off(channel, reading.at - began_at)
        elif presence.rechecks:
            self._scheduler.poll_next(channel)
        return reading

    def _rule_out_crosstalk(self, channel: int) -> None:
        """A faulty reader's antenna may be on unasked, and a new tag may really lie on that."""
        stray = [
            other
            for other, chip in self._chips.items()
            if other != channel and chip.antenna_is_on(_REREADS if other in self._faulty else 1)
        ]
        now = self._clock.monotonic()
        since = [self._stray_since.setdefault(other, now) for other in stray]
        for other in stray:
            self._heal(other)
        self._bus.select(channel)
        # An antenna that no reset turns off must not blind the whole table.
        if since and now < max(since) + 2 * _FAULT_RESET_S:
            raise GarbledError

    def _heal(self, channel: int) -> None:
        registers.soft_reset(self._bus, channel)  # This also turns its antenna off.
        if channel in self._stray_since and not self._chips[channel].antenna_is_on(_REREADS):
            del self._stray_since[channel]
        if channel not in self._faulty:
            self._reset_due_at = min(self._reset_due_at, self._reset_at + _FAULT_RESET_S)
            self._faulty.add(channel)
            self._presence[channel].note_fault(self._clock.monotonic())
        self._claimed.discard(channel)
        self._scheduler.postpone(channel, _FAULTY_RETRY_S)
        self._scheduler.poll_next(channel)

    def _next_reset_at(self) -> float:
        spots = self._presence.values()
        if not self._faulty and all(presence.tags for presence in spots):  # None can have hung.
            self._reset_due_at = self._clock.monotonic() + _ROUTINE_RESET_S
        wanted_at = min([presence.reset_wanted_at for presence in spots])
        # However slow the bus, every reader gets a turn between two routine resets.
        swept = len(self._claimed | self._faulty) == len(spots)
        return min(wanted_at, self._reset_due_at) if swept else wanted_at

    def _reset_all(self) -> None:
        """RST is shared, so a hard reset is for all. Each chip is set up again at its next turn."""
        registers.reset_all(self._bus, self._wiring.channels)
        self._reset_at = self._clock.monotonic()
        self._reset_due_at = self._reset_at + _ROUTINE_RESET_S
        self._claimed.clear()
        for channel, presence in self._presence.items():
            faulty = channel in self._faulty
            self._scheduler.postpone(
                channel, registers.MAX_START_UP_S if faulty else registers.MIN_START_UP_S
            )
            presence.note_reset(self._reset_at)
