"""What the table has learnt of tonight's players. Old hands count for less and less."""

from functools import lru_cache
from math import inf
from typing import NamedTuple

from table.hand.state import Hand, Seat
from table.hand.stories import likelihoods as p

_WARY_HANDS = 30  # A hold or a burn is looked out for over this many hands.
_FADE = 0.98  # A hand counts this much after the next.
# What is usual counts as this much play, and so does the whole table's way for any one seat.
_USUAL_S, _USUAL_FOLDS = 100.0, 6.0


class Counts(NamedTuple):
    """What one seat has been seen to do."""

    peeks: float = 0.0
    holds: float = 0.0
    seconds: float = 0.0  # Its cards lay on its spots for this long.
    folds: float = 0.0
    misses: float = 0.0  # The muck reader did not hear this many of those.

    def adding(self, later: "Counts") -> "Counts":
        return Counts(*(round(old * _FADE + new, 2) for old, new in zip(self, later, strict=True)))


class Rates(NamedTuple):
    peeks: float  # These two are per second.
    holds: float
    misses: float  # This share of its folds miss the muck reader.

    def given(self, seen: Counts) -> "Rates":
        seconds = seen.seconds + _USUAL_S
        return Rates(
            (seen.peeks + self.peeks * _USUAL_S) / seconds,
            (seen.holds / p.HOLD_SEEN + self.holds * _USUAL_S) / seconds,
            (seen.misses + self.misses * _USUAL_FOLDS) / (seen.folds + _USUAL_FOLDS),
        )


class Habits(NamedTuple):
    seats: tuple[Counts, ...] = ()  # It is empty until a hand has been played.
    holds: int = 0  # For this many more hands, cards that are off their spots may well be held,
    burns: int = 0  # and for this many, a card that lands on the board may well be a burn.
    people: bool = False  # The cards are handled by people, and not by a tidy script.
    first_seat: int = 0  # The last deal began here.

    def of(self, people: bool) -> "Habits":
        """People are taken to hold their cards and to rest burns, until they show otherwise."""
        hands = _WARY_HANDS if people else 0
        return self._replace(people=people, holds=hands, burns=hands)

    def after_a_hold(self) -> "Habits":
        return self._replace(people=True, holds=_WARY_HANDS)

    def knowing(self, seat: int, counts: tuple[float, ...], seats: int) -> "Habits":
        known = self.seats or (Counts(),) * seats
        return self._replace(seats=(*known[: seat - 1], Counts(*counts), *known[seat:]))

    def after_a_hand(self, ended: Hand) -> "Habits":
        before = self.seats or (Counts(),) * len(ended.seats)
        seats = (
            old.adding(_learnt_from(ended, seat))
            for old, seat in zip(before, ended.seats, strict=True)
        )
        burns = max(0, self.burns - 1) if ended.cards.issuperset(ended.strays) else _WARY_HANDS
        return Habits(tuple(seats), max(0, self.holds - 1), burns, self.people, ended.first_seat)


@lru_cache(maxsize=32)
def rates_of(habits: Habits, seat: int) -> Rates:
    usual = p.PEEK_RATE, p.HOLD_RATE, p.FOLD_MISSES
    rates = Rates(*(rate if habits.holds else rate * p.TIDY for rate in usual))
    if not habits.seats:
        return rates
    table = Counts(*map(sum, zip(*habits.seats, strict=True)))
    learnt = rates.given(table).given(habits.seats[seat - 1])
    return Rates(*(max(rate, most * p.TIDY / 2) for rate, most in zip(learnt, usual, strict=True)))


def has_held(seat: Seat) -> int:
    return sum(lift.whole and lift.down - lift.up > p.LONGEST_PEEK_S for lift in seat.lifts)


def looks(hand: Hand, seat: Seat) -> Counts:
    """How often the seat has picked its cards up in this hand, so far."""
    seconds = max(0, (seat.gone_at or hand.swept_at or 0) - hand.dealt_at)
    seconds -= sum(max(0, lift.down - max(lift.up, hand.dealt_at)) for lift in seat.lifts)
    seconds = max(0, seconds) + p.FIRST_LOOK_S * (p.FIRST_LOOK - 1)
    holds = has_held(seat)
    return Counts(len(seat.lifts) - holds, holds, seconds)


def _learnt_from(ended: Hand, seat: Seat) -> Counts:
    if not seat.claims:
        return Counts()
    # Cards that are gathered with the board tell nothing of how their player folds.
    folded = seat.folded and seat.full and (seat.gone_at or inf) < (ended.swept_at or inf)
    missed = folded and (seat.mucked_at or inf) >= (ended.swept_at or inf)
    return looks(ended, seat)._replace(folds=folded, misses=missed)
