"""The equity of all 1,326 holdings at once, against ranges.

A range has a weight for each holding. Cards that two holdings share are not allowed for, so take
a known hand's cards out of its rivals' ranges first.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import prod

import numpy as np

import equity
from table.cards import Faces
from table.theory.holdings import Array, boards, holdings, levels, possible, starting_hands

_MOST_RUNOUTS = 72  # These are three times through the deck, on the flop.
_STRONG = 0.9  # A draw has come in if it then beats this share of all holdings.


class Equities:
    possible: Array  # This is 1 for each holding that has no card of the board.
    strength: Array  # Players are taken to rank their holdings by this.
    draws: Array  # This is each one's chance of finishing strong.

    def against(self, ranges: Sequence[Array]) -> Array:
        raise NotImplementedError


class BeforeTheFlop(Equities):
    def __init__(self) -> None:
        self._kinds = kinds = starting_hands("holdem")
        count = kinds.max() + 1
        (won, met), (strong, dealt) = np.zeros((2, count, count)), np.zeros((2, count))
        for row in _levels(boards("holdem", ())):
            width = row.max() + 1
            at = np.bincount(kinds * width + row, minlength=count * width).reshape(count, -1)[:, 1:]
            at = at.astype(np.float32)
            won += at @ (at.cumsum(axis=1) - at / 2).T
            met += np.outer(each := at.sum(axis=1), each)
            everyone = at.sum(axis=0)
            strong += at @ (everyone.cumsum() - everyone / 2 > _STRONG * everyone.sum())
            dealt += each
        self._heads_up, self.possible = won / met, np.ones(len(kinds))
        at_random = self.against([self.possible])
        against_good = self.against([at_random > np.quantile(at_random, 0.8)])
        self.draws = (strong / dealt)[kinds]
        self.strength = at_random + against_good + self.draws

    def against(self, ranges: Sequence[Array]) -> Array:
        """The odds against several hands are taken to be the sum of the odds against each."""
        odds = np.zeros(len(self._heads_up))
        for weights in ranges:
            share = self._heads_up @ np.bincount(self._kinds, weights) / weights.sum()
            odds += (1 - share) / share
        return np.asarray(1 / (1 + odds))[self._kinds]


class OnABoard(Equities):
    def __init__(self, board: Faces) -> None:
        ranked = _levels(boards("holdem", board, most=_MOST_RUNOUTS))
        self._shape = runouts, width = len(ranked), ranked.max() + 1
        self._places = ranked + width * np.arange(runouts)[:, None]
        self._dealt = np.maximum((ranked > 0).sum(axis=0), 1)
        self.possible = possible("holdem", board).astype(float)
        beaten, tied = self._standing(self.possible)
        beaten = (beaten + tied / 2).take(self._places)
        # Squaring puts a draw above a weak pair that has the same equity.
        self.strength = (beaten**2).sum(axis=0) / self._dealt
        self.draws = (beaten > _STRONG).sum(axis=0) / self._dealt

    def against(self, ranges: Sequence[Array]) -> Array:
        """Tied hands draw lots, and the chance of winning is integrated over the lot drawn."""
        standings = [self._standing(weights) for weights in ranges]
        won = np.zeros(self._shape)
        # Before the river ties are few, and it is quicker to count each as half a win.
        for lot, weight in _lots(len(ranges) if len(won) == 1 else 1):
            won += weight * prod(beaten + lot * tied for beaten, tied in standings)
        return np.asarray(won.take(self._places).sum(axis=0) / self._dealt)

    def _standing(self, weights: Array) -> tuple[Array, Array]:
        """Gives the shares of the range that each level beats and ties, on each runout."""
        runouts, width = self._shape
        at = np.bincount(self._places.ravel(), np.tile(weights, runouts), runouts * width)
        at = at.reshape(self._shape)
        at[:, 0] = 0
        tied = at / np.maximum(at.sum(axis=1, keepdims=True), 1e-300)
        return tied.cumsum(axis=1) - tied, tied


@lru_cache(maxsize=8)
def on(board: Faces) -> Equities:
    return OnABoard(board) if board else _before_the_flop()


_before_the_flop = cache(BeforeTheFlop)


@cache
def _lots(rivals: int) -> list[tuple[float, float]]:
    """Gauss's points from 0 to 1, with their weights. They are exact for so many rivals."""
    points, weights = np.polynomial.legendre.leggauss(rivals // 2 + 1)
    return [*zip((points + 1) / 2, weights / 2, strict=True)]


def _levels(finished: Array) -> Array:
    strengths = equity.strengths(holdings("holdem"), finished)
    return np.array([levels(row).astype(np.int16) for row in strengths])
