"""Cards, the spots that they lie on, and how long they must lie there."""

from dataclasses import dataclass
from math import inf
from typing import NamedTuple

HOLE_CARDS = 2
CONTROLS = ("reveal", "misdeal", "next")  # the commands that a control card can give
SWEEP_S = 0.25  # within which every reader has told what it heard at one moment


class Card(NamedTuple):
    deck: str
    face: str  # such as "As"


class Spot(NamedTuple):
    name: str
    seat: int | None = None


BOARD = tuple(Spot(f"board{n}") for n in range(1, 6))
MUCK = Spot("muck")


def seat_spots(seat: int) -> tuple[Spot, Spot]:
    return Spot(f"seat{seat}a", seat), Spot(f"seat{seat}b", seat)


class Rest(NamedTuple):
    """One stay of one card on one spot."""

    since: float
    spot: Spot
    card: Card
    until: float = inf  # when it was first missed
    firm: bool = False  # it has lain long enough to latch
    stale: bool = False  # it is left over from an earlier hand
    echo: bool = False  # the card has settled on a neighbouring spot, and is only overheard here


@dataclass(frozen=True)
class Timing:
    hole_latch_s: float = 1.0  # a card that lay on a seat for less may only have been passing
    board_latch_s: float = 2.0  # and one that lay on the board for less may have been a burn
    fold_s: float = 6.0  # away from the seat for this long is a fold, where there is no muck reader
    deal_s: float = 10.0  # cards picked up longer ago than this were not the next hand's
