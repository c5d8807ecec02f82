"""One RC522 module: a chip, the field above it, and the ways in which it goes wrong."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random

from hwsim.clock import Clock
from hwsim.field import Field
from hwsim.mfrc522 import Mfrc522
from hwsim.tag import Tag


class Fault(StrEnum):
    UNPLUGGED = "unplugged"  # off the bus and unpowered, until mended
    RESET = "reset"  # loses its settings once, as in a dip of the supply
    HUNG = "hung"  # can be read but obeys nothing, until mended or reset by its pin
    NOISY = "noisy"  # damages answers from tags, until mended


_NOISE = 0.25  # of answers; a 7-byte id takes five


class Reader:
    def __init__(self, clock: Clock, rng: Random) -> None:
        self._clock = clock
        self._unplugged = self._hung = self._in_reset = False
        self.field = Field(rng)
        self.chip = Mfrc522(self.field, rng)

    def place(self, tag: Tag) -> None:
        self.field.add(tag, self._clock.monotonic())

    def lift(self, tag: Tag) -> None:
        self.field.remove(tag)

    def suffer(self, fault: Fault) -> None:
        self._unplugged |= fault is Fault.UNPLUGGED
        self._hung |= fault is Fault.HUNG
        if fault is Fault.NOISY:
            self.field.noise = _NOISE
        elif fault is not Fault.HUNG:
            self._reset()

    def mend(self) -> None:
        if self._unplugged:
            self._reset()
        self._unplugged = self._hung = False
        self.field.noise = 0.0

    def drive_reset_pin(self, high: bool) -> None:
        """Low is hard power-down, and the rising edge resets."""
        if high == self._in_reset:
            self._in_reset, self._hung = not high, False
            self._reset()

    def transfer(self, mosi: Sequence[int]) -> list[int] | None:
        """What the reader puts on MISO, if it drives that line at all."""
        if self._unplugged or self._in_reset or (self._hung and not mosi[0] & 0x80):
            return None
        return self.chip.transfer(mosi, self._clock.monotonic())

    def _reset(self) -> None:
        self.chip.reset(self._clock.monotonic())
