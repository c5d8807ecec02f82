"""What can be done to a simulated table."""

from dataclasses import dataclass
from typing import TypeAlias

from hwsim import BusFault, Fault
from table.cards import Spot

# Tags that are not stickers. A phone shows the readers a new id each time.
BANK_CARD, PHONE = bytes.fromhex("5F3AC271"), bytes.fromhex("08000000")


@dataclass(frozen=True)
class Place:
    spot: Spot
    uid: bytes
    echo: bool = False  # It stays where it lies, and is heard here too.


@dataclass(frozen=True)
class Lift:
    spot: Spot | None  # None lifts everything.
    uid: bytes | None = None  # If given, only this tag is lifted.


@dataclass(frozen=True)
class Break:
    spot: Spot | None  # None breaks every reader.
    fault: Fault
    neighbour: Spot | None = None


@dataclass(frozen=True)
class BreakBus:
    fault: BusFault
    lines: tuple[int, ...] = ()


@dataclass(frozen=True)
class Mend:
    spot: Spot | None  # None mends every reader, and the bus.


Move: TypeAlias = Place | Lift | Break | BreakBus | Mend


def standing(before: list[Move], move: Move) -> list[Move]:
    """The moves still in force after this one, which would lay a new table out the same way."""

    def undone(old: Move) -> bool:
        match old, move:
            case Place(spot, lying), Place(at, uid, echo):
                return lying == uid and (spot == at or not echo)
            case Place(spot, lying), Lift(at, bytes(uid)):
                return (spot, lying) == (at, uid)
            case (Place(spot), Lift(at)) | (Break(spot) | Mend(spot), Mend(at)):
                return at in (None, spot)
        return old == move or (move == Mend(None) and isinstance(old, BreakBus))

    kept = [old for old in before if not undone(old)]
    return kept if isinstance(move, Lift) else [*kept, move]
