"""The MFRC522's contactless UART: from the FIFO to the air, and back."""

from collections.abc import Callable
from enum import IntEnum
from functools import lru_cache
from math import inf

from hwsim import registers as reg
from hwsim.field import Field, Reception
from hwsim.fifo import Fifo
from hwsim.frames import BIT_S, Frame, with_crc, without_crc
from hwsim.timer import Timer
from hwsim.unknowns import CollPosFrom, Unknowns
from hwsim.upsets import deafened


class ModemState(IntEnum):
    IDLE = 0
    WAIT_START_SEND = 1
    TX_WAIT = 2
    SENDING = 3
    WAIT_DATA = 5
    RECEIVING = 6


class Modem:
    """Works lazily: `step` is what happens next, and the chip calls it once `due_at` has passed."""

    def __init__(
        self, registers: bytearray, fifo: Fifo, timer: Timer, field: Field, unknowns: Unknowns
    ) -> None:
        self._registers = registers
        self._fifo = fifo
        self._timer = timer
        self._field = field
        self._unknowns = unknowns
        self._uid_bits_sent = 0
        self.wait_in(ModemState.IDLE)

    def wait_in(self, state: ModemState) -> None:
        self._schedule(state, inf, lambda now: None)

    def send(self, now: float) -> None:
        r = self._registers
        if not self._field.on and r[reg.MODE] & reg.TX_WAIT_RF:
            self.wait_in(ModemState.TX_WAIT)
            return
        frame = _frame(self._fifo.take(), r[reg.BIT_FRAMING] & 0x07, r[reg.TX_MODE] & reg.CRC_EN)
        self._schedule(
            ModemState.SENDING, now + frame.reader_time_s, lambda at: self._sent(frame, at)
        )

    def _schedule(self, state: ModemState, due_at: float, step: Callable[[float], None]) -> None:
        self.state, self.due_at, self.step = state, due_at, step

    def _sent(self, frame: Frame, now: float) -> None:
        r = self._registers
        r[reg.COM_IRQ] |= reg.TX_IRQ
        if r[reg.T_MODE] & reg.T_AUTO:
            self._timer.start(now)
        heard, self._uid_bits_sent = None, max(0, frame.bits - 16)
        if frame.bits and not deafened(r):
            heard = self._field.exchange(frame, now - frame.reader_time_s, r[reg.RF_CFG] >> 4 & 7)

        if r[reg.COMMAND] & 0x0F == reg.TRANSMIT:
            r[reg.COMMAND] &= 0xF0
            r[reg.COM_IRQ] |= reg.IDLE_IRQ
            self.wait_in(ModemState.IDLE)
            return
        r[reg.ERROR] &= 0xF0  # The receiver clears these errors as it starts.
        if heard is None or r[reg.COMMAND] & reg.RCV_OFF:
            self.wait_in(ModemState.WAIT_DATA)
        else:
            fifth_bit_at = now + frame.answer_delay_s + 5 * BIT_S
            self._schedule(ModemState.WAIT_DATA, fifth_bit_at, lambda at: self._hearing(heard, at))

    def _hearing(self, heard: Reception, now: float) -> None:
        if self._registers[reg.T_MODE] & reg.T_AUTO:
            self._timer.stop(now)
        ends_at = now - 5 * BIT_S + heard.frame.tag_time_s
        self._schedule(ModemState.RECEIVING, ends_at, lambda at: self._received(heard))

    def _received(self, heard: Reception) -> None:
        r = self._registers
        frame, errors = heard.frame, reg.PARITY_ERR if heard.parity_error else 0
        align = r[reg.BIT_FRAMING] >> 4 & 0x07

        position = reg.COLL_POS_NOT_VALID
        if heard.collision is not None:
            errors |= reg.COLL_ERR
            if self._unknowns.parity_err_with_coll_err:
                errors |= reg.PARITY_ERR
            before = {CollPosFrom.FIFO: align, CollPosFrom.LEVEL: self._uid_bits_sent}
            if (counted := before.get(self._unknowns.coll_pos_from, 0) + heard.collision + 1) <= 32:
                position = counted % 32
            if not r[reg.COLL] & reg.VALUES_AFTER_COLL:
                frame = Frame(frame.first(heard.collision + 1).value, frame.bits)
        r[reg.COLL] = r[reg.COLL] & reg.VALUES_AFTER_COLL | position

        if r[reg.RX_MODE] & reg.CRC_EN:
            if (payload := without_crc(frame)) is None:
                errors |= reg.CRC_ERR
            else:
                frame = Frame.of(payload)

        aligned = Frame(frame.value << align, frame.bits + align)
        self._fifo.push(aligned.data)
        r[reg.CONTROL] = r[reg.CONTROL] & 0xF8 | aligned.bits % 8
        r[reg.ERROR] |= errors
        r[reg.COM_IRQ] |= reg.RX_IRQ | (reg.ERR_IRQ if errors else 0)
        self.wait_in(ModemState.WAIT_START_SEND)


@lru_cache(maxsize=1024)
def _frame(data: bytes, last_bits: int, crc: int) -> Frame:
    frame = with_crc(data) if crc else Frame.of(data)
    return frame.first(frame.bits - 8 + last_bits) if last_bits and data else frame
