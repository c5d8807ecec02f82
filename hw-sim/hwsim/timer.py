"""The MFRC522's timer unit."""

from math import inf

from hwsim import registers as reg
from hwsim.frames import CARRIER_HZ


class Timer:
    def __init__(self, registers: bytearray) -> None:
        self._registers = registers
        self._tick_s = 1.0
        self._stopped_count = 0
        self.expires_at = inf

    def start(self, now: float) -> None:
        r = self._registers
        prescaler = (r[reg.T_MODE] & 0x0F) << 8 | r[reg.T_PRESCALER]
        even = bool(r[reg.DEMOD] & reg.T_PRESCAL_EVEN)
        self._tick_s = (2 * prescaler + 1 + even) / CARRIER_HZ
        reload = r[reg.T_RELOAD_HIGH] << 8 | r[reg.T_RELOAD_LOW]
        self.expires_at = now + self._tick_s * (reload + 1)

    def stop(self, now: float) -> None:
        self._stopped_count = self.count(now)
        self.expires_at = inf

    def expire(self, now: float) -> None:
        self._registers[reg.COM_IRQ] |= reg.TIMER_IRQ
        expired_at = self.expires_at
        self.stop(expired_at)
        if self._registers[reg.T_MODE] & reg.T_AUTO_RESTART:
            self.start(expired_at)
            period = self.expires_at - expired_at
            self.expires_at += (now - expired_at) // period * period  # Missed periods are skipped.

    def count(self, now: float) -> int:
        if self.expires_at == inf:
            return self._stopped_count
        return min(0xFFFF, int((self.expires_at - now) / self._tick_s))
