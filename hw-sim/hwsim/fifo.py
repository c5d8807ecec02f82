"""The MFRC522's 64-byte buffer, with the flags that it raises."""

from collections.abc import Iterable

from hwsim import registers as reg


class Fifo:
    def __init__(self, registers: bytearray) -> None:
        self._registers = registers
        self._bytes = bytearray()

    def __len__(self) -> int:
        return len(self._bytes)

    def push(self, data: Iterable[int]) -> None:
        self._bytes.extend(data)
        if len(self._bytes) > reg.FIFO_SIZE:
            del self._bytes[reg.FIFO_SIZE :]
            self._registers[reg.ERROR] |= reg.BUFFER_OVFL
            self._registers[reg.COM_IRQ] |= reg.ERR_IRQ
        self._latch_alerts()

    def take(self, count: int = reg.FIFO_SIZE) -> bytes:
        taken = bytes(self._bytes[:count])
        del self._bytes[:count]
        self._latch_alerts()
        return taken

    def flush(self) -> None:
        self.take()
        self._registers[reg.ERROR] &= ~reg.BUFFER_OVFL

    def alerts(self) -> int:
        """HiAlert and LoAlert, where Status1Reg has them."""
        count, water = len(self._bytes), self._registers[reg.WATER_LEVEL] & 0x3F
        high = reg.HI_ALERT if reg.FIFO_SIZE - count <= water else 0
        return high | (reg.LO_ALERT if count <= water else 0)

    def _latch_alerts(self) -> None:
        self._registers[reg.COM_IRQ] |= self.alerts() << 2
