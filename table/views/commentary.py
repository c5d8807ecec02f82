"""What each live seat has made, and the cards that would put it in front."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

import equity
from table.cards import BOARD, Card
from table.hand import Hand
from table.views.odds import Known, spell


class Comment(NamedTuple):
    hand_name: str
    best_five: tuple[str, ...]
    outs: tuple[str, ...] = ()
    tying_outs: tuple[str, ...] = ()


def of(
    hand: Hand, known: Known, board: tuple[Card, ...], dead: Iterable[Card]
) -> dict[int, Comment]:
    """By seat number. Nothing is said that an unknown card would make a guess."""
    if hand.decided_at is not None:
        known = hand.face_up  # a hand that wins unshown never had to make anything
    whole = {s.number: spell(known(s)) for s in hand.live_seats if len(known(s)) == s.size}
    game, comments = hand.game.name, dict[int, Comment]()
    with suppress(ValueError):  # the cards contradict each other, which the odds report
        for number, hole in whole.items() if board else ():
            made = equity.best_hand(hole, spell(board), game)
            comments[number] = Comment(made.name, made.cards)
        if 1 < len(comments) == len(hand.live_seats) and len(board) < len(BOARD):
            found = equity.outs([*whole.values()], spell(board), spell(dead), game)
            for number, outs in zip(whole, found, strict=True):
                comments[number] = comments[number]._replace(
                    outs=outs.winning, tying_outs=outs.tying
                )
    return comments
