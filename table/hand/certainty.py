"""Which seats' cards are surely their own while the hand goes on, so that a phone may speak them.

A card that has fallen short is a neighbour's, and must never be told.
"""

from math import inf
from typing import NamedTuple

from table.cards import Card
from table.hand import hindsight, holes
from table.hand.felt import Felt
from table.hand.rests import STRAY_S
from table.hand.state import Hand, Seat
from table.settings import Timing

_EVERY_S, _FOR_S = 1.0, 30.0  # After the deal they are weighed this often, for this long.


class Certainty(NamedTuple):
    cards: tuple[Card, ...] = ()
    wake_at: float = inf

    def holds_for(self, cards: tuple[Card, ...]) -> bool:
        return bool(cards) and set(cards) <= set(self.cards)


def follow(old: Certainty, hand: Hand, seats: list[int], now: float, timing: Timing) -> Certainty:
    """Cards stay certain for as long as their seat holds them."""
    hands = [seat for seat in hand.seats if seat.number in seats and seat.latched]
    sure = [seat for seat in hands if old.holds_for(seat.kept)]
    hands = [seat for seat in hands if seat in sure or _has_its_own_draw(hand, seat, now)]
    waiting = [] if hand.is_swept else [seat for seat in hands if seat not in sure]
    if waiting and now < old.wake_at < inf:
        return Certainty(_cards(sure), old.wake_at)
    if waiting and _is_dealt(hand, now, timing):
        weighed = holes.for_the_record(hindsight.for_the_record(hand, now, timing, []), now)
        sure += (s for s in waiting if set(weighed.seats[s.number - 1].known) == set(s.kept))
    again = any(seat not in sure for seat in waiting) and now < hand.dealt_at + _FOR_S
    return Certainty(_cards(sure), now + _EVERY_S if again else inf)


def left_lying(hand: Hand, seat: Seat, felt: Felt) -> tuple[tuple[Card, ...], float]:
    """Gives the whole hand that lies on a bot's spots, if one does, and when it is surely its own.

    Nobody picks up a bot's cards. So however untidy the deal was, its own are those that stay.
    """
    rests = [rest for rest in felt.rests if rest.spot.seat == seat.number]
    cards = {rest.card for rest in rests}
    elsewhere = {rest.card for rest in felt.rests if rest.spot.seat != seat.number}
    elsewhere.update(card for other in hand.seats if other is not seat for card in other.kept)
    if len(cards) != seat.whole or cards & elsewhere or {c.deck for c in cards} != {hand.deck}:
        return (), inf
    return tuple(sorted(cards)), max(hand.dealt_at, *(rest.since for rest in rests)) + STRAY_S


def _cards(seats: list[Seat]) -> tuple[Card, ...]:
    return tuple(sorted(card for seat in seats for card in seat.kept))


def _is_dealt(hand: Hand, now: float, timing: Timing) -> bool:
    """While a seat is short, its card may be lying at another."""
    dealt = [seat for seat in hand.seats if seat.claims or seat.number in hand.regulars]
    whole = len(dealt) > 1 and all(seat.full for seat in dealt)
    return now >= hand.dealt_at + (timing.pause_s if whole else STRAY_S)


def _has_its_own_draw(hand: Hand, seat: Seat, now: float) -> bool:
    """While a seat is short of new cards, one of them may be lying at another."""
    if not (seat.discard and seat.drawn and hand.people):
        return True
    served = all(other.discard and other.discard.together for other in hand.live_seats)
    return seat.discard.together and (served or now >= seat.drawn[-1].since + STRAY_S)
