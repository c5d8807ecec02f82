"""What the host has entered for a hand. A log opens with it, so a new field needs a default."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import reduce
from typing import Literal, NamedTuple, TypeAlias

from table.commands import Limit, Stakes
from table.events import Order

Chips: TypeAlias = tuple[tuple[int, int], ...]  # Seats are paired with chips, so that it hashes.


class Act(NamedTuple):
    at: float
    seat: int
    verb: Literal["fold", "check", "call", "bet"]
    to: int = 0  # A bet makes it this much for the street.


class Button(NamedTuple):
    seat: int = 0
    moving: bool = False  # It was here last hand, and goes to the next seat dealt in.

    def order(self, seats: Collection[int]) -> tuple[int, ...]:
        """The seats run clockwise to the button, which counts as behind an empty seat."""
        ring = sorted(seats, key=lambda seat: (seat <= self.seat, seat))
        return tuple(ring[1:] + ring[:1] if self.moving else ring)


class Terms(NamedTuple):
    """How a hand starts. There is no betting without blinds."""

    blinds: tuple[int, int] | None = None
    limit: Limit = "no-limit"
    button: Button = Button()
    stacks: Chips = ()


class Change(NamedTuple):
    verb: Stakes
    seat: int = 0
    chips: tuple[int, ...] = ()


@dataclass(frozen=True)
class Ledger:
    terms: Terms = field(default_factory=Terms)
    acts: tuple[Act, ...] = ()
    seats: tuple[int, ...] = ()  # The first act fixes these, so a stray card adds none.
    changes: tuple[Change, ...] = ()  # These came too late for this hand.
    secret: bool = False  # The stacks would tell who won a hand that may still be in play.
    lost_track: bool = False  # A hand was incomplete, and no stack has been set since.
    unentered: int = 0  # Nothing was entered for this many hands running.
    counted: Chips = ()  # Each of these stacks was last set after the hand with this number.
    early: Order | None = None  # This entry waits for the cards, or the next one, to bear it out.

    @property
    def latest_terms(self) -> Terms:
        return reduce(changed, self.changes, self.terms)


def chips(by_seat: Mapping[int, int]) -> Chips:
    return tuple(sorted(by_seat.items()))


def changed(terms: Terms, change: Change) -> Terms:
    verb, seat, amounts = change
    match verb:
        case "blinds":
            return terms._replace(blinds=(amounts[0], amounts[1]) if amounts else None)
        case "button":
            return terms._replace(button=Button(seat))
        case "stack" | "rebuy":
            stacks = dict(terms.stacks)
            stacks[seat] = max(0, amounts[0] + (stacks.get(seat, 0) if verb == "rebuy" else 0))
            return terms._replace(stacks=chips(stacks))
    return terms._replace(limit=verb)
