"""The chance that each seat was dealt each card, over all the ways to share the cards out.

A way is as likely as the odds of each card at its seat, of the cards that moved together being one
hand, and of each seat having that many.
"""

from collections import Counter
from math import inf
from typing import NamedTuple

from table.cards import Card
from table.hand.hindsight import card_odds
from table.hand.hindsight.card_odds import NOBODY, Bonds, Odds
from table.hand.hindsight.stays import Paths
from table.hand.state import Hand, Seat
from table.settings import Timing

# A seat is dealt in this often if it played the hand before, if it did not, and if nobody knows.
_PLAYS_ON, _SITS_DOWN, _UNKNOWN = 0.95, 0.1, 0.5
_UNHEARD, _ALSO_UNHEARD = 0.03, 0.3  # One of its cards is never heard, and nor is the next.

_KEPT, _NEGLIGIBLE = 100, 1e-7  # So many ways are followed, if they have this share of the best.


class Chances(NamedTuple):
    cards: dict[Card, Odds]
    seats: dict[int, float]  # Each was dealt in.
    bonds: Bonds


class _Way(NamedTuple):
    chance: float
    owners: tuple[int, ...]  # There is one for each card so far.


def weigh(hand: Hand, paths: Paths, timing: Timing) -> Chances:
    paths = {card: path for card, path in paths.items() if card not in hand.latched_cards}
    odds = {card: card_odds.of(hand, path, timing) for card, path in paths.items()}
    bonds = card_odds.bonds(hand, paths, timing)
    expected = {seat.number: _expected(hand, seat) for seat in hand.seats}
    counts = {seat: _count_odds(each, hand.game.hole_cards) for seat, each in expected.items()}
    cards, ways = _plainest_first(paths, odds, bonds), [_Way(1.0, ())]
    for n, card in enumerate(cards):
        mates = {m: bonds[card][mate] for m, mate in enumerate(cards[:n]) if mate in bonds[card]}
        ways = [new for way in ways for new in _with_a_card(way, odds[card], mates, counts)]
        # A way that looks poor may be made good by the rest of the same hand.
        mate_follows = any(mate in bonds[card] for mate in cards[n + 1 : n + 2])
        ways = _likeliest(ways, _KEPT * (10 if mate_follows else 1))

    chances = Chances({card: dict.fromkeys(odds[card], 0.0) for card in cards}, {}, bonds)
    for seat, count in counts.items():
        no_cards = sum(way.chance for way in ways if seat not in way.owners)
        chances.seats[seat] = 1 - no_cards * (1 - expected[seat]) / count[0]
    for way in ways:
        for card, owner in zip(cards, way.owners, strict=True):
            chances.cards[card][owner] += way.chance
    return chances


def is_vouched_for(hand: Hand, seat: Seat) -> bool:
    """The host has treated it as dealt in, or the room has been shown its cards."""
    betting = bool(hand.entered.acted_at) and hand.is_dealt(seat)
    return betting or seat.ruled_at > -inf or bool(hand.face_up(seat))


def _expected(hand: Hand, seat: Seat) -> float:
    if is_vouched_for(hand, seat):
        return 1.0
    if not hand.regulars:
        return _UNKNOWN
    return _PLAYS_ON if seat.number in hand.regulars else _SITS_DOWN


def _count_odds(dealt_in: float, size: int) -> list[float]:
    """How usual it is to hear of none of a seat's cards, of one, and so on."""
    none, *some = (dealt_in * _UNHEARD * _ALSO_UNHEARD ** (size - 1 - n) for n in range(size))
    return [none + 1 - dealt_in, *some, dealt_in]


def _plainest_first(paths: Paths, odds: dict[Card, Odds], bonds: Bonds) -> list[Card]:
    """These fill the seats and leave the rest few ways to go. Each brings its closest mates."""

    def doubt(card: Card) -> tuple[object, ...]:
        second = sorted(odds[card].values())[-2]
        undealt = odds[card][NOBODY] == 1
        moves = [(s.rest.since, s.rest.spot, s.rest.until) for s in paths[card]]
        return undealt, -second if undealt else second, moves

    def closest(card: Card) -> list[Card]:
        return [mate for mate, bond in bonds[card].items() if bond == max(bonds[card].values())]

    doubts = {card: doubt(card) for card in paths}
    return sorted(paths, key=lambda c: (min(doubts[each] for each in (c, *closest(c))), doubts[c]))


def _with_a_card(
    way: _Way, odds: Odds, mates: dict[int, float], counts: dict[int, list[float]]
) -> list[_Way]:
    """`mates` has the card's bond with each earlier one, by its place in the way."""
    ways, held = [_Way(way.chance * odds[NOBODY], (*way.owners, NOBODY))], Counter(way.owners)
    for seat, count in counts.items():
        if (has := held[seat]) + 1 < len(count):
            bond = max((bond for n, bond in mates.items() if way.owners[n] == seat), default=1)
            fits = odds[seat] * bond * count[has + 1] / count[has]
            ways.append(_Way(way.chance * fits, (*way.owners, seat)))
    return ways


def _likeliest(ways: list[_Way], kept: int) -> list[_Way]:
    """Equal ways stay or go together, since to choose among them would go by the cards' faces."""
    chances = sorted((way.chance for way in ways), reverse=True)
    least = chances[0] * _NEGLIGIBLE
    if len(chances) > kept:
        least = max(least, min(chances[kept] * 1.001, chances[0] * 0.999))
    total = sum(chance for chance in chances if chance >= least)
    return [_Way(way.chance / total, way.owners) for way in ways if way.chance >= least]
