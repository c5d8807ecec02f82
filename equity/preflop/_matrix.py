"""The 1326 x 1326 counts, from the 47,008 match-ups that differ by more than suits and order."""

from collections.abc import Callable
from functools import cache, reduce
from itertools import combinations
from math import comb

import numpy as np

from equity._calculate import check_threads
from equity._cards import BY_RANK, Cards, bits_of, parse_cards
from equity._deals import SWAPS, swapped
from equity._games import GAMES
from equity._patterns import Array

HANDS = tuple(a + b for a, b in combinations(BY_RANK, 2))
"""The matrix's rows and columns: AsAh, AsAd, AsAc, AsKs and so on, down to 2d2c."""

BOARDS = comb(48, 5)
"""How many boards each match-up has."""

_BITS = np.array([bits_of(hand) for hand in combinations(BY_RANK, 2)])
_INDEX = {bits: n for n, bits in enumerate(_BITS.tolist())}


def index(hand: Cards) -> int:
    """A hand's place in HANDS, however it is spelt."""
    if len(cards := parse_cards(hand)) != 2:
        raise ValueError(f"A starting hand has 2 cards, such as AsKs, and this has {len(cards)}.")
    return _INDEX[bits_of(cards)]


def matrix(
    *, threads: int | None = None, progress: Callable[[int, int], object] | None = None
) -> Array:
    """[i, j] is how many boards HANDS[i] wins alone against HANDS[j], or -1 if they share a card.

    It is computed at each call, on every core unless `threads` says how many. `progress` is told
    how many match-ups are done, and how many there are.
    """
    from equity import _engine

    check_threads(threads)
    images, pairs = _images(), match_ups()
    deals = np.c_[np.zeros(len(pairs), int), _BITS[pairs]]

    def job(batch: slice) -> tuple[slice, Array]:
        return batch, _engine.count_batch(GAMES["holdem"], deals[batch], 0)[..., 0]

    wins = np.full((len(HANDS), len(HANDS)), -1, np.int32)
    for batch, won in _engine.in_batches(job, len(deals), threads):
        hand, rival = images[:, pairs[batch, 0]], images[:, pairs[batch, 1]]
        wins[hand, rival], wins[rival, hand] = won.T
        if progress:
            progress(batch.stop, len(deals))
    return wins


def check(wins: Array) -> None:
    square = isinstance(wins, np.ndarray) and wins.shape == (len(HANDS), len(HANDS))
    if not (square and wins.dtype in (np.int32, np.int64) and (wins.diagonal() == -1).all()):
        raise ValueError(
            "That is not the 1326 x 1326 matrix, in integers with -1 for a shared card. Pass what "
            "matrix() returns."
        )


def match_ups() -> Array:
    """One pair of hands for each family."""
    images = _images()
    firsts = np.unique(images.min(axis=0))
    row, rival = np.nonzero(_BITS[firsts, None] & _BITS == 0)
    # Taking all the swaps at once would need 160 MB.
    swaps = ((image[firsts[row]], image[rival]) for image in images)
    least = reduce(np.minimum, (np.minimum(a, b) * len(HANDS) + np.maximum(a, b) for a, b in swaps))
    return np.stack(np.divmod(np.unique(least), len(HANDS)), axis=1)


@cache
def _images() -> Array:
    """Maps [swap of suits, hand] to the hand that it becomes."""
    return np.array([[_INDEX[bits] for bits in swapped(_BITS, swap).tolist()] for swap in SWAPS])
