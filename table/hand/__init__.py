"""The hand, as a state machine with no I/O and no clock. `machine.step` is the way in."""

from table.hand.expecting import next_spots
from table.hand.felt import Sight
from table.hand.machine import State, step
from table.hand.pieces import BOARD, CONTROLS, HOLE_CARDS, MUCK, Card, Spot, Timing, seat_spots
from table.hand.state import Hand, Seat

__all__ = [
    "BOARD",
    "CONTROLS",
    "HOLE_CARDS",
    "MUCK",
    "Card",
    "Hand",
    "Seat",
    "Sight",
    "Spot",
    "State",
    "Timing",
    "next_spots",
    "seat_spots",
    "step",
]
