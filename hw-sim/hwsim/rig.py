"""The wiring: a Pi's chip select, through multiplexers, to readers that share the other lines."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from types import ModuleType

from hwsim.cd74hc4067 import CHANNELS, Cd74hc4067
from hwsim.clock import Clock
from hwsim.gpio import Gpio
from hwsim.reader import Reader
from hwsim.spidev import Spidev

_CHIP_MAX_HZ = 10_000_000
_CLOCKS_PER_BYTE = 9  # the Pi's controller pauses for one


@dataclass(frozen=True)
class Pins:
    """BCM numbers. The multiplexers share S0 to S3, and each has its own enable pin."""

    select: tuple[int, ...] = (17, 27, 23, 24)
    enable: tuple[int | None, ...] = (22,)
    reset: int = 25
    spi: str = "/dev/spidev0.0"


class Rig:
    """Readers on the given channels: 0 to 15 on the first multiplexer, 16 up on the second."""

    def __init__(
        self, clock: Clock, channels: Iterable[int], pins: Pins | None = None, seed: int = 0
    ) -> None:
        pins = pins or Pins()
        self.clock = clock
        self.readers = {channel: Reader(clock, Random(f"{seed}/{channel}")) for channel in channels}
        self.spi_call_s = 30e-6
        self.undriven_miso = 0x00
        self.spi_calls = 0
        self.gpio = Gpio(self._follow_pins)
        self.spidev = Spidev(pins.spi, self._transfer)
        self._muxes = [Cd74hc4067(pins.select, enable) for enable in pins.enable]
        self._reset_pin = pins.reset
        self._reset_high = True
        self._selected: list[Reader] = []

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Inside this block, importing spidev or RPi.GPIO gives this rig's."""
        package = ModuleType("RPi")
        vars(package)["GPIO"] = self.gpio
        modules = {"spidev": self.spidev, "RPi": package, "RPi.GPIO": self.gpio}
        before = {name: sys.modules[name] for name in modules if name in sys.modules}
        sys.modules.update(modules)
        try:
            yield
        finally:
            for name in modules:
                del sys.modules[name]
            sys.modules.update(before)

    def _follow_pins(self) -> None:
        levels = self.gpio.levels
        self._selected = [
            reader
            for number, mux in enumerate(self._muxes)
            if (channel := mux.channel(levels)) is not None
            and (reader := self.readers.get(CHANNELS * number + channel))
        ]
        high = levels.get(self._reset_pin) != 0  # each module pulls RST up
        if high != self._reset_high:
            self._reset_high = high
            for reader in self.readers.values():
                reader.drive_reset_pin(high)

    def _transfer(self, mosi: list[int], hertz: int, mode: int) -> list[int]:
        self.spi_calls += 1
        self.clock.spend(self.spi_call_s + _CLOCKS_PER_BYTE * len(mosi) / hertz)
        miso = None
        if hertz <= _CHIP_MAX_HZ and mode in (0, 3):  # the modes that sample on the rising edge
            for reader in self._selected:
                if answer := reader.transfer(mosi):
                    # Where two chips drive the line, low wins.
                    miso = [a & b for a, b in zip(miso, answer, strict=True)] if miso else answer
        return miso or [self.undriven_miso] * len(mosi)
