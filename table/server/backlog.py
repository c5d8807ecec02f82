"""What the table has decided, and the disk does not have yet."""

import logging

from table.log import Log, Save
from table.records import Record

log = logging.getLogger(__name__)

MOST_HANDS = 500  # This many can wait in memory while the disk refuses them.


class Backlog:
    """Saves that pile up are merged into one. Whoever uses it holds a lock."""

    def __init__(self) -> None:
        self.pending: Save | None = None
        self._lost: set[int] = set()

    @property
    def hands(self) -> list[Record]:
        return [record for record, _ in self.pending.finished] if self.pending else []

    @property
    def numbers(self) -> set[int]:
        """A stop would lose these finished hands, or they are lost already."""
        return {record.number for record in self.hands} | self._lost

    def add(self, save: Save) -> None:
        old = self.pending or Save(save.log, None, [])
        hands: dict[float, tuple[Record, Log | None]] = {}
        for record, its_log in (*old.finished, *save.finished):
            _, earlier_log = hands.get(record.began_at, (None, None))
            hands[record.began_at] = record, its_log or earlier_log
        while len(hands) > MOST_HANDS:
            lost, _ = hands.pop(next(iter(hands)))
            log.error("hand %d is lost", lost.number)
            self._lost.add(lost.number)
        replays = save.replays or old.replays
        self.pending = save._replace(finished=list(hands.values()), replays=replays)

    def stored(self, save: Save) -> None:
        """Whatever was added while that one was being written is still to do."""
        if self.pending is save:
            self.pending = None
        elif self.pending:
            done = {id(record) for record, _ in save.finished}
            left = [hand for hand in self.pending.finished if id(hand[0]) not in done]
            self.pending = self.pending._replace(finished=left)
