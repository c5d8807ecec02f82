"""Polls the readers in turn, with one antenna on at a time."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Self

from firmware.bus import Bus, TransferError
from firmware.clock import Clock
from firmware.iso14443a import GUARD_S, inventory
from firmware.mfrc522 import START_UP_S, ChipError, GarbledError, Mfrc522
from firmware.reading import Reading, Status
from firmware.wiring import Wiring


class Scanner:
    """An endless iterator of readings. Making one opens the bus, or raises a HardwareError."""

    def __init__(self, wiring: Wiring, clock: Clock) -> None:
        self._channels = wiring.channels
        self._clock = clock
        self._bus = Bus(wiring, clock)
        self._chip = Mfrc522(self._bus, clock)
        self._configured: set[int] = set()
        self._bus.reset_all()
        # When each reader may next be polled: its chip has started, and its tags have lost power.
        self._ready_at = dict.fromkeys(wiring.channels, clock.monotonic() + START_UP_S)
        self._readings = self._sweeps()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Reading:
        return next(self._readings)

    def close(self) -> None:
        self._bus.reset_all()  # the surest way to leave every antenna off
        self._bus.close()

    def _sweeps(self) -> Iterator[Reading]:
        while True:
            for channel in self._channels:
                self._clock.sleep(max(0.0, self._ready_at[channel] - self._clock.monotonic()))
                status, uids = self._poll(channel)
                now = self._clock.monotonic()
                self._ready_at[channel] = now + (START_UP_S if status is Status.FAULTY else GUARD_S)
                yield Reading(now, channel, status, uids)

    def _poll(self, channel: int) -> tuple[Status, frozenset[bytes]]:
        self._bus.select(channel)
        try:
            if channel not in self._configured:
                self._chip.configure()
                self._configured.add(channel)
            return self._listen()
        except (ChipError, TransferError):
            self._configured.discard(channel)
            with suppress(TransferError):
                self._chip.soft_reset()  # which also turns its antenna off
            return Status.FAULTY, frozenset()

    def _listen(self) -> tuple[Status, frozenset[bytes]]:
        self._chip.antenna(on=True)
        self._clock.sleep(GUARD_S)
        try:
            uids = inventory(self._chip)
            status = Status.TAGS if uids else Status.EMPTY
        except GarbledError:
            status, uids = Status.GARBLED, frozenset()
        # A chip that has lost a setting hears silence too, which must not pass for an empty spot.
        self._chip.check(antenna=True)
        self._chip.antenna(on=False)
        return status, uids
