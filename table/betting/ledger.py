"""What the host has entered. It is stored with the hand, so a new field needs a default."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import reduce
from typing import Literal, NamedTuple, TypeAlias

from table.commands import Limit, Stakes

Chips: TypeAlias = tuple[tuple[int, int], ...]  # seats and their chips, in a form that hashes


class Act(NamedTuple):
    at: float
    seat: int
    verb: Literal["fold", "check", "call", "bet"]
    to: int = 0  # what a bet makes it, for this street


class Button(NamedTuple):
    seat: int = 0
    moving: bool = False  # it had this seat in the last hand, and goes to the next that is dealt in

    def order(self, seats: Collection[int]) -> tuple[int, ...]:
        """Clockwise, ending with the button. One that is on an empty seat counts as behind it."""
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
    seats: tuple[int, ...] = ()  # dealt in at the first act. A stray card adds none after that
    all_in: tuple[int, ...] = ()  # the seats that have no more decisions to make
    changes: tuple[Change, ...] = ()  # those that came too late for this hand
    secret: bool = False  # the stacks would tell who won a hand that may still be in play
    lost_track: bool = False  # a hand's betting was incomplete, and no stack has been set since
    unentered: int = 0  # hands running for which nothing was entered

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
            stacks[seat] = amounts[0] + (stacks.get(seat, 0) if verb == "rebuy" else 0)
            return terms._replace(stacks=chips(stacks))
    return terms._replace(limit=verb)
