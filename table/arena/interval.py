"""A mean and its 95% interval, by Student's t."""

from math import inf, sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)
# The series below is poor for so few degrees of freedom.
_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571, 6: 2.447}


class Sample:
    """It keeps no values, by Welford's method."""

    def __init__(self) -> None:
        self.count, self.mean, self._squares = 0, 0.0, 0.0

    def add(self, value: float) -> None:
        self.count, change = self.count + 1, value - self.mean
        self.mean += change / self.count
        self._squares += change * (value - self.mean)

    @property
    def error(self) -> float:
        """This is half the interval."""
        if (freedom := self.count - 1) < 1:
            return inf
        return t_quantile(freedom) * sqrt(self._squares / freedom / self.count)


def t_quantile(freedom: int) -> float:
    """Uses Fisher's series in the normal quantile."""
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return _T.get(freedom) or sum(term / freedom**n for n, term in enumerate(terms))
