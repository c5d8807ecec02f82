"""Time, in seconds. `monotonic` and `sleep` match the `time` module's, so a driver takes either."""

import time
from typing import TypeAlias


class VirtualClock:
    """Moves only when someone sleeps or uses the bus."""

    def __init__(self) -> None:
        self._now = 0.0

    def monotonic(self) -> float:
        return self._now

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self._now += seconds

    def spend(self, seconds: float) -> None:
        """Charge for work that the simulator stands in for."""
        self._now += seconds


class RealClock:
    monotonic = staticmethod(time.monotonic)
    sleep = staticmethod(time.sleep)

    def spend(self, seconds: float) -> None:
        """Simulating the work has already taken about as long."""


Clock: TypeAlias = VirtualClock | RealClock
