"""The answer to a question of odds."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Result:
    """The odds, with one entry in each tuple for each hand."""

    boards: int
    """How many boards can come, counted again for each deal of any ranges and unknown cards.

    Weights are scaled to whole numbers, so only the ratios of weighted counts mean anything. Where
    the odds are not exact, it is the size of the sample.
    """
    wins: tuple[int, ...]
    """Boards that the hand wins alone."""
    ties: tuple[int, ...]
    """Boards on which it shares the pot."""
    equities: tuple[float, ...]
    """Its average share of the pot, where each of k winners gets 1/k."""
    exact: bool
    """Whether every board of every deal was counted."""
    error: float = 0.0
    """How far from the truth any sampled equity may be, for at least 999 seeds in 1,000."""


def of_counts(counts: list[int], boards: int) -> Result:
    """Makes a result from the kernel's three numbers for each hand."""
    pots = counts[2::3]
    whole = sum(pots)
    shares = tuple([won / whole for won in pots])
    return Result(boards, tuple(counts[0::3]), tuple(counts[1::3]), shares, True)
