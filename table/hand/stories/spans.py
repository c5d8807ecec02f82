"""How long something takes, as a curve of chances."""

import math
from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

Curve: TypeAlias = Callable[[Any], Any]  # It takes seconds, as a number or an array.

_SECONDS = [0.0, *(0.05 * 1.1**n for n in range(120))]


@dataclass(frozen=True)
class Span:
    """Nine times in ten it takes between these seconds. The log-logistic curve has long tails."""

    short: float
    long: float

    @cached_property
    def outlasts(self) -> Curve:
        """The chance that it takes longer than this."""
        return _curve([self._longer(seconds) for seconds in _SECONDS])

    @cached_property
    def takes(self) -> Curve:
        """The chance, per second, that it takes just this long."""
        longer = {seconds: self._longer(seconds) for seconds in _SECONDS[1:]}
        return _curve(
            [0.0, *(self._slope * p * (1 - p) / seconds for seconds, p in longer.items())]
        )

    @property
    def _slope(self) -> float:
        return 2 * math.log(19) / math.log(self.long / self.short)

    def _longer(self, seconds: float) -> float:
        return 1 / (1 + math.pow(seconds / math.sqrt(self.short * self.long), self._slope))


def _curve(chances: list[float]) -> Curve:
    import numpy as np

    xs, ys = np.array(_SECONDS), np.array(chances)
    slopes = [*(np.diff(ys) / np.diff(xs)).tolist(), 0.0]

    def curve(seconds: Any) -> Any:
        if isinstance(seconds, np.ndarray):
            return np.interp(seconds, xs, ys)
        if seconds <= 0:
            return chances[0]
        n = bisect(_SECONDS, seconds) - 1  # numpy takes several times as long over one number.
        return slopes[n] * (min(seconds, _SECONDS[-1]) - _SECONDS[n]) + chances[n]

    return curve
