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
    stacks: Chips = ()  # An unseated player's is under minus their id.


class Change(NamedTuple):
    # An award pays an earlier hand, and a swap follows a player's move.
    verb: Stakes | Literal["award", "swap"]
    seat: int = 0
    chips: tuple[int, ...] = ()
    staked: int | None = None  # A stack was counted in mid-hand, with this much in the pot.


@dataclass(frozen=True)
class Ledger:
    terms: Terms = field(default_factory=Terms)
    acts: tuple[Act, ...] = ()
    seats: tuple[int, ...] = ()  # The first act fixes these, so a stray card adds none.
    changes: tuple[Change, ...] = ()  # These came too late for this hand.
    secret: bool = False  # The stacks would tell who won a hand that may still be in play.
    doubtful: tuple[int, ...] = ()  # These seats played an incomplete hand, and are uncounted.
    unentered: int = 0  # Nothing was entered for this many hands running.
    counted: Chips = ()  # Each of these stacks was last set after the hand with this number.
    early: Order | None = None  # This entry waits for the cards, or the next one, to bear it out.
    last_blinds: tuple[int, int] | None = None  # They are offered again after a stop.

    @property
    def latest_terms(self) -> Terms:
        return after(self.terms, self.changes, {} if self.acts else None)


def after(terms: Terms, changes: Collection[Change], nets: Mapping[int, int] | None) -> Terms:
    """Gives the terms with a hand's wins and losses, and the changes that waited for it.

    A stack that was counted in mid-hand tells what the seat was dealt. `nets` is None if no bet
    was entered, and then the count stands as it is.
    """
    stacks = dict(terms.stacks)
    for _, seat, amounts, staked in changes:
        if staked is not None:
            stacks[seat] = amounts[0] + (0 if nets is None else staked)
    stacks = {seat: max(0, stack + (nets or {}).get(seat, 0)) for seat, stack in stacks.items()}
    later = (change for change in changes if change.staked is None)
    return reduce(changed, later, terms._replace(stacks=chips(stacks)))


def chips(by_seat: Mapping[int, int]) -> Chips:
    return tuple(sorted(by_seat.items()))


def changed(terms: Terms, change: Change) -> Terms:
    verb, seat, amounts, _ = change
    match verb:
        case "blinds":
            return terms._replace(blinds=(amounts[0], amounts[1]) if amounts else None)
        case "button":
            return terms._replace(button=Button(seat, moving=bool(amounts)))
        case "stack" | "rebuy" | "award":
            stacks = dict(terms.stacks)
            stacks[seat] = max(0, amounts[0] + (0 if verb == "stack" else stacks.get(seat, 0)))
            return terms._replace(stacks=chips(stacks))
        case "swap":
            stacks = {swapped(n, seat, amounts[0]): stack for n, stack in terms.stacks}
            return terms._replace(stacks=chips(stacks))
    return terms._replace(limit=verb)


def swapped(seat: int, one: int, other: int) -> int:
    return {one: other, other: one}.get(seat, seat)
