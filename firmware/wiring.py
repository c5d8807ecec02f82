from dataclasses import dataclass

MUX_CHANNELS = 16


@dataclass(frozen=True)
class Wiring:
    """Chip select goes through the multiplexers, which share S0 to S3. Pins are BCM numbers."""

    channels: tuple[int, ...]  # with a reader on them; from 16 up they are on the second mux
    spi_bus: int = 0
    spi_device: int = 0
    spi_hz: int = 1_000_000
    select_pins: tuple[int, ...] = (17, 27, 23, 24)
    enable_pins: tuple[int, ...] = (22, 5)  # one for each mux
    reset_pin: int = 25

    @property
    def spi_path(self) -> str:
        return f"/dev/spidev{self.spi_bus}.{self.spi_device}"

    @property
    def used_enable_pins(self) -> tuple[int, ...]:
        return self.enable_pins[: max(self.channels) // MUX_CHANNELS + 1]
