"""What the table has learnt of tonight's players. Old hands count for less and less."""

from typing import NamedTuple

from table.hand.stories import likelihoods as p

_WARY_HANDS = 30  # A hold or a burn is looked out for over this many hands.
_FADE = 0.98  # A hand counts this much after the next.
# What is usual counts as this much play, and so does the whole table's way for any one seat.
_USUAL_S, _USUAL_FOLDS = 200.0, 6.0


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

    def rates(self, seat: int) -> Rates:
        usual = p.PEEK_RATE, p.HOLD_RATE, p.FOLD_MISSES
        rates = Rates(*(rate if self.holds else rate * p.TIDY for rate in usual))
        if not self.seats:
            return rates
        table = Counts(*map(sum, zip(*self.seats, strict=True)))
        learnt = rates.given(table).given(self.seats[seat - 1])
        return Rates(
            *(max(rate, most * p.TIDY / 2) for rate, most in zip(learnt, usual, strict=True))
        )

    def of(self, people: bool) -> "Habits":
        """People are taken to hold their cards and to rest burns, until they show otherwise."""
        hands = _WARY_HANDS if people else 0
        return self._replace(people=people, holds=hands, burns=hands)

    def after_a_hold(self) -> "Habits":
        return self._replace(people=True, holds=_WARY_HANDS)

    def knowing(self, seat: int, counts: tuple[float, ...], seats: int) -> "Habits":
        known = self.seats or (Counts(),) * seats
        return self._replace(seats=(*known[: seat - 1], Counts(*counts), *known[seat:]))

    def after_a_hand(self, counts: list[Counts], strays: bool, first_seat: int) -> "Habits":
        before = self.seats or (Counts(),) * len(counts)
        seats = tuple(old.adding(new) for old, new in zip(before, counts, strict=True))
        burns = _WARY_HANDS if strays else max(0, self.burns - 1)
        return Habits(seats, max(0, self.holds - 1), burns, self.people, first_seat)
