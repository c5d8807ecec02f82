"""The Pi's side of the wires: SPI, the multiplexers' pins and the shared reset line."""

import fcntl
from collections.abc import Sequence
from typing import Any

from firmware.clock import Clock
from firmware.errors import HardwareError, TransferError
from firmware.wiring import MUX_CHANNELS, SELECT_LINES, Wiring

_RESET_PULSE_S = 0.001

_NOT_A_PI = (
    "The readers need a Raspberry Pi with the spidev and RPi.GPIO modules, and here: {}. On a Pi, "
    "run 'sudo systemd/install.sh', which installs python3-spidev and python3-rpi-lgpio for the "
    "table. Anywhere else, try 'pokertable demo'."
)
_PI_5 = (
    "RPi.GPIO does not work on a Pi 5. Run 'sudo systemd/install.sh', which puts "
    "python3-rpi-lgpio in its place."
)


class Bus:
    """Making one takes the bus for this process alone, or raises a HardwareError."""

    def __init__(self, wiring: Wiring, clock: Clock) -> None:
        self._wiring = wiring
        self._clock = clock
        self._mux_pins = [*wiring.select_pins, *wiring.used_enable_pins]
        self._pins = [*self._mux_pins, wiring.reset_pin]
        self._levels = {channel: _levels(wiring, channel) for channel in wiring.all_channels}
        # The import is late, because RPi.GPIO raises on import anywhere but on a Pi.
        try:
            import spidev
            from RPi import GPIO
        except (ImportError, RuntimeError) as error:
            raise HardwareError(_NOT_A_PI.format(str(error).rstrip("!."))) from error
        except OSError as error:
            raise HardwareError(
                f"The GPIO library can't start ({error}). It makes a pipe in the working "
                "directory, so run from a folder that you can write to. Under systemd, set "
                "WorkingDirectory."
            ) from error
        self._spi, self._gpio = spidev.SpiDev(), GPIO
        try:
            _take_spi(self._spi, wiring)
            _take_pins(GPIO, self._pins)
        except HardwareError:
            self._spi.close()
            raise

    def select(self, channel: int | None) -> None:
        """Passing through other channels does no harm: chip select is high between transfers."""
        self._gpio.output(self._mux_pins, 1 if channel is None else self._levels[channel])

    def set_speed(self, hertz: int) -> None:
        self._spi.max_speed_hz = hertz

    def transfer(self, data: Sequence[int]) -> list[int]:
        try:
            answer: list[int] = self._spi.xfer2(list(data))
        except OSError as error:
            raise TransferError from error
        return answer

    def pulse_reset(self) -> None:
        self._gpio.output(self._wiring.reset_pin, 0)
        self._clock.sleep(_RESET_PULSE_S)
        self._gpio.output(self._wiring.reset_pin, 1)

    def close(self) -> None:
        self._gpio.cleanup(self._pins)
        self._spi.close()


def _levels(wiring: Wiring, channel: int) -> list[int]:
    mux, number = divmod(channel, MUX_CHANNELS)
    select = [number >> line & 1 for line in range(SELECT_LINES)]
    return select + [int(n != mux) for n in range(len(wiring.used_enable_pins))]


def _take_spi(spi: Any, wiring: Wiring) -> None:
    device = wiring.spi_path
    try:
        spi.open(wiring.spi_bus, wiring.spi_device)
        # Two scanners would switch the mux under each other, and read the wrong spots.
        fcntl.flock(spi.fileno(), fcntl.LOCK_EX | fcntl.LOCK_NB)
        spi.mode = 0
        spi.max_speed_hz = wiring.spi_hz
    except BlockingIOError as error:
        raise HardwareError(
            f"Another pokertable holds the readers' bus, {device}. Stop it first. If the table "
            "starts at boot: sudo systemctl stop pokertable"
        ) from error
    except PermissionError as error:
        raise HardwareError(
            f"No permission to open {device}. Run 'sudo adduser $USER spi', and log in again."
        ) from error
    except OSError as error:
        raise HardwareError(
            f"Can't open {device} ({error.strerror}). Turn SPI on: put dtparam=spi=on in "
            "/boot/firmware/config.txt, and reboot."
        ) from error


def _take_pins(gpio: Any, pins: list[int]) -> None:
    try:
        gpio.setmode(gpio.BCM)
        gpio.setup(pins, gpio.OUT, initial=gpio.HIGH)
    except Exception as error:  # rpi-lgpio's errors derive from nothing narrower.
        if "peripheral base address" in str(error):
            raise HardwareError(_PI_5) from error
        cure = (
            "Stop the program or overlay that has one of them, or choose others under [wiring]."
            if "busy" in str(error)
            else "Run 'sudo adduser $USER gpio', and log in again."
        )
        raise HardwareError(f"Can't take GPIO pins {pins} ({error}). {cure}") from error
