"""`driver = "mfrc522"`: the stock package sets each chip up, and makes every exchange.

The package is GPL, so it is an optional extra that we only call. By itself it reads three bytes of
an id, so selection is still ours, as are the mux, the checks and the healing.
"""

from types import MappingProxyType
from typing import Any

from firmware.bus import Bus
from firmware.clock import Clock
from firmware.errors import ChipError, HardwareError, TransferError
from firmware.mfrc522 import RX_IRQ, TIMER_IRQ, TX_IRQ, Answer, Mfrc522
from firmware.registers import Reg, write
from firmware.wiring import Wiring


def open_package(wiring: Wiring) -> Any:
    """One of its objects serves every reader. The Bus must be open, to have chosen BCM numbers."""
    try:
        import mfrc522
    except ImportError as error:
        raise HardwareError(
            'driver = "mfrc522" needs that package. Run: pip install --no-deps mfrc522==0.0.7'
        ) from error

    class WithoutReset(mfrc522.MFRC522):  # type: ignore[misc]
        def MFRC522_Reset(self) -> None:  # noqa: N802
            """It would reset the chip and not wait for it to start. The scanner has done both."""

    # Its own choice of reset pin is the UART's.
    return WithoutReset(wiring.spi_bus, wiring.spi_device, wiring.spi_hz, pin_rst=wiring.reset_pin)


class StockMfrc522(Mfrc522):
    _timer = MappingProxyType({})  # The package sets its own.

    def __init__(self, package: Any, bus: Bus, clock: Clock, wiring: Wiring, channel: int) -> None:
        super().__init__(bus, clock, wiring, channel)
        self._package = package

    def transceive(
        self, frame: bytes, answer_bits: int, last_bits: int = 0, rx_align: int = 0
    ) -> Answer | None:
        package = self._package
        write(self._bus, Reg.BIT_FRAMING, rx_align << 4 | last_bits)
        self._wait_until(self._quiet_until)
        try:
            status, data, bits = package.MFRC522_ToCard(package.PCD_TRANSCEIVE, list(frame))
        except OSError as error:
            raise TransferError from error
        if status == package.MI_OK:
            return Answer(int.from_bytes(data, "little") >> rx_align, bits - rx_align, False, None)

        # It has one error for silence, a collision and a dead reader, so ask the chip which.
        irqs, *outcome = self._outcome()
        if not (irqs & TX_IRQ and irqs & (RX_IRQ | TIMER_IRQ)):
            raise ChipError
        return self._answer(rx_align, *outcome) if irqs & RX_IRQ else None

    def _configure(self) -> None:
        try:
            self._package.MFRC522_Init()
        except OSError as error:
            raise TransferError from error
        super()._configure()
