"""The SPI wires between the bus and one chip."""

from collections.abc import Sequence
from math import inf
from random import Random

from hwsim.faults import Fault
from hwsim.mfrc522 import Mfrc522

_DROPS_PER_TRANSFER = 0.01
_AWAY_S = (0.001, 0.3)
_UPSETS_PER_TRANSFER = 0.01
_BIT_ERRORS = 0.02  # This share of bytes is hit, with thirteen readers at 1 MHz.
_FLOATS_PER_TRANSFER = 0.1
_HELD_PER_BYTE = 0.5

INTERFERING = frozenset({Fault.HOLDS_MISO, Fault.FLOATING, Fault.SELECT_LOW})


class Lead:
    def __init__(self, chip: Mfrc522, faults: set[Fault], rng: Random) -> None:
        self._chip = chip
        self._faults = faults
        self._rng = rng
        self._level = rng.choice([0x00, 0xFF])  # A faulty board leaves MISO at this level.
        self._back_at = -inf

    def transfer(self, mosi: Sequence[int], now: float, hertz: int, load: int) -> list[int]:
        """Returns the selected chip's answer. The load is the number of readers on the bus."""
        faults, chance = self._faults, self._rng.random
        if Fault.LOOSE in faults:
            if now >= self._back_at and chance() < _DROPS_PER_TRANSFER:
                self._back_at = now + self._rng.uniform(*_AWAY_S)
                self._chip.reset(self._back_at, hard=True)
            if now < self._back_at:
                return [self._level] * len(mosi)
        if Fault.NO_GROUND in faults and chance() < _UPSETS_PER_TRANSFER:
            self._chip.upset(Fault.CORRUPT, now)
        if Fault.SELECT_LOW in faults:
            return self._chip.continue_transfer(mosi, now)
        if Fault.LONG_LEAD in faults:
            rate = _BIT_ERRORS * (hertz / 1e6) ** 3 * load / 13
            return self._garble(self._chip.transfer(self._garble(mosi, rate), now), rate)
        return self._chip.transfer(mosi, now)

    def interfere(
        self, mosi: Sequence[int], miso: list[int] | None, now: float
    ) -> list[int] | None:
        """Returns MISO as this unselected chip leaves it, or None if nobody drives it."""
        faults, chance = self._faults, self._rng.random
        if Fault.SELECT_LOW in faults:
            return contend(miso, self._chip.continue_transfer(mosi, now))
        if Fault.FLOATING in faults and chance() < _FLOATS_PER_TRANSFER:
            return contend(miso, self._chip.transfer(mosi, now))
        return self.hold(miso, len(mosi)) if Fault.HOLDS_MISO in faults else miso

    def hold(self, miso: list[int] | None, length: int) -> list[int]:
        if miso is None:
            return [self._level] * length
        return [self._level if self._rng.random() < _HELD_PER_BYTE else byte for byte in miso]

    def _garble(self, data: Sequence[int], rate: float) -> list[int]:
        rng = self._rng
        return [byte ^ 1 << rng.randrange(8) if rng.random() < rate else byte for byte in data]


def contend(first: list[int] | None, second: list[int] | None) -> list[int] | None:
    """Where two chips drive MISO, low wins."""
    if first and second:
        return [a & b for a, b in zip(first, second, strict=True)]
    return first or second
