"""The look-up tables that the kernel runs on.

A *pattern* is the ranks of some cards, without their suits. Patterns of one size are numbered in
colexicographic order: the sorted ranks r0 <= r1 <= ... have number C(r0, 1) + C(r1 + 1, 2) + ...
"""

from itertools import combinations, combinations_with_replacement
from math import comb
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from equity._strength import strength

Table: TypeAlias = NDArray[np.uint16]

TERM = np.array([[comb(rank + i, i + 1) for rank in range(13)] for i in range(7)], np.uint16)
"""TERM[i, rank] is what a pattern's i-th lowest rank adds to its number."""


class Tables(NamedTuple):
    """Strengths count from 1, and the greater wins."""

    plain: Table  # [hole pattern, board pattern]: strength, flushes aside
    flush: Table  # [ranks held in one suit, as bits]: strength, or 0 below five cards
    add_two: Table  # [pattern of three, pattern of two]: the pattern of all five
    add_one: Table  # [pattern of four, rank]: the pattern of all five


def build() -> Tables:
    plain5, flush = _five_card_strengths()
    add_one = {size: _add_one(size) for size in (3, 4, 5, 6)}
    plain7 = _best_with_one_more(_best_with_one_more(plain5, add_one[5]), add_one[6])
    low, high = _patterns(2).T
    return Tables(
        plain=np.ascontiguousarray(plain7[add_one[6][add_one[5][:, low], high]].T),
        flush=_best_of_subsets(flush),
        add_two=np.ascontiguousarray(add_one[4][add_one[3][:, low], high]),
        add_one=add_one[4],
    )


def _patterns(size: int) -> NDArray[np.int8]:
    """Each pattern's ranks, lowest first, in the order of their numbers."""
    descending = combinations_with_replacement(range(12, -1, -1), size)
    return np.array(list(descending), np.int8)[::-1, ::-1]


def _add_one(size: int) -> Table:
    """[pattern of this size, rank]: the pattern with that rank added."""
    patterns = _patterns(size)
    grown = np.empty((len(patterns), 13), np.uint16)
    for rank in range(13):
        ranks = np.sort(np.insert(patterns, 0, rank, axis=1))
        grown[:, rank] = TERM[np.arange(size + 1), ranks].sum(axis=1)
    return grown


def _five_card_strengths() -> tuple[Table, Table]:
    plain = [strength(ranks, suited=False) for ranks in _patterns(5).tolist()]
    suited = {
        sum(1 << rank for rank in ranks): strength(ranks, suited=True)
        for ranks in combinations(range(13), 5)
    }
    place = {hand: n for n, hand in enumerate(sorted({*plain, *suited.values()}), start=1)}
    flush = np.zeros(1 << 13, np.uint16)
    flush[list(suited)] = [place[hand] for hand in suited.values()]
    return np.array([place[hand] for hand in plain], np.uint16), flush


def _best_with_one_more(strengths: Table, add_one: Table) -> Table:
    """A larger hand is as good as the best hand that it contains."""
    larger = np.zeros(int(add_one.max()) + 1, np.uint16)
    for grown in add_one.T:
        larger[grown] = np.maximum(larger[grown], strengths)
    return larger


def _best_of_subsets(flush: Table) -> Table:
    held = np.arange(len(flush))
    for rank in range(13):
        flush = np.maximum(flush, flush[held & ~(1 << rank)])
    return flush
