"""The finished hands that screens play again: the delayed view's, and the last that was shown."""

from typing import NamedTuple

from table.records import Record
from table.secrecy.delay import Delay, Schedule


class Stored(NamedTuple):
    schedule: Schedule = Schedule()
    last_shown: Record | None = None


class Replays:
    def __init__(self, stored: Stored | None = None, now: float = 0.0) -> None:
        self._stored = stored or Stored()
        self.delay, self.last_shown = Delay(self._stored.schedule, now), self._stored.last_shown

    def finish(self, record: Record, now: float) -> None:
        self.delay.update(record, now)
        if record.reveal and not record.misdeal:
            self.last_shown = record

    def amend(self, record: Record) -> None:
        self.delay.amend(record)
        if self.last_shown and self.last_shown.number == record.number:
            self.last_shown = record

    def records(self) -> list[Record]:
        queued = [each.record for each in self.delay.schedule.hands]
        return [*queued, self.last_shown] if self.last_shown else queued

    def to_store(self) -> Stored | None:
        """Returns None if nothing has changed since it was last asked."""
        old, self._stored = self._stored, Stored(self.delay.schedule, self.last_shown)
        return None if old == self._stored else self._stored
