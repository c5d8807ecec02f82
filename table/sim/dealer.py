"""A tidy dealer, who deals one card at a time when asked and uses decks A and B in turn."""

from random import Random

import equity
from table.hand import BOARD, HOLE_CARDS, Card, Spot, seat_spots
from table.sim.decks import CARDS, DECKS, other_deck, uid_of
from table.sim.moves import Lift, Move, Place


class Dealer:
    """Watches every move, its own and anyone else's, and carries on from what has been dealt."""

    def __init__(self, seats: int, rng: Random) -> None:
        self._rng = rng
        self._seats = [seat_spots(n + 1) for n in range(seats)]
        self.deck = DECKS[0]
        self._dealt: dict[Card, Spot] = {}  # where each card first went, since the last sweep

    def watch(self, move: Move) -> None:
        match move:
            case Place(spot, uid) if uid in CARDS:
                if not self._dealt:
                    self.deck = CARDS[uid].deck
                self._dealt.setdefault(CARDS[uid], spot)
            case Lift(None, None):
                if self._dealt:
                    self.deck = other_deck(self.deck)
                self._dealt = {}

    def next_card(self) -> Move:
        """One more card or, after the river, the sweep."""
        spots = self._spots_to_deal()
        stub = [card for face in equity.DECK if (card := Card(self.deck, face)) not in self._dealt]
        return Place(spots[0], uid_of(self._rng.choice(stub))) if spots and stub else Lift(None)

    def _spots_to_deal(self) -> list[Spot]:
        used = list(self._dealt.values())
        board = [spot for spot in BOARD if spot not in used]
        if len(board) < len(BOARD):
            return board
        holes = [
            seat[n] if seat[n] not in used else seat[1 - n]
            for n in range(HOLE_CARDS)
            for seat in self._seats
            if sum(spot in seat for spot in used) <= n
        ]
        return holes + board
