"""Each live seat's chances."""

import logging
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple, TypeAlias

import equity
from table.cards import BOARD, Card
from table.hand import Hand, Seat

log = logging.getLogger(__name__)

Known: TypeAlias = Callable[[Seat], tuple[Card, ...]]  # the cards of a seat that a viewer knows

# This runs on the server's loop. Any two unknown cards are still exact, and more may be sampled.
_WORK = 120_000
# With an unknown card, a count takes long enough that it should not be made twice.
_calculate = lru_cache(maxsize=64)(partial(equity.calculate, work=_WORK))


class Odds(NamedTuple):
    win: float
    tie: float
    equity: float
    leader: bool  # no seat has more equity
    winner: bool  # the hand is over, and the seat wins or shares the pot


def warm_up() -> None:
    """Compile the engine or load it, and build its tables, so that no hand waits for that."""
    for game in equity.GAMES:
        equity.calculate(["random"] * 3, game=game, work=1000)
    equity.best_hand("AsKs", "2c9sTs")


def of(
    hand: Hand, known: Known, board: tuple[Card, ...], dead: Iterable[Card]
) -> tuple[dict[int, Odds], bool]:
    """By seat number, and whether they are exact.

    There are none while a live seat waits for a card, or has never had a rival.
    """
    live = hand.live_seats
    if hand.decided_at is not None:
        return {live[0].number: Odds(1.0, 0.0, 1.0, leader=True, winner=True)}, True
    if len(live) < 2 or not all(seat.full or seat.unread or seat.typed for seat in live):
        return {}, True

    holes = tuple((spell(known(seat)) + "??" * seat.size)[: 2 * seat.size] for seat in live)
    try:
        result = _calculate(holes, spell(board), spell(dead), hand.game.name)
    except ValueError:
        # The hand is stored, so a crash would come back at each start. The message names a card.
        log.error("hand %d has no odds: its cards contradict each other", hand.number)
        return {}, True
    chances = {}
    for n, seat in enumerate(live):
        wins, ties, share = result.wins[n], result.ties[n], result.equities[n]
        certain = len(board) == len(BOARD) and result.exact and result.boards in (wins, ties)
        chances[seat.number] = Odds(
            round(wins / result.boards, 6),
            round(ties / result.boards, 6),
            round(share, 6),
            leader=share == max(result.equities),
            winner=certain,
        )
    return chances, result.exact


def spell(cards: Iterable[Card]) -> str:
    return "".join(card.face for card in cards)
