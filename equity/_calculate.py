"""The odds of some hands."""

from collections.abc import Callable, Sequence
from functools import cache
from math import comb
from numbers import Integral

from equity._cards import Cards
from equity._games import Game
from equity._result import Result, of_counts
from equity._spot import check

WORK = 3_000_000
"""The most work that `calculate` does, unless told. That takes a desktop a few seconds."""

MIN_WORK, MAX_WORK = 1_000, 100_000_000
_USUAL = WORK, 0, None


def calculate(
    hands: Sequence[Cards],
    board: Cards = "",
    dead: Cards = "",
    game: str = "holdem",
    *,
    work: int = WORK,
    seed: int = 0,
    threads: int | None = None,
) -> Result:
    """Count how often each of 2 to 10 hands wins. Dead cards are those known not to come.

    >>> calculate(["AsKs", "QhQd"], board="2c 9s 10s", dead="Qs Js").wins
    (453, 450)

    A hand may have ?? for an unknown card, or be a range.

    >>> round(calculate(["AsKs", "QQ+, AK"]).equities[0], 4)
    0.419

    Those are exact if that takes no more than `work`, and are otherwise sampled from `seed`. They
    use every core, unless `threads` says how many. Bad input raises a ValueError that names the
    cause.
    """
    if (work, seed, threads) != _USUAL:  # Checking the defaults would cost time.
        _check_number("work", work, MIN_WORK, MAX_WORK)
        _check_number("seed", seed, 0, 2**64)
        check_threads(threads)
    spot = check(hands, board, dead, game)
    if spot.unknown:
        from equity import _range_odds

        return _range_odds.calculate(spot, int(work), int(seed), threads)
    counts = _count()(spot.game, spot.hands, spot.board, spot.dead)
    return of_counts(counts, comb(spot.left, spot.to_come))


def check_threads(threads: int | None) -> None:
    if threads is not None:
        _check_number("threads", threads, 1, 256)


def _check_number(name: str, value: int, low: int, high: int) -> None:
    if not (isinstance(value, Integral) and low <= value <= high):
        raise ValueError(
            f"{name} must be a whole number from {low:,} to {high:,}, not {value!r:.40}."
        )


@cache
def _count() -> Callable[[Game, list[int], int, int], list[int]]:
    """Importing numba is slow, so only a program that asks for odds pays for it."""
    from equity import _engine

    return _engine.count
