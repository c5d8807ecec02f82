"""When the delayed view sees each moment of a hand.

Only a hand that is surely over is let in, so no delay is short enough to air a hand in play. Each
airs whole and at its own pace. If that puts the view further behind than the delay, it catches up
by cutting short the pauses between hands.
"""

from math import inf
from typing import NamedTuple

from table import doubt
from table.records import Record, replay
from table.secrecy.visibility import View, sees_everything

MOST_WAITING = 1000
_RESULT_S = 10  # A result stays up for this long, or as long as it did at the table.


class Queued(NamedTuple):
    record: Record
    over_at: float  # The log's clock read this when the hand was let in.


class Schedule(NamedTuple):
    """With the time, this says what is on the air."""

    hands: tuple[Queued, ...] = ()
    lag_s: float | None = None  # The first hand is on the air, this far behind the table.


class Delay:
    def __init__(self, schedule: Schedule | None = None, now: float = 0.0) -> None:
        self.schedule, self._asked_at = schedule or Schedule(), now
        self.on_air: Record | None = None
        self._shown_at = -inf
        self._to_come: list[tuple[float, Record]] = []  # These are the rest of the hand on air.
        self._find_the_place()

    def update(self, record: Record, now: float) -> None:
        """Queues the latest hand as it now stands, or withdraws it if it is not over after all."""
        hands, lag_s = self.schedule
        is_queued = bool(hands) and hands[-1].record.began_at == record.began_at
        airs = sees_everything(record, View.DELAYED) and record.seats[1:] and not record.misdeal
        if airs and is_queued:
            self.amend(record)
        elif airs and len(hands) < MOST_WAITING:
            self.schedule = Schedule((*hands, Queued(record, now)), lag_s)
        elif is_queued and hands[1:]:
            self.schedule = Schedule(hands[:-1], lag_s)
        elif is_queued:
            self.schedule, self.on_air, self._to_come = Schedule(), None, []

    def amend(self, record: Record) -> None:
        """Whatever is still to come of a hand follows its new result."""
        hands = list(self.schedule.hands)
        for n, (old, over_at) in enumerate(hands):
            if old.began_at == record.began_at:
                hands[n] = Queued(record, over_at)
                self.schedule = self.schedule._replace(hands=tuple(hands))
                if n == 0:
                    self._find_the_place()

    def advance(self, now: float, delay_s: float) -> bool:
        """Says whether the view has changed. A longer delay holds at once, and a shorter waits."""
        before = self.on_air
        while coming := self._coming():
            at, least_s, record = coming
            # A moment that was held back starts a new pace, so that those after it are not rushed.
            lag_s = max(least_s, delay_s, record.privacy.delay_s, self._asked_at - at)
            if now < at + lag_s:
                break
            hands = self.schedule.hands
            if not self._to_come:
                hands = hands if self.schedule.lag_s is None else hands[1:]
                self._to_come = _moments(record)
            self.schedule = Schedule(hands, lag_s)
            self._shown_at, self.on_air = self._to_come.pop(0)
        self._asked_at = now
        return self.on_air is not before

    def _coming(self) -> tuple[float, float, Record] | None:
        """Gives the next moment's time, the least that it must lag, and its hand."""
        hands, lag_s = self.schedule
        if lag_s is not None and self._to_come:
            return self._to_come[0][0], lag_s, hands[0].record
        if len(hands) <= (lag_s is not None):
            return None
        record, over_at = hands[lag_s is not None]
        at = record.times.start
        spare_s = max(0.0, at - self._shown_at - _RESULT_S)
        return at, max(over_at - at, (lag_s or 0) - spare_s), record

    def _find_the_place(self) -> None:
        hands, lag_s = self.schedule
        if lag_s is not None:
            moments = _moments(hands[0].record)
            shown = max(1, sum(at + lag_s <= self._asked_at for at, _ in moments))
            (self._shown_at, self.on_air), self._to_come = moments[shown - 1], moments[shown:]


def _moments(record: Record) -> list[tuple[float, Record]]:
    first, *rest = replay.steps(doubt.by_the_cards(record))
    start = record.times.start
    return [(start, first.hand), *((start + step.cue.at, step.hand) for step in rest)]
