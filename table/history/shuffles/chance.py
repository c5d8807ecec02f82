"""Exact laws of counts, and which counts chance would not give."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from math import comb
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Chances: TypeAlias = tuple[float, ...]  # These are the chances of 0, 1, 2 and so on.

NEGLIGIBLE = 1e-24  # Keeping smaller chances would take most of the time.


class Law(NamedTuple):
    least: int
    chances: NDArray[np.float64]  # They start at the least number.

    def plus(self, other: "Law") -> "Law":
        chances = np.convolve(self.chances, other.chances).astype(np.float64)
        (kept,) = (chances > NEGLIGIBLE).nonzero()
        return Law(self.least + other.least + int(kept[0]), chances[kept[0] : kept[-1] + 1])

    def times(self, n: int) -> "Law":
        if n == 1:
            return self
        half = self.times(n // 2)
        return half.plus(half).plus(self) if n % 2 else half.plus(half)


class Count(NamedTuple):
    what: str  # This is a clause, with {} for the number.
    seen: int
    expected: float
    p: float  # It is the upper tail or, if too few is odd too, twice the nearer tail.

    @classmethod
    def of(cls, what: str, seen: int, law: Law, *, either_way: bool = False) -> "Count":
        values = law.least + np.arange(len(law.chances))
        p = law.chances[values >= seen].sum()
        if either_way:
            p = 2 * min(p, law.chances[values <= seen].sum())
        return cls(what, seen, float(law.chances @ values), min(1.0, float(p)))

    def __str__(self) -> str:
        times = "once" if self.seen == 1 else f"{self.seen:,} times"
        expected = f"{self.expected:,.0f}" if self.expected >= 10 else f"{self.expected:.1f}"
        return f"{self.what.format(times)}, where chance would give about {expected}"


@cache
def hypergeometric(deck: int, marked: int, drawn: int) -> Chances:
    """How many of the marked cards are among those drawn."""
    ways = (comb(marked, n) * comb(deck - marked, drawn - n) for n in range(drawn + 1))
    return tuple(way / comb(deck, drawn) for way in ways)


def total(counts: Iterable[Chances]) -> Law:
    """The sum of independent counts."""
    law = Law(0, np.ones(1))
    for chances, n in Counter(counts).items():
        law = law.plus(Law(0, np.array(chances)).times(n))
    return law


def oddest(families: Iterable[Sequence[Count]], rate: float) -> Count | None:
    """The count that chance explains worst, if it is odd. Chance gives one at most at this rate.

    The families share the rate equally, as do the counts in each (Bonferroni's correction).
    """
    tried = [family for family in families if family]
    corrected = [(c.p * len(family) * len(tried), c) for family in tried for c in family]
    p, count = min(corrected, key=lambda pair: pair[0], default=(1.0, None))
    return count if p <= rate else None
