"""Every holding's strength on one board, all at once.

Asking `equity` about each holding in turn takes a second a street for each number of opponents.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

import equity

Array: TypeAlias = NDArray[Any]

_RANKS, _SUITS = "23456789TJQKA", "shdc"
_RANK = np.array([_RANKS.index(card[0]) for card in equity.DECK])
_SUIT = np.array([1 << _SUITS.index(card[1]) for card in equity.DECK], np.uint8)


def places(cards: tuple[str, ...]) -> Array:
    """In `equity.DECK`, which is how an array has its cards."""
    return np.array([equity.DECK.index(card) for card in cards], int)


def strengths(game: str, holdings: Array, boards: Array) -> Array:
    """[board, holding]: the greater wins. It is 0 where the two need the same card."""
    rules = equity.GAMES[game]
    plain, flush = _five_cards(
        next(g.name for g in equity.GAMES.values() if g.ranking == rules.ranking)
    )
    best = np.zeros((len(boards), len(holdings)), np.int16)
    for used in (rules.must_play,) if rules.must_play else (0, 1, 2):
        for ranks, suit in _parts(boards, 5 - used):
            unsuited, suited = (table.reshape(-1, 13**used)[ranks] for table in (plain, flush))
            rows = np.flatnonzero(suit)
            for own_ranks, own_suit in _parts(holdings, used):
                np.maximum(best, unsuited[:, own_ranks], out=best)
                flushes = suited[rows][:, own_ranks] * (suit[rows, None] & own_suit != 0)
                best[rows] = np.maximum(best[rows], flushes)
    best[bits(boards)[:, None] & bits(holdings) != 0] = 0
    return best


def bits(cards: Array) -> Array:
    """Each row as a set."""
    sets: Array = (1 << cards).sum(axis=-1)
    return sets


def _parts(cards: Array, size: int) -> list[tuple[Array, Array]]:
    """Each way to pick from the rows: the ranks in base 13, and the suit if they share one."""
    picks = (cards[:, list(pick)] for pick in combinations(range(cards.shape[1]), size))
    return [
        (_RANK[pick] @ 13 ** np.arange(size), np.bitwise_and.reduce(_SUIT[pick], axis=1))
        for pick in picks
    ]


@cache
def _five_cards(game: str) -> Array:
    """[is a flush, five ranks in base 13]: strengths from 1, as `equity` orders them."""
    ranks = sorted({_RANKS.index(card[0]) for card in equity.GAMES[game].deck})
    found = {}
    for five in combinations_with_replacement(ranks, 5):
        different = len(set(five))
        for flush, suits in enumerate(("shdcs", "sssss")):
            if different == 5 or (different > 1 and not flush):
                cards = [_RANKS[rank] + suit for rank, suit in zip(five, suits, strict=True)]
                found[flush, *five] = equity.best_hand(cards[:2], cards[2:], game).strength
    table = np.zeros((2, *[13] * 5), np.int16)
    table[*np.array([*found]).T] = 1 + np.unique([*found.values()], return_inverse=True)[1]
    in_order = np.sort(np.indices([13] * 5, np.int8).reshape(5, -1), axis=0)
    return np.ascontiguousarray(table[:, *in_order])
