"""Hands to review, written as their betting."""

from collections import Counter

import equity
from table.betting.moves import Move
from table.history.review import Played, review
from tests.equity.spots import peer

NAMES = {1: "Ann", 2: "Bob", 3: "Cy", 4: "Di"}
LIMPED = "1 blind 1, 2 blind 2, 1 call 1, 2 check"  # a pot of 4, for which Bob paid no price
TO_TURN = f"{LIMPED} / 2 check, 1 check"
TO_RIVER = f"{TO_TURN} / 2 check, 1 check"
THREE_WAY = "1 blind 1, 2 blind 2, 3 call 2, 1 call 1, 2 check / 1 check, 2 check, 3 check"


def played(betting, board="", cards=None, stacks=None, usual=None, game="holdem"):
    """Each move is a seat, a verb and the chips put in. A slash ends a street."""
    moves = []
    for street, text in enumerate(betting.split("/")):
        stakes = Counter()
        for seat, verb, *chips in map(str.split, text.split(",")):
            stakes[seat] += (chips := sum(map(int, chips)))
            moves.append(Move(int(seat), street, verb, chips, stakes[seat]))
    return Played(
        game,
        equity.parse_cards(board),
        {move.seat: 1000 for move in moves} | (stacks or {}),
        tuple(moves),
        {seat: equity.parse_cards(hand) for seat, hand in (cards or {}).items()},
        usual or {},
        NAMES,
    )


def last(*args, **kwargs):
    hand = played(*args, **kwargs)
    return review(hand, len(hand.moves) - 1)


def peer_equity(*spot):
    return peer(*spot)["players"][0]["equity"]
