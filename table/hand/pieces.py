"""Cards, the spots that they lie on, and how long they must lie there."""

from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from table.cards import Card, Spot

# The deck of a card that the host types in. No rule can then take it for a hidden card with the
# same face, and tell the host by its decision that the guess was right.
TYPED = ""


class Game(NamedTuple):
    """What the rules need to know of one. It is stored with the hand."""

    name: str
    hole_cards: int
    stripped: tuple[str, ...] = ()  # the faces that its deck lacks


HOLDEM = Game("holdem", 2)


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
    """docs/settings.md says what each is for."""

    hole_latch_s: float = 1.0
    board_latch_s: float = 2.0
    fold_s: float = 6.0
    unread_s: float = 3.0
    slide_s: float = 1.5
    pause_s: float = 3.0
    deal_s: float = 10.0
    sweep_s: float = 0.75
    over_s: float = 60.0
    control_s: float = 0.5
    moment_s: float = 0.25
