"""The equity of all 1,326 holdings at once, against ranges.

A range has a weight for each holding. Cards that two holdings share are not allowed for, so take
a known hand's cards out of its rivals' ranges first.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

import equity
from table.cards import Faces
from table.theory.holdings import Array, boards, holdings, possible, starting_hands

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
        won, met = np.zeros((2, count, count))
        for row in _levels(boards("holdem", ())):
            width = row.max() + 1
            at = np.bincount(kinds * width + row, minlength=count * width).reshape(count, -1)[:, 1:]
            at = at.astype(np.float32)
            won += at @ (at.cumsum(axis=1) - at / 2).T
            met += np.outer(at.sum(axis=1), at.sum(axis=1))
        self._heads_up, self.possible = won / met, np.ones(len(kinds))
        at_random = self.against([self.possible])
        self.draws = self.against([at_random > np.quantile(at_random, 0.8)])
        self.strength = at_random + self.draws

    def against(self, ranges: Sequence[Array]) -> Array:
        """The odds against several hands are taken to be the sum of the odds against each."""
        odds = np.zeros(len(self._heads_up))
        for weights in ranges:
            share = self._heads_up @ np.bincount(self._kinds, weights) / weights.sum()
            odds += (1 - share) / share
        return np.asarray(1 / (1 + odds))[self._kinds]


class OnABoard(Equities):
    def __init__(self, board: Faces) -> None:
        levels = _levels(boards("holdem", board, most=_MOST_RUNOUTS))
        self._shape = runouts, width = len(levels), levels.max() + 1
        self._places = levels + width * np.arange(runouts)[:, None]
        self._dealt = np.maximum((levels > 0).sum(axis=0), 1)
        self.possible = possible("holdem", board).astype(float)
        beaten = self._beaten(self.possible).take(self._places)
        # Squaring puts a draw above a weak pair that has the same equity.
        self.strength = (beaten**2).sum(axis=0) / self._dealt
        self.draws = (beaten > _STRONG).sum(axis=0) / self._dealt

    def against(self, ranges: Sequence[Array]) -> Array:
        beaten = np.prod([self._beaten(weights) for weights in ranges], axis=0)
        return np.asarray(beaten.take(self._places).sum(axis=0) / self._dealt)

    def _beaten(self, weights: Array) -> Array:
        """Gives the share of the range that each level beats, on each runout. A tie is half."""
        runouts, width = self._shape
        at = np.bincount(self._places.ravel(), np.tile(weights, runouts), runouts * width)
        at = at.reshape(self._shape)
        at[:, 0] = 0
        below = at.cumsum(axis=1)
        return np.asarray((below - at / 2) / np.maximum(below[:, -1:], 1e-300))


@lru_cache(maxsize=8)
def on(board: Faces) -> Equities:
    return OnABoard(board) if board else _before_the_flop()


_before_the_flop = cache(BeforeTheFlop)


def _levels(finished: Array) -> Array:
    """Ranks the holdings on each board from 1 up. One that clashes with the board has 0."""
    strengths = equity.strengths(holdings("holdem"), finished)
    levels = np.empty(strengths.shape, np.int16)
    for row, into in zip(strengths, levels, strict=True):
        present = np.bincount(row) > 0
        present[0] = True
        into[:] = (present.cumsum() - 1)[row]
    return levels
