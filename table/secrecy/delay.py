"""When the delayed view sees each moment of a hand.

Only a hand that is surely over is let in, so no delay is short enough to air a hand in play.
Nothing here outlives a restart.
"""

from collections import deque

from table import doubt
from table.records import Record, replay
from table.secrecy.visibility import View, sees_everything

_MOST_WAITING = 5000  # An hour's play makes about 600 moments.


class Delay:
    def __init__(self) -> None:
        self.on_air: Record | None = None
        self._waiting: deque[tuple[float, Record]] = deque(maxlen=_MOST_WAITING)

    def update(self, record: Record) -> None:
        """Queues the latest hand as it now stands, or withdraws it if it is not over after all."""
        while self._waiting and self._waiting[-1][1].began_at == record.began_at:
            self._waiting.pop()
        if self.on_air and self.on_air.began_at == record.began_at:
            self.on_air = None
        self._waiting += _moments(record)

    def amend(self, record: Record) -> None:
        """Whatever is still to come of an earlier hand follows its new result."""
        if times := [at for at, old in self._waiting if old.began_at == record.began_at]:
            *moments, (end, result) = _moments(record)
            others = [each for each in self._waiting if each[1].began_at != record.began_at]
            ours = [
                *(each for each in moments if each[0] >= times[0]),
                (max(end, times[0]), result),
            ]
            self._waiting = deque(sorted(others + ours, key=lambda each: each[0]), _MOST_WAITING)

    def advance(self, now: float, delay_s: float) -> bool:
        """Says whether the view has changed. A longer delay holds at once, and a shorter waits."""
        before, waiting = self.on_air, self._waiting
        while waiting and now - waiting[0][0] >= max(delay_s, waiting[0][1].privacy.delay_s):
            self.on_air = waiting.popleft()[1]
        return self.on_air is not before


def _moments(record: Record) -> list[tuple[float, Record]]:
    if not sees_everything(record, View.DELAYED) or len(record.seats) < 2 or record.misdeal:
        return []
    steps = replay.steps(doubt.by_the_cards(record))
    return [(record.times.start + step.cue.at, step.hand) for step in steps]
