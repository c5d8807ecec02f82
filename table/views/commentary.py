"""What each live seat has made, and the cards that would put it in front."""

from contextlib import suppress

import equity
from table.cards import BOARD, UNKNOWN
from table.secrecy import Visible
from table.views.odds import DeadCards
from table.views.shapes import Snapshot


def add(seen: Snapshot, hand: Visible, dead: DeadCards) -> None:
    """Nothing is said that an unknown card would make a guess."""
    live, board = hand.live, hand.boards[-1]
    if UNKNOWN in board:
        return
    # A hand that wins unshown never had to make anything.
    known = {s.seat: s.shown if hand.won_by_folds else s.cards for s in hand.seats}
    whole = {n: known[n] for n in live if board and len(known[n]) == hand.rules.hole_cards}
    with suppress(ValueError):  # The cards contradict each other, which the odds report.
        for n, hole in whole.items():
            made = equity.best_hand(hole, board, hand.game)
            seen.seat(n).hand_name, seen.seat(n).best_five = made.name, list(made.cards)
        if 1 < len(whole) == len(live) and len(board) < len(BOARD):
            found = equity.outs([*whole.values()], board, dead.on(board, live), hand.game)
            for seat, outs in zip(map(seen.seat, whole), found, strict=True):
                seat.outs, seat.tying_outs = list(outs.winning), list(outs.tying)
