"""Cards only: who holds what, who is in, and the board. `machine.step` is the way in."""

from table.hand.board import dealt_by
from table.hand.machine import AllIn, Tracker, Undo, step
from table.hand.next_spots import next_spots
from table.hand.state import Hand, Seat, cards_of

__all__ = ["AllIn", "Hand", "Seat", "Tracker", "Undo", "cards_of", "dealt_by", "next_spots", "step"]
