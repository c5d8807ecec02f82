"""Each card's visits to a seat, which are all that is known of who was dealt it."""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from table.cards import Card
from table.hand.felt import Felt
from table.hand.rests import Rest


class Visits(NamedTuple):
    """One card's stays at one seat."""

    first: Rest  # It is firm if any stay was, and its `until` is the latest stay's.
    since: float  # The latest stay began then.
    seconds: float = 0.0  # The earlier ones lasted this long.
    together: int = 0  # It has moved this often with another card that was here.
    saw_a_street: bool = False  # It lay here while the dealer had the stub in hand.

    @classmethod
    def of(cls, rest: Rest) -> "Visits":
        return cls(rest, rest.since)

    @property
    def card(self) -> Card:
        return self.first.card

    @property
    def seat(self) -> int:
        return self.first.spot.seat or 0

    @property
    def lying(self) -> bool:
        return self.first.until == inf

    def lain_s(self, now: float) -> float:
        return self.seconds + min(now, self.first.until) - self.since

    def again(self, rest: Rest) -> "Visits":
        """The card lies here now, whether or not it has been away."""
        first, firm = self.first, self.first.firm or rest.firm
        if rest.until != first.until or firm != first.firm:
            first = first._replace(until=rest.until, firm=firm)
        if rest.since <= self.first.until:
            return self if first is self.first else self._replace(first=first)
        return self._replace(first=first, since=rest.since, seconds=self.lain_s(inf))


def follow(old: Iterable[Visits], offers: list[Rest], felt: Felt, now: float) -> list[Visits]:
    """Ends the stays of cards that have left, and begins or goes on with those that are offered."""
    before = {(each.card, each.seat): each for each in old}
    left = {rest.card: rest.until for rest in felt.ended if rest.spot.seat}
    after, moved = {}, []
    for (card, seat), was in before.items():
        each, here = was, felt.where.get(card)
        if here and here.spot.seat == seat:
            each = was.again(here) if was.lying or here in offers else was
        elif was.lying:
            each = was._replace(first=was.first._replace(until=left.get(card, now)))
        if not (here and here.spot.seat != seat and _slid_on(each, here, felt)):
            after[card, seat] = each
            if each is not was and each.lying != was.lying:
                moved.append(each)
    for rest in offers:
        if (key := (rest.card, rest.spot.seat or 0)) not in after:
            after[key] = Visits.of(rest)
    if not moved:
        return list(after.values())
    together = {
        one
        for each in moved
        for other in after.values()
        if _moved_together(each, other, felt.timing.moment_s)
        for one in (each, other)
    }
    return [v._replace(together=v.together + 1) if v in together else v for v in after.values()]


def _slid_on(each: Visits, here: Rest, felt: Felt) -> bool:
    """Whether the card, which lies elsewhere now, has only crossed this seat on its way."""
    if each.seconds:
        return False
    # Stacks slow the sweep, so with more cards a passing one may be missed a moment too late.
    barely = felt.timing.hole_latch_s + felt.timing.moment_s * (felt.hole_cards > 2)
    passing = not each.first.firm or each.lain_s(inf) < barely
    return passing and here.since - each.first.until < felt.timing.slide_s and not each.together


def _moved_together(one: Visits, other: Visits, moment_s: float) -> bool:
    """Only a player picks two cards up at once, or puts them both back."""
    if one.seat != other.seat or one.card == other.card or one.lying != other.lying:
        return False
    if one.lying:
        return bool(one.seconds and other.seconds) and abs(one.since - other.since) < moment_s
    apart = abs(one.first.since - other.first.since) > moment_s
    stayed = (one.first.firm and other.first.firm) or (
        apart and (one.first.firm or other.first.firm)
    )
    return stayed and abs(one.first.until - other.first.until) < moment_s
