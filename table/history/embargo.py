"""A hand that the host has ended may still be in play, so it is not given out until it is past
undoing. Otherwise `next` and `undo` would publish or air it in the middle."""

from collections.abc import Mapping
from typing import NamedTuple

from table.hand import Hand, State
from table.history.records import Record


class Embargo(NamedTuple):
    hand: Hand
    record: Record
    names: Mapping[int, str]
    since: float

    def lifted(self, state: State, now: float) -> bool:
        """By the next deal, or else once it has been a while and the seats are clear."""
        if state.hand.deck or self.hand.over:
            return True
        waited = now - self.since >= state.felt.timing.over_s
        return waited and not any(rest.spot.seat for rest in state.felt.rests)
