"""A hand that the host has ended may still be in play, so it is not given out until it is past
undoing and another has been dealt. Otherwise `next` would publish or air it in the middle."""

from collections.abc import Mapping
from typing import NamedTuple

from table.cards import BOARD
from table.hand import Hand, State
from table.records.records import Notes, Record


class Embargo(NamedTuple):
    hand: Hand
    record: Record
    names: Mapping[int, str]
    notes: Notes
    since: float
    certain: bool  # the cards ended it, and not only the host's word

    def may_go_on(self, state: State) -> bool:
        """Whether cards that reach the seats could be this hand's, put down after a peek."""
        swept = self.hand.latched[-1] and not any(r.spot in BOARD for r in state.felt.rests)
        return not (self.certain or swept)

    def lifted(self, state: State, now: float) -> bool:
        """By the next deal, or else once it has been a while and the seats are clear."""
        if self.certain:
            return True
        if state.hand.deck:
            return not self.may_go_on(state) or self._dealt_again(state.hand)
        waited = now - self.since >= state.felt.timing.over_s
        return waited and not any(rest.spot.seat for rest in state.felt.rests)

    def _dealt_again(self, new: Hand) -> bool:
        """Two whole hands, since when it lifts would otherwise tell that a card has come again."""
        seats = zip(new.seats, self.hand.seats, strict=False)
        hands = [(set(seat.cards), set(old.cards)) for seat, old in seats if seat.full]
        # After a change of game, the same hand may be taken for one with fewer cards.
        others = any(not (was <= now or now <= was) for now, was in hands)
        return others and sum(seat.full for seat in new.seats) > 1
