"""A tidy dealer, who deals one card at a time when asked and uses decks A and B in turn."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from equity import GAMES, Game
from table.cards import BOARD, FLOP_SIZE, Card, Spot, faces, seat_spots, street_of
from table.hand.games import most_players
from table.settings import Settings
from table.sim.decks import CARDS, DECKS, other_deck, uid_of
from table.sim.moves import Lift, Move, Place
from table.sim.sloppy import strategy

Coming: TypeAlias = Callable[[], tuple[Game, int]]  # It gives the next hand's game and boards.

_STREETS = BOARD[:FLOP_SIZE], *((spot,) for spot in BOARD[FLOP_SIZE:])


class Dealer:
    """Watches every move, its own and anyone else's, and carries on from what has been dealt."""

    def __init__(
        self, settings: Callable[[], Settings], rng: Random, coming: Coming | None = None
    ) -> None:
        """It asks again for each hand, since the host may change the game."""
        self._coming = coming or (lambda: (GAMES[settings().table.game], 1))
        self._seats = [seat_spots(n + 1) for n in range(settings().table.seats)]
        self._dealt_for, self._rng = self._coming(), rng
        self.deck, self.sitting_out = DECKS[0], frozenset[int]()
        self._dealt: dict[Card, Spot] = {}  # Each card first went there, since the last sweep.
        self._lying: dict[Card, Spot] = {}
        self._draws: list[Move] | None = None  # These are left of the draw, once it has begun.

    @property
    def game(self) -> Game:
        return self._called[0]

    @property
    def boards(self) -> int:
        return self._called[1]

    @property
    def is_pitching(self) -> bool:
        return bool(self._spots_to_deal()[0])

    @property
    def street(self) -> int:
        """The cards are out for this round of betting."""
        if self.game.draws:
            return int(self._draws == [])
        return street_of(sum(spot in BOARD for spot in self._dealt.values()) // self.boards)

    @property
    def occupied(self) -> set[Spot]:
        return set(self._lying.values())

    @property
    def _called(self) -> tuple[Game, int]:
        return self._dealt_for if self._dealt else self._coming()

    def watch(self, move: Move) -> None:
        match move:
            case Place(spot, uid) if uid in CARDS:
                self._lying[CARDS[uid]] = spot
                if not self._dealt:
                    self.deck, self._dealt_for = CARDS[uid].deck, self._coming()
                self._dealt.setdefault(CARDS[uid], spot)
            case Lift(None, None):
                if self._dealt:
                    self.deck = other_deck(self.deck)
                self._dealt, self._lying, self._draws = {}, {}, None
            case Lift(spot, uid):
                lying = self._lying.items()
                self._lying = {c: s for c, s in lying if (uid_of(c) != uid if uid else s != spot)}
        if self._draws and move == self._draws[0]:
            self._draws.pop(0)

    def next_card(self) -> Move:
        """One more card, dealt or discarded. After the last, it is the sweep."""
        stub = [card for f in self.game.deck if (card := Card(self.deck, f)) not in self._dealt]
        holes, board = self._spots_to_deal()
        if not holes and (discard := self._discard(stub)):
            return discard
        spots = holes + board
        return Place(spots[0], uid_of(self._rng.choice(stub))) if spots and stub else Lift(None)

    def _spots_to_deal(self) -> tuple[list[Spot], list[Spot]]:
        """Gives the seats' and the board's. Whoever the deck has no cards for is left out."""
        used, game = list(self._dealt.values()), self.game
        board = [
            spot
            for street in (_STREETS if game.board_cards else ())
            for n in range(self.boards)
            for spot in street
            if used.count(spot) <= n
        ]
        playing = [seat for seat in self._seats if seat[0].seat not in self.sitting_out]
        holes = [
            min(seat, key=used.count)
            for n in range(game.hole_cards)
            for seat in playing[: most_players(game, self.boards)]
            if sum(spot in seat for spot in used) <= n
        ]
        return [] if set(used) & set(BOARD) else holes, board

    def _discard(self, stub: list[Card]) -> Move | None:
        game = self.game
        if game.draws:
            if self._draws is None:
                self._draws = self._the_draw(self._rng.sample(stub, len(stub)))
            return next(iter(self._draws), None)
        board = [card for card, spot in self._dealt.items() if spot in BOARD]
        after = game.discards_after
        if after is None or len(board) < self.boards * [*game.streets][after]:
            return None
        for cards in self._whole_hands():
            face = strategy.worst(faces(cards), faces(board[: after * FLOP_SIZE]), game, self._rng)
            return Lift(None, uid_of(Card(self.deck, face)))
        return None

    def _the_draw(self, stub: list[Card]) -> list[Move]:
        """A player stands pat if the stub is too short."""
        moves: list[Move] = []
        for cards in self._whole_hands():
            kept = strategy.worth_keeping(faces(cards), self.game, self._rng)
            if len(thrown := [card for card in cards if card.face not in kept]) <= len(stub):
                moves += [Lift(None, uid_of(card)) for card in thrown]
                moves += [Place(self._lying[card], uid_of(stub.pop())) for card in thrown]
        return moves

    def _whole_hands(self) -> list[list[Card]]:
        """These lie on their spots just as they were dealt."""
        hands = []
        for seat in self._seats:
            dealt = [card for card, spot in self._dealt.items() if spot in seat]
            if len(dealt) == self.game.hole_cards and all(
                self._lying.get(c) in seat for c in dealt
            ):
                hands.append(dealt)
        return hands
