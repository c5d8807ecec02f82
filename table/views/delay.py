"""What the delayed view is showing, and what waits to be shown.

Only a hand that is over is let in, so no delay is short enough to air a hand in play. It is
replayed from its result, and so with every correction made. Nothing here outlives a restart.
"""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from table.hand import Hand, replay

_MAX_FRAMES = 5000  # an hour's play makes about 600


class Frame(NamedTuple):
    at: float
    delay_s: float  # as it was when the hand was dealt
    hand: Hand
    names: Mapping[int, str]


class Delay:
    def __init__(self) -> None:
        self.on_air: Frame | None = None
        self._waiting: deque[Frame] = deque(maxlen=_MAX_FRAMES)

    def add(self, hand: Hand, names: Mapping[int, str], delay_s: float) -> None:
        self.withdraw(hand)
        if not hand.misdeal and sum(seat.dealt_in for seat in hand.seats) > 1:
            self._waiting += (Frame(at, delay_s, then, names) for at, then in replay(hand))

    def withdraw(self, hand: Hand) -> None:
        """The latest hand was taken for over, and is not."""
        while self._waiting and self._waiting[-1].hand.began_at == hand.began_at:
            self._waiting.pop()
        if self.on_air and self.on_air.hand.began_at == hand.began_at:
            self.on_air = None

    def advance(self, now: float, delay_s: float) -> bool:
        """Whether a new frame is on air. A longer delay holds at once, and a shorter one waits."""
        before, waiting = self.on_air, self._waiting
        while waiting and now - waiting[0].at >= max(delay_s, waiting[0].delay_s):
            self.on_air = waiting.popleft()
        return self.on_air is not before
