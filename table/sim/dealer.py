"""The demo's dealer, who deals one card at a time and uses decks A and B in turn."""

from random import Random
from typing import NamedTuple

import equity
from table.hand import BOARD, MUCK, Card, Spot, seat_spots
from table.settings import Settings
from table.sim.decks import CARDS, DECKS, uid_of
from table.sim.moves import Lift, Move, Place

_CARD_S, _STREET_S, _SHOWDOWN_S, _SHUFFLE_S = 0.4, 4.0, 6.0, 1.5
_FOLD_CHANCE = 0.25  # for one seat, before each street
_STREET_STARTS = (BOARD[0], BOARD[3], BOARD[4])


class Turn(NamedTuple):
    moves: list[Move]
    pause_s: float  # how long to look at the result


class Dealer:
    """Watches every move, its own and anyone else's, and carries on from what has been dealt."""

    def __init__(self, settings: Settings, rng: Random) -> None:
        self._settings = settings
        self._rng = rng
        self._seats = [seat_spots(n + 1) for n in range(settings.table.seats)]
        self._deck = DECKS[0]
        self._dealt: dict[Card, Spot] = {}  # where each card first went, since the last sweep
        self._lifted: set[Spot] = set()

    def watch(self, move: Move) -> None:
        match move:
            case Place(spot, uid) if uid in CARDS:
                if not self._dealt:
                    self._deck = CARDS[uid].deck
                self._dealt.setdefault(CARDS[uid], spot)
                self._lifted.discard(spot)
            case Lift(None):
                if self._dealt:
                    self._deck = DECKS[1 - DECKS.index(self._deck)]
                self._dealt, self._lifted = {}, set()
            case Lift(spot) if spot:
                self._lifted.add(spot)

    def next_card(self) -> Turn:
        """One more card or, after the river, the sweep."""
        spots = self._spots_to_deal()
        stub = [card for face in equity.DECK if (card := Card(self._deck, face)) not in self._dealt]
        if not spots or not stub:
            return Turn([Lift(None)], _SHUFFLE_S)
        ends_street = len(spots) > 1 and spots[1] in _STREET_STARTS
        pause_s = _SHOWDOWN_S if len(spots) == 1 else _STREET_S if ends_street else _CARD_S
        return Turn([Place(spots[0], uid_of(self._rng.choice(stub)))], pause_s)

    def play(self) -> Turn:
        """The next card, unless a seat folds first. Two always stay, to have odds to show."""
        spots = self._spots_to_deal()
        playing = [s for s in self._seats if self._cards_of(s) and self._lifted.isdisjoint(s)]
        betting = bool(spots) and spots[0] in _STREET_STARTS
        if not betting or len(playing) <= 2 or self._rng.random() >= _FOLD_CHANCE:
            return self.next_card()
        seat = self._rng.choice(playing)
        moves: list[Move] = [Lift(spot) for spot in seat]
        if self._settings.table.muck:
            return Turn([*moves, Place(MUCK, uid_of(self._cards_of(seat)[0]))], _STREET_S)
        return Turn(moves, self._settings.timing.fold_s + _STREET_S / 2)

    def _cards_of(self, seat: tuple[Spot, Spot]) -> list[Card]:
        return [card for card, spot in self._dealt.items() if spot in seat]

    def _spots_to_deal(self) -> list[Spot]:
        used = set(self._dealt.values())
        board = [spot for spot in BOARD if spot not in used]
        if len(board) < len(BOARD):
            return board
        holes = [
            seat[n] if seat[n] not in used else seat[1 - n]
            for n in (0, 1)
            for seat in self._seats
            if len(self._cards_of(seat)) <= n
        ]
        return holes + board
