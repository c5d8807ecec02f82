"""A run of deals, each played once for every place of the button.

The bots remember each other for one sitting. So sittings can be played on any number of cores, in
any order, with the same result.
"""

from collections import Counter
from hashlib import sha256
from random import Random
from typing import NamedTuple

import equity
from table.arena import hand
from table.arena.hand import Hand
from table.betting.moves import Move
from table.betting.positions import Button, clockwise
from table.betting.street import Turn
from table.betting.terms import Terms
from table.bots import Action, Situation, roster, tendencies
from table.bots.asking import SILENT, ask, passing
from table.bots.tendencies import Tendencies
from table.cards import Faces
from table.commands import Limit

BLINDS, STACK = (1, 2), 200
_MOST_SILENCES = 3  # Each costs five seconds, so such a bot sits out the rest.


class Match(NamedTuple):
    bots: tuple[str, ...]  # They sit in this order, from seat 1.
    deals: int
    seed: int
    limit: Limit
    keeps_hands: bool = False


class Sitting:
    def __init__(self, match: Match) -> None:
        self._match, self._seats = match, range(1, len(match.bots) + 1)
        self._bots = dict(zip(self._seats, map(roster.named_or_written, match.bots), strict=True))
        self._names = {seat: f"Seat {seat}" for seat in self._seats}
        self._tendencies = dict.fromkeys(self._seats, Tendencies())
        self._id = sha256(f"match {match.seed}".encode()).hexdigest()[:16]
        self._silences = Counter[int]()
        self.faults = Counter[tuple[int, str]]()  # They go by the seat and what was wrong.

    def deal(self, number: int) -> list[Hand]:
        """The button moves on, and the cards with it. So each bot gets each place's cards."""
        count = len(self._seats)
        cards = tuple(Random(f"{self._match.seed} {number}").sample(equity.DECK, 2 * count + 5))
        hands = [self._hand(number * count + button, button, cards) for button in self._seats]
        for each in hands:  # Any sooner, a bot would learn something of this deal's cards.
            self._tendencies = tendencies.after(self._tendencies, each.moves, BLINDS[1])
        return hands

    def _hand(self, number: int, button: int, cards: Faces) -> Hand:
        order, limit = clockwise(self._seats, button), self._match.limit
        holes = {seat: cards[2 * n : 2 * n + 2] for n, seat in enumerate(order)}
        stacks = dict.fromkeys(order, STACK)
        known = BLINDS, limit, self._names, self._tendencies, self._id, number

        def decide(turn: Turn, street: int, board: Faces, moves: tuple[Move, ...]) -> Action:
            seat, call, least, most = turn[:4]
            return self._ask(
                Situation(
                    holes[seat], board, seat, stacks, moves, street, call, least, most, *known
                )
            )

        terms = Terms(BLINDS, limit, Button(button), tuple(sorted(stacks.items())))
        return hand.play(terms, holes, cards[-5:], decide)

    def _ask(self, now: Situation) -> Action:
        if self._silences[now.seat] >= _MOST_SILENCES:
            action, fault = passing(now, f"was not asked, after {_MOST_SILENCES} silences running")
        else:
            action, fault = ask(self._bots[now.seat], now)
            self._silences[now.seat] = self._silences[now.seat] + 1 if fault == SILENT else 0
        if fault:
            self.faults[now.seat, fault] += 1
        return action
