"""The MFRC522 on the selected channel: its settings, its antenna, and one exchange with a tag."""

from enum import IntEnum
from typing import NamedTuple

from firmware.bus import Bus
from firmware.clock import Clock

START_UP_S = 0.05  # after a reset. The data sheet gives no figure; other drivers wait this long

_DEADLINE_S = 0.005  # our longest exchange takes 1.2 ms, and silence 1.8 ms
_FIRST_LOOK_S = 0.0004  # no answer can be in sooner
_NEXT_LOOK_S = 0.0002


class Reg(IntEnum):
    COMMAND = 0x01
    COM_IRQ = 0x04
    ERROR = 0x06
    FIFO_DATA = 0x09
    FIFO_LEVEL = 0x0A
    CONTROL = 0x0C
    BIT_FRAMING = 0x0D
    COLL = 0x0E
    TX_MODE = 0x12
    RX_MODE = 0x13
    TX_CONTROL = 0x14
    TX_ASK = 0x15
    MOD_WIDTH = 0x24
    RF_CFG = 0x26
    T_MODE = 0x2A
    T_PRESCALER = 0x2B
    T_RELOAD_HIGH = 0x2C
    T_RELOAD_LOW = 0x2D


_IDLE, _TRANSCEIVE, _SOFT_RESET = 0x00, 0x0C, 0x0F
_TX_IRQ, _RX_IRQ, _TIMER_IRQ, _ALL_IRQS = 0x40, 0x20, 0x01, 0x7F
_COLL_ERR, _FRAME_ERRORS = 0x08, 0x13  # BufferOvfl, ParityErr, ProtocolErr
_FLUSH_BUFFER = _START_SEND = 0x80
_COLL_POS_NOT_VALID = 0x20
_ANTENNA_ON, _ANTENNA_OFF = 0x83, 0x80
_FIFO_SIZE = 64

_SETTINGS = {
    Reg.TX_MODE: 0x00,  # 106 kbit/s. We do the CRC, so that it covers the SPI wires too
    Reg.RX_MODE: 0x00,
    Reg.TX_ASK: 0x40,  # Force100ASK, which type A tags need
    Reg.MOD_WIDTH: 0x26,
    Reg.RF_CFG: 0x48,  # 33 dB. The highest gain is reported to lose cards that lie still
    Reg.T_MODE: 0x80,  # TAuto: the timer runs from the end of sending until an answer starts
    Reg.T_PRESCALER: 0xA9,  # a tick of 25 us
    Reg.T_RELOAD_HIGH: 0,
    Reg.T_RELOAD_LOW: 39,  # 1 ms
}


class ChipError(Exception):
    """The reader is unplugged, hung or has lost its settings."""


class GarbledError(Exception):
    """Something answered, but not as a tag should."""


class Answer(NamedTuple):
    value: int  # the first bit received is bit 0
    bits: int
    collided: bool
    coll_pos: int | None  # from 1, where the chip can tell


def _read_command(*registers: Reg) -> bytes:
    return bytes([*(0x80 | register << 1 for register in registers), 0])


_READ_SETTINGS = _read_command(Reg.TX_CONTROL, *_SETTINGS)
_READ_IRQS = _read_command(Reg.COM_IRQ)
_READ_OUTCOME = _read_command(Reg.ERROR, Reg.FIFO_LEVEL, Reg.CONTROL, Reg.COLL)


class Mfrc522:
    def __init__(self, bus: Bus, clock: Clock) -> None:
        self._bus = bus
        self._clock = clock

    def soft_reset(self) -> None:
        self._write(Reg.COMMAND, _SOFT_RESET)

    def configure(self) -> None:
        for register, value in _SETTINGS.items():
            self._write(register, value)
        self._write(Reg.COLL, 0x00)  # zero the bits after a collision
        self.check(antenna=False)

    def check(self, antenna: bool) -> None:
        """Reading the settings back proves the link as well, whatever version the chip claims."""
        expected = [_ANTENNA_ON if antenna else _ANTENNA_OFF, *_SETTINGS.values()]
        if self._bus.transfer(_READ_SETTINGS)[1:] != expected:
            raise ChipError

    def antenna(self, on: bool) -> None:
        self._write(Reg.TX_CONTROL, _ANTENNA_ON if on else _ANTENNA_OFF)

    def transceive(self, frame: bytes, last_bits: int = 0, rx_align: int = 0) -> Answer | None:
        """Send a frame, and return the answer, or None after a clean silence."""
        self._write(Reg.COMMAND, _IDLE)
        self._write(Reg.COM_IRQ, _ALL_IRQS)
        self._write(Reg.FIFO_LEVEL, _FLUSH_BUFFER)
        self._write(Reg.FIFO_DATA, *frame)
        self._write(Reg.COMMAND, _TRANSCEIVE)
        self._write(Reg.BIT_FRAMING, _START_SEND | rx_align << 4 | last_bits)
        if not self._wait() & _RX_IRQ:
            return None

        _, error, level, control, coll = self._bus.transfer(_READ_OUTCOME)
        if level > _FIFO_SIZE:
            raise ChipError
        collided = bool(error & _COLL_ERR)
        # A collision can raise ParityErr as well.
        if not level or (error & _FRAME_ERRORS and not collided):
            raise GarbledError
        data = self._bus.transfer(_read_command(*[Reg.FIFO_DATA] * level))[1:]
        bits = 8 * (level - 1) + (control & 0x07 or 8)
        value = int.from_bytes(data, "little") & ((1 << bits) - 1)
        coll_pos = None if coll & _COLL_POS_NOT_VALID else coll & 0x1F or 32
        return Answer(value >> rx_align, bits - rx_align, collided, coll_pos)

    def _wait(self) -> int:
        deadline = self._clock.monotonic() + _DEADLINE_S
        self._clock.sleep(_FIRST_LOOK_S)
        while True:
            # The time comes first: if Linux pauses us here, the chip still gets a last look.
            late = self._clock.monotonic() > deadline
            irqs = self._bus.transfer(_READ_IRQS)[1]
            if irqs > _ALL_IRQS:
                raise ChipError
            if irqs & _TX_IRQ and irqs & (_RX_IRQ | _TIMER_IRQ):
                return irqs
            if late:
                raise ChipError
            self._clock.sleep(_NEXT_LOOK_S)

    def _write(self, register: Reg, *values: int) -> None:
        self._bus.transfer(bytes([register << 1, *values]))
