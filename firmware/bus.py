"""The Pi's side of the wires: SPI, the multiplexers' pins and the shared reset line."""

from typing import Any

from firmware.clock import Clock
from firmware.wiring import MUX_CHANNELS, Wiring

_RESET_PULSE_S = 0.001

_NOT_A_PI = (
    "The readers need a Raspberry Pi with the spidev and RPi.GPIO modules, and here: {}. On a Pi, "
    "run 'sudo apt install python3-spidev python3-rpi-lgpio' and make the venv with "
    "--system-site-packages. Anywhere else, try 'pokertable demo'."
)


class HardwareError(Exception):
    """The bus can't be opened. The message says what to do."""


class TransferError(Exception):
    """The kernel gave up on one transfer, as it is reported to do now and then."""


class Bus:
    def __init__(self, wiring: Wiring, clock: Clock) -> None:
        self._wiring = wiring
        self._clock = clock
        self._enable_pins = list(wiring.used_enable_pins)
        self._pins = [*self._enable_pins, *wiring.select_pins, wiring.reset_pin]
        # Imported here, because RPi.GPIO raises on import anywhere but on a Pi.
        try:
            import spidev
            from RPi import GPIO
        except (ImportError, RuntimeError) as error:
            raise HardwareError(_NOT_A_PI.format(str(error).rstrip("!."))) from error
        except OSError as error:
            raise HardwareError(
                f"The GPIO library can't start ({error}). It makes a pipe in the working "
                "directory, so run from a folder that you can write to."
            ) from error
        self._spi, self._gpio = spidev.SpiDev(), GPIO
        _open_spi(self._spi, wiring)
        try:
            GPIO.setmode(GPIO.BCM)
            GPIO.setup(self._pins, GPIO.OUT, initial=GPIO.HIGH)
        except Exception as error:  # rpi-lgpio's errors derive from nothing narrower
            self._spi.close()
            raise HardwareError(
                f"Can't take GPIO pins {self._pins}: {error}. Check that you are in the gpio "
                "group and that nothing else uses them. A Pi 5 needs rpi-lgpio, not RPi.GPIO."
            ) from error

    def select(self, channel: int) -> None:
        """Passing through other channels does no harm: chip select is high between transfers."""
        mux, line = divmod(channel, MUX_CHANNELS)
        self._gpio.output(list(self._wiring.select_pins), [line >> bit & 1 for bit in range(4)])
        self._gpio.output(self._enable_pins, [int(n != mux) for n in range(len(self._enable_pins))])

    def transfer(self, data: bytes) -> list[int]:
        try:
            answer: list[int] = self._spi.xfer2(list(data))
        except OSError as error:
            raise TransferError from error
        return answer

    def reset_all(self) -> None:
        self._gpio.output(self._wiring.reset_pin, 0)
        self._clock.sleep(_RESET_PULSE_S)
        self._gpio.output(self._wiring.reset_pin, 1)

    def close(self) -> None:
        self._spi.close()
        self._gpio.cleanup(self._pins)


def _open_spi(spi: Any, wiring: Wiring) -> None:
    device = wiring.spi_path
    try:
        spi.open(wiring.spi_bus, wiring.spi_device)
        spi.mode = 0
        spi.max_speed_hz = wiring.spi_hz
    except PermissionError as error:
        raise HardwareError(
            f"No permission to open {device}. Run 'sudo adduser $USER spi', and log in again."
        ) from error
    except OSError as error:
        raise HardwareError(
            f"Can't open {device} ({error.strerror}). Turn SPI on: put dtparam=spi=on in "
            "/boot/firmware/config.txt, and reboot."
        ) from error
