"""A tidy dealer, who deals one card at a time when asked and uses decks A and B in turn."""

from collections.abc import Callable
from random import Random

import equity
from table.cards import BOARD, Card, Spot, seat_spots
from table.settings import Settings
from table.sim.decks import CARDS, DECKS, other_deck, uid_of
from table.sim.moves import Lift, Move, Place


class Dealer:
    """Watches every move, its own and anyone else's, and carries on from what has been dealt."""

    def __init__(self, settings: Callable[[], Settings], rng: Random) -> None:
        """`settings` is asked again for each hand, since the host may change the game."""
        self._settings, self._rng = settings, rng
        self._seats = [seat_spots(n + 1) for n in range(settings().table.seats)]
        self._dealt_for = settings().table.game
        self.deck = DECKS[0]
        self._dealt: dict[Card, Spot] = {}  # Each card first went there, since the last sweep.

    @property
    def game(self) -> equity.Game:
        return equity.GAMES[self._dealt_for if self._dealt else self._settings().table.game]

    def watch(self, move: Move) -> None:
        match move:
            case Place(spot, uid) if uid in CARDS:
                if not self._dealt:
                    self.deck, self._dealt_for = CARDS[uid].deck, self._settings().table.game
                self._dealt.setdefault(CARDS[uid], spot)
            case Lift(None, None):
                if self._dealt:
                    self.deck = other_deck(self.deck)
                self._dealt = {}

    def next_card(self) -> Move:
        """One more card or, after the river, the sweep."""
        spots = self._spots_to_deal()
        stub = [card for f in self.game.deck if (card := Card(self.deck, f)) not in self._dealt]
        return Place(spots[0], uid_of(self._rng.choice(stub))) if spots and stub else Lift(None)

    def _spots_to_deal(self) -> list[Spot]:
        used = list(self._dealt.values())
        board = [spot for spot in BOARD if spot not in used]
        if len(board) < len(BOARD):
            return board
        holes = [
            min(seat, key=used.count)
            for n in range(self.game.hole_cards)
            for seat in self._seats
            if sum(spot in seat for spot in used) <= n
        ]
        return holes + board
