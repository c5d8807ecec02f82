"""Each live seat's chances."""

from typing import NamedTuple

import equity
from table.hand import Hand


class Odds(NamedTuple):
    win: float
    tie: float
    equity: float
    leader: bool  # no seat has more equity
    winner: bool  # the hand is over, and the seat wins or shares the pot


def warm_up() -> None:
    """Compile the engine, or load it from its cache. That takes seconds."""
    equity.calculate(["AsKs", "QhQd"])


def of(hand: Hand, folded_cards_dead: bool) -> dict[int, Odds]:
    """By seat number. There are none while a live seat lacks a card, or has never had a rival."""
    live = hand.live_seats
    folded = [card.face for seat in hand.seats if not seat.live for card in seat.cards]
    if len(live) == 1 and folded:
        return {live[0].number: Odds(1.0, 0.0, 1.0, leader=True, winner=True)}
    if len(live) < 2 or not all(seat.full for seat in live):
        return {}

    result = equity.calculate(
        [[card.face for card in seat.cards] for seat in live],
        board=[card.face for card in hand.board],
        dead=folded if folded_cards_dead else "",
    )
    return {
        seat.number: Odds(
            round(wins / result.boards, 6),
            round(ties / result.boards, 6),
            round(share, 6),
            leader=share == max(result.equities),
            winner=len(hand.board) == 5 and share > 0,
        )
        for seat, wins, ties, share in zip(
            live, result.wins, result.ties, result.equities, strict=True
        )
    }
