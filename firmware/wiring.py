"""How the readers are wired, and how they are to be driven."""

from dataclasses import dataclass
from typing import Literal

MUX_CHANNELS = 16
SELECT_LINES = 4


@dataclass(frozen=True)
class Wiring:
    """Chip select goes through the multiplexers, which share S0 to S3. Pins are BCM numbers."""

    channels: tuple[int, ...]  # Each has a reader. Those from 16 up are on the second mux.
    spi_bus: int = 0
    spi_device: int = 0
    spi_hz: int = 1_000_000
    select_pins: tuple[int, ...] = (17, 27, 23, 24)
    enable_pins: tuple[int, ...] = (22, 5)  # Each mux has one.
    reset_pin: int = 25
    driver: Literal["builtin", "mfrc522"] = "builtin"
    gain_db: int = 33  # The highest gains are reported to lose cards that lie still.
    guard_ms: float = 5.1  # ISO 14443-3 asks for this wait from field on to the first command.

    @property
    def spi_path(self) -> str:
        return f"/dev/spidev{self.spi_bus}.{self.spi_device}"

    @property
    def used_enable_pins(self) -> tuple[int, ...]:
        return self.enable_pins[: max(self.channels) // MUX_CHANNELS + 1]

    @property
    def all_channels(self) -> range:
        """Every channel of the muxes in use, with a reader or without."""
        return range(MUX_CHANNELS * len(self.used_enable_pins))

    def one_line_from(self, channel: int) -> list[int]:
        """What this channel would be taken for if S0, S1, S2, S3 or an enable line were stuck."""
        return [channel ^ 1 << line for line in range(self.all_channels[-1].bit_length())]
