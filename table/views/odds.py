"""Each live seat's chances, now and as each earlier street ended."""

import logging
from itertools import takewhile
from typing import NamedTuple

import equity
from table import showdown
from table.cards import BOARD, UNKNOWN, Faces
from table.secrecy import Visible
from table.views.shapes import Snapshot

log = logging.getLogger(__name__)


class DeadCards(NamedTuple):
    hand: Visible
    folded_are_dead: bool

    def on(self, board: Faces, live: list[int]) -> list[str]:
        """These could not come when the board stood so, and those seats were in."""
        # A run that begins with these cards was not over when they came.
        dead = set().union(*takewhile(lambda run: run[: len(board)] != board, self.hand.boards))
        if self.folded_are_dead:
            dead = dead.union(*(seat.cards for seat in self.hand.seats if seat.seat not in live))
        return sorted(dead.difference(board, [UNKNOWN]))


def warm_up() -> None:
    """Compiles the engine or loads it, and builds its tables, so that no hand waits for that."""
    for game in equity.GAMES:
        equity.calculate(["random"] * 3, game=game, work=1000)
    equity.best_hand("AsKs", "2c9sTs")


def add(seen: Snapshot, hand: Visible, dead: DeadCards) -> None:
    live, board = hand.live, hand.boards[-1]
    if hand.doubt and len(board) == len(BOARD):
        return  # Odds of 100% would name a winner.
    if hand.won_by_folds or hand.awarded:
        shares = showdown.shares(hand)
        for seat in map(seen.seat, live):
            share = shares.get(seat.seat, 0.0)
            seat.win, seat.tie = float(share == 1), float(0 < share < 1)
            seat.equity, seat.leader = round(share, 6), bool(share)
    elif result := _count(hand, live, board, dead):
        seen.exact = result.exact
        for n, seat in enumerate(map(seen.seat, live)):
            seat.win = round(result.wins[n] / result.boards, 6)
            seat.tie = round(result.ties[n] / result.boards, 6)
            seat.equity = round(result.equities[n], 6)
            seat.leader = result.equities[n] == max(result.equities)
    else:
        return
    name_winners(seen, hand, dead)
    if hand.awarded and not (hand.everything or hand.reveal):
        return
    past = [_as_it_ended(hand, size, dead) for size in hand.rules.streets if size < len(board)]
    for seat in seen.seats:
        seat.equity_by_street = [*(street.get(seat.seat) for street in past), seat.equity]


def name_winners(seen: Snapshot, hand: Visible, dead: DeadCards) -> None:
    *earlier, last = winners_by_run(hand, dead)
    for winner in last:
        seen.seat(winner).winner = True
    for run, winners in zip(seen.earlier_runs, earlier, strict=True):
        run.winners = winners


def winners_by_run(hand: Visible, dead: DeadCards) -> list[list[int]]:
    """Counting is slow, and can tell nothing when every hand at a showdown is hidden."""
    seen = any(seat.cards for seat in hand.seats if not seat.folded_on)
    if hand.misdeal or not (seen or hand.awarded or hand.won_by_folds):
        return [[] for _ in hand.boards]
    return [showdown.run_winners(hand, run, dead.on(run, hand.live)) for run in hand.boards]


def _as_it_ended(hand: Visible, size: int, dead: DeadCards) -> dict[int, float]:
    """Gives no equities for a street that was played by a seat which has since folded unseen."""
    later = [name for cards, name in hand.rules.streets.items() if cards > size]
    back = [seat for seat in hand.seats if seat.folded_on in later]
    live = sorted(hand.live + [seat.seat for seat in back])
    result = all(seat.cards for seat in back) and _count(hand, live, hand.boards[-1][:size], dead)
    return {n: round(e, 6) for n, e in zip(live, result.equities, strict=True)} if result else {}


def _count(hand: Visible, live: list[int], board: Faces, dead: DeadCards) -> equity.Result | None:
    """There are no odds while a live seat waits for a card, or has never had a rival."""
    if len(live) < 2 or any(seat.reads.waiting for seat in hand.seats if seat.seat in live):
        return None
    try:
        return showdown.odds(hand, live, board, dead.on(board, live))
    except ValueError:
        # The hand is stored, so a crash would come back at each start. The message names a card.
        log.error("hand %d has no odds: its cards contradict each other", hand.number)
        return None
