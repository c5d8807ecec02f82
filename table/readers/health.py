"""How each reader is doing, for the host's console. It counts tags, and never names one."""

from collections.abc import Mapping

from pydantic import BaseModel

from firmware import Reading, Status
from table.cards import Spot


class ReaderHealth(BaseModel):
    spot: str
    channel: int
    tags: int  # This many are heard now.
    failures: int  # It has stopped answering this often since the table started.


class Health:
    def __init__(self, layout: Mapping[Spot, int]) -> None:
        self.readers = {
            channel: ReaderHealth(spot=spot.name, channel=channel, tags=0, failures=0)
            for spot, channel in layout.items()
        }
        self._down: set[int] = set()

    def update(self, reading: Reading) -> bool:
        """Whether this changes anything."""
        channel, reader = reading.channel, self.readers[reading.channel]
        if reading.status is Status.FAULTY and channel not in self._down:
            self._down.add(channel)
            reader.failures, reader.tags = reader.failures + 1, 0
            return True
        if reading.status is not Status.FAULTY:
            self._down.discard(channel)
        if not reading.clean:
            return False
        before, reader.tags = reader.tags, len(reading.uids)
        return reader.tags != before
