"""The hand, as a state machine with no I/O and no clock. `machine.step` is the way in."""

from table.hand.board import dealt_by
from table.hand.corrections import Done
from table.hand.expecting import next_spots
from table.hand.felt import Felt, Sight
from table.hand.machine import Order, State, Step, step
from table.hand.pieces import Game, Rest, Timing
from table.hand.replay import replay
from table.hand.state import Hand, Run, Seat, cards_of, faces_of

__all__ = [
    "Done",
    "Felt",
    "Game",
    "Hand",
    "Order",
    "Rest",
    "Run",
    "Seat",
    "Sight",
    "State",
    "Step",
    "Timing",
    "cards_of",
    "dealt_by",
    "faces_of",
    "next_spots",
    "replay",
    "step",
]
