"""A hand's odds against the holdings that were kept for each opponent."""

from contextlib import suppress

import numpy as np

import equity
from table.theory.holdings import Array, boards, holdings, places, possible

_WORK = 200_000  # One hold'em opponent is always exact.
_FEWEST_DEALS = 2_000


def against(
    game: str, hand: tuple[str, ...], board: tuple[str, ...], kept: list[Array]
) -> tuple[float, bool]:
    """The equity, and whether it is exact. Each opponent has a mask of `holdings`."""
    everything, names = possible(game, hand + board), np.array(equity.DECK)[holdings(game)]
    ranges = [
        "random" if (mask == everything).all() else ",".join(map("".join, names[mask].tolist()))
        for mask in kept
    ]
    with suppress(ValueError):  # The ranges may need the same cards.
        odds = equity.calculate([hand, *ranges], board, game=game, work=_WORK, threads=1)
        if odds.exact or odds.boards >= _FEWEST_DEALS:
            return odds.equities[0], odds.exact
    return _independently(game, hand, board, kept), False


def _independently(
    game: str, hand: tuple[str, ...], board: tuple[str, ...], kept: list[Array]
) -> float:
    """Lets opponents share cards, as nine Omaha ranges almost never fit in one deck."""
    finished = boards(game, board, hand)
    own = equity.strengths(places(hand)[None], finished, game)
    others = equity.strengths(holdings(game), finished, game)
    # A tie is settled by lot: a hand that draws t wins it against each rival with chance t.
    draws, weights = np.polynomial.legendre.leggauss(5)  # This is exact for nine rivals.
    ahead = np.ones((len(finished), len(draws)))
    for mask in kept:
        theirs = others[:, mask]
        dealt, lose, tie = (
            test.sum(axis=1, keepdims=True) for test in (theirs > 0, theirs > own, theirs == own)
        )
        ahead *= 1 - (lose + tie * (1 - draws) / 2) / np.maximum(dealt, 1)
    return float((ahead @ weights).mean() / 2)
