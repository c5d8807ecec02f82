from typing import Protocol


class Clock(Protocol):
    """The `time` module, or a simulator's stand-in for it."""

    def monotonic(self) -> float: ...

    def sleep(self, seconds: float, /) -> None: ...
