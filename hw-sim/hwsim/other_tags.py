"""What guests leave on a table, besides cards."""

from random import Random

from hwsim.tag import Tag
from hwsim.unknowns import Unknowns

_SAK_ISO_DEP = 0x20
_PHONE_LATE_S = 0.006


class BankCard(Tag):
    sak = _SAK_ISO_DEP
    sticker = False


class Phone(BankCard):
    """Shows a new random id in each field, and may wake in the middle of a poll."""

    def __init__(self, rng: Random) -> None:
        super().__init__(b"\x08" + rng.randbytes(3))
        self._rng = rng

    def power_on(self, now: float, unknowns: Unknowns) -> None:
        self.take_id(b"\x08" + self._rng.randbytes(3))
        super().power_on(now + self._rng.choice([0, self._rng.uniform(0, _PHONE_LATE_S)]), unknowns)
