"""One hand between bots, by the table's own betting rules."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import equity
from table.betting import forced, pots
from table.betting.moves import Move
from table.betting.street import Street, Turn
from table.betting.terms import Terms
from table.bots import Action
from table.cards import BOARD_SIZES, Faces
from table.events import Act

Decide = Callable[[Turn, int, Faces, tuple[Move, ...]], Action]  # It gets the street and its board.


class Hand(NamedTuple):
    terms: Terms
    holes: Mapping[int, Faces]  # They run from the button's left to the button.
    board: Faces  # It has all five cards, whether or not they were dealt.
    moves: tuple[Move, ...]

    @property
    def live(self) -> list[int]:
        out = {move.seat for move in self.moves if move.verb == "fold"}
        return [seat for seat in self.holes if seat not in out]


def play(terms: Terms, holes: Mapping[int, Faces], board: Faces, decide: Decide) -> Hand:
    """`decide` must give a legal action."""
    at = terms.button.positions(holes)
    moves, left = forced.posts(terms, at), len(holes)
    for number, size in enumerate(BOARD_SIZES):
        street = Street(terms, at, moves, number, len(BOARD_SIZES))
        while turn := street.turn():
            verb, to, _ = decide(turn, number, board[:size], tuple(moves))
            street.make(Act(0, turn.seat, verb, to), turn)
            left -= verb == "fold"
        if left < 2:
            break
    return Hand(terms, holes, board, tuple(moves))


def nets(hand: Hand) -> dict[int, float]:
    """Each pot is shared by exact equity as the betting closed, so no later card is luck."""
    staked, live = pots.staked(hand.moves, closed=True), hand.live
    won = {seat: float(-staked[seat]) for seat in hand.holes}
    board = hand.board[: BOARD_SIZES[hand.moves[-1].street]]
    for pot in pots.of(dict(hand.terms.stacks), hand.moves, closed=True):
        seats = [seat for seat in live if seat in pot.seats]
        shares: tuple[float, ...] = (1.0,)
        if seats[1:]:
            dead = [face for n, faces in hand.holes.items() if n not in seats for face in faces]
            shares = equity.calculate([hand.holes[n] for n in seats], board, dead).equities
        for seat, share in zip(seats, shares, strict=True):
            won[seat] += pot.chips * share
    return won
