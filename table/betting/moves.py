"""What each seat did, and what a call costs."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple


class Move(NamedTuple):
    seat: int
    street: int  # It is 0 before the flop, and 3 on the river.
    verb: Literal["blind", "fold", "check", "call", "bet", "raise"]
    chips: int = 0
    to: int = 0  # The seat now has this much in on the street.
    implied: bool = False  # The others folded, so it must at least have called.
    at: float = 0.0  # It was entered then.


def put_in(moves: Iterable[Move]) -> Counter[int]:
    totals = Counter[int]()
    for move in moves:
        totals[move.seat] += move.chips
    return totals


def winnable(totals: Mapping[int, int], seat: int, call: int) -> int:
    """The pot that a call is for: no more from each seat than the caller will have put in."""
    return sum(min(total, totals.get(seat, 0) + call) for total in totals.values())


def price(call: int, pot: int) -> float:
    """The equity that a call needs. The pot includes the bet, but not the call."""
    return call / (pot + call) if call else 0.0


def told(move: Move) -> str:
    """What follows the player's name."""
    words = {
        "blind": f"posts {move.chips:,}",
        "call": f"calls {move.chips:,}",
        "bet": f"bets {move.to:,}",
        "raise": f"raises to {move.to:,}",
    }
    return words.get(move.verb, f"{move.verb}s")
