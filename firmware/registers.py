"""The MFRC522's registers and commands, as its data sheet names them, and their SPI framing."""

from collections.abc import Sequence
from contextlib import suppress
from enum import IntEnum
from functools import cache

from firmware.bus import Bus
from firmware.errors import TransferError

# The data sheet gives no start-up time. Users report the first, and drivers allow the second.
MIN_START_UP_S, MAX_START_UP_S = 0.005, 0.06
FIFO_SIZE = 64
IDLE, MEM, CALC_CRC, TRANSCEIVE, SOFT_RESET = 0x0, 0x1, 0x3, 0xC, 0xF
FLUSH_BUFFER = 0x80
ANTENNA_ON, ANTENNA_OFF = 0x83, 0x80


class Reg(IntEnum):
    COMMAND = 0x01
    COM_IRQ = 0x04
    ERROR = 0x06
    STATUS2 = 0x08
    FIFO_DATA = 0x09
    FIFO_LEVEL = 0x0A
    WATER_LEVEL = 0x0B
    CONTROL = 0x0C
    BIT_FRAMING = 0x0D
    COLL = 0x0E
    MODE = 0x11
    TX_MODE = 0x12
    RX_MODE = 0x13
    TX_CONTROL = 0x14
    TX_ASK = 0x15
    TX_SEL = 0x16
    RX_SEL = 0x17
    RX_THRESHOLD = 0x18
    DEMOD = 0x19
    MF_RX = 0x1D
    MOD_WIDTH = 0x24
    RF_CFG = 0x26
    GS_N = 0x27
    CW_GS_P = 0x28
    T_MODE = 0x2A
    T_PRESCALER = 0x2B
    T_RELOAD_HIGH = 0x2C
    T_RELOAD_LOW = 0x2D
    AUTO_TEST = 0x36
    VERSION = 0x37


def write(bus: Bus, register: Reg, *values: int) -> None:
    bus.transfer((register << 1, *values))


def read(bus: Bus, *registers: Reg) -> list[int]:
    """Reads them all in one transfer."""
    return bus.transfer(_addresses(registers))[1:]


def reset_all(bus: Bus, channels: Sequence[int]) -> None:
    """Resets both ways, since RST may not be wired and some hangs outlast a soft reset."""
    for channel in channels:
        soft_reset(bus, channel)
    bus.pulse_reset()


def soft_reset(bus: Bus, channel: int) -> None:
    bus.select(channel)
    with suppress(TransferError):
        write(bus, Reg.COMMAND, SOFT_RESET)


@cache
def _addresses(registers: tuple[Reg, ...]) -> tuple[int, ...]:
    return (*(0x80 | register << 1 for register in registers), 0)
