"""What the cards written as ?? might be."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb
from random import Random

MAX_DEALS = 2500  # which covers any two unknown cards
SAMPLES = 1000


def count(free: int, lacking: Sequence[int]) -> int:
    deals = 1
    for cards in lacking:
        deals, free = deals * comb(free, cards), free - cards
    return deals


def every_deal(free: Sequence[int], lacking: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """For each hand, the bits of the cards that fill it."""
    if not any(lacking):
        yield (0,) * len(lacking)
        return
    for cards in combinations(free, lacking[0]):
        rest = [card for card in free if card not in cards]
        for others in every_deal(rest, lacking[1:]):
            yield sum(cards), *others


def some_deals(free: Sequence[int], lacking: Sequence[int]) -> Iterator[tuple[int, ...]]:
    rng = Random(0)  # so that one question always gets one answer
    for _ in range(SAMPLES):
        drawn = rng.sample(free, sum(lacking))
        yield tuple(sum(drawn.pop() for _ in range(cards)) for cards in lacking)
