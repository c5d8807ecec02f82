"""A stand-in for spidev 3.8, with its surprises."""

import errno
import os
from collections.abc import Callable, Sequence
from functools import partial
from types import ModuleType
from typing import TypeAlias

Wire: TypeAlias = Callable[[list[int], int, int], list[int]]  # (MOSI, hertz, mode) to MISO

_MAX_BYTES = 4096


class Spidev(ModuleType):
    def __init__(self, path: str, wire: Wire) -> None:
        super().__init__("spidev")
        self.SpiDev = partial(SpiDev, path, wire)


class SpiDev:
    def __init__(self, path: str, wire: Wire) -> None:
        self._path = path
        self._wire = wire
        self._open = False
        self.max_speed_hz = 125_000_000  # the kernel's own, which a driver has to lower
        self.mode = 0
        self.bits_per_word = 8

    def open(self, bus: int, device: int) -> None:
        self.open_path(f"/dev/spidev{bus}.{device}")

    def open_path(self, path: str) -> None:
        if path != self._path:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
        self._open = True

    def close(self) -> None:
        self._open = False

    def xfer2(
        self, values: Sequence[int], speed_hz: int = 0, delay_usecs: int = 0, bits: int = 0, /
    ) -> Sequence[int]:
        if not values:
            raise TypeError("Empty argument list")
        if len(values) > _MAX_BYTES:
            raise OverflowError(f"Argument list size exceeds {_MAX_BYTES} bytes.")
        mosi = [value & 0xFF for value in values]
        if not self._open:
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        miso = self._wire(mosi, speed_hz or self.max_speed_hz, self.mode)
        if isinstance(values, list):
            values[:] = miso  # the real one overwrites its argument too
            return values
        return tuple(miso) if isinstance(values, tuple) else miso

    xfer = xfer2
