"""What beats what, for exactly five cards. Every table is derived from this."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


_BY_SHAPE = {
    (2, 1, 1, 1): Category.PAIR,
    (2, 2, 1): Category.TWO_PAIR,
    (3, 1, 1): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4, 1): Category.FOUR_OF_A_KIND,
    (5,): Category.FOUR_OF_A_KIND,  # fills a column that no deal reaches
}
_WHEEL = (12, 3, 2, 1, 0)


def strength(ranks: Sequence[int], suited: bool) -> tuple[Category, tuple[int, ...]]:
    """The category and the ranks that break ties in it. A deuce is 0, and the greater wins."""
    groups = sorted(((count, rank) for rank, count in Counter(ranks).items()), reverse=True)
    shape, order = zip(*groups, strict=True)
    if shape in _BY_SHAPE:
        return _BY_SHAPE[shape], order
    if order == _WHEEL or order[0] - order[4] == 4:
        top = order[1] if order == _WHEEL else order[0]
        return Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT, (top,)
    return Category.FLUSH if suited else Category.HIGH_CARD, order
