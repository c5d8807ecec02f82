"""How good a seat's claim on a card is, by the card's visits there."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from table.cards import Card
from table.hand.rests import AT_ONCE_S, STRAY_S
from table.hand.state import Hand
from table.hand.visits import Visits

# A claim is as strong as the seconds that the card has lain there, up to a limit, plus these.
_MOST_S, _DEALT, _STAYED, _NOT_ALONE, _TOGETHER, _PUSHED_ON = 20.0, 4.0, 8.0, 20.0, 15.0, 20.0


def strength(hand: Hand, each: Visits, now: float) -> float:
    total = min(each.lain_s(now), _MOST_S) + _TOGETHER * min(each.together, 3)
    total += _DEALT * (each.first.since <= hand.dealt_at) + _STAYED * each.first.firm
    # A card that fell on the wrong seat is pushed on to join the rest of its hand.
    seat, card = each.seat, each.card
    if any(v.seat == seat and v.card != card for v in hand.visits):
        before = (v for v in hand.visits if v.first.until <= each.first.since and v.card == card)
        pushed_on = each.first.firm and any(v.seat != seat and not v.together for v in before)
        total += _NOT_ALONE + _PUSHED_ON * pushed_on
    return total


def stays(hand: Hand, each: Visits) -> bool:
    return hand.keeps(each.first) or each.together > 0


def strays(hand: Hand) -> list[Visits]:
    """These cards only visited: a burn, the stub, or the deck as it is shuffled."""
    found, size = list[Visits](), hand.game.hole_cards
    by_seat, seats_of = defaultdict[int, list[Visits]](list), Counter[Card]()
    for each in hand.visits:
        if each.lying or stays(hand, each):
            by_seat[each.seat].append(each)
            seats_of[each.card] += 1
        else:
            found.append(each)
    for here in by_seat.values():
        if len(here) == 1 and not here[0].lying and _was_an_afterthought(hand, here[0]):
            found += here
        if hand.people and len(here := [each for each in here if seats_of[each.card] == 1]) > size:
            packet = [each for each in here if came_at_once(each, here)]
            singles = [each for each in here if each not in packet]
            if len(singles) >= size:
                found += packet
            elif any(each.first.firm for each in singles):
                found += [each for each in packet if not each.saw_a_street]
    return found


def is_proven(each: Visits, now: float) -> bool:
    return each.together > 0 or each.lain_s(now) > STRAY_S


def came_at_once(each: Visits, others: Iterable[Visits]) -> bool:
    """Whether another came with it: the rest of a hand that fell short, or of the stub."""
    return any(
        (v.seat, v.card == each.card) == (each.seat, False)
        and abs(v.first.since - each.first.since) < AT_ONCE_S
        for v in others
    )


def _was_an_afterthought(hand: Hand, each: Visits) -> bool:
    """One card that reaches an empty seat after the deal, and leaves it, was a burn."""
    if each.first.since > hand.dealt_at:
        near = sum(seat.dealt_in for seat in hand.seats) < 3  # A hand takes two.
        return (
            hand.people and each.lain_s(each.first.until) < STRAY_S and not (each.seconds or near)
        )
    last = each.first.since == hand.dealt_at and any(seat.full for seat in hand.seats)
    return last and not each.first.firm and bool(hand.board)
