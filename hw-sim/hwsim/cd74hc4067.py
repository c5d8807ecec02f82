"""The sixteen-channel analogue multiplexer."""

from collections.abc import Mapping
from dataclasses import dataclass

CHANNELS = 16


@dataclass(frozen=True)
class Cd74hc4067:
    select_pins: tuple[int, ...]  # S0 to S3
    enable_pin: int | None  # E, active low; None where it is tied to ground

    def channel(self, levels: Mapping[int, int]) -> int | None:
        """The channel joined to the common pin. An input that nobody drives joins none."""
        if self.enable_pin is not None and levels.get(self.enable_pin) != 0:
            return None
        try:
            s0, s1, s2, s3 = map(levels.__getitem__, self.select_pins)
        except KeyError:
            return None
        return s0 + 2 * s1 + 4 * s2 + 8 * s3
