"""Plays a match on every core, and adds it up."""

import multiprocessing
import os
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean
from typing import NamedTuple

from table.arena import hand
from table.arena.hand import Hand
from table.arena.interval import Sample
from table.arena.sitting import BLINDS, STACK, Match, Sitting

DEALS_A_SITTING = 50


class Played(NamedTuple):
    """What came of one sitting."""

    results: list[list[float]]  # They go by the deal and the bot, in big blinds per 100 hands.
    faults: Counter[tuple[int, str]]
    hands: list[Hand]


class Standing(NamedTuple):
    name: str
    bb_per_100: float
    error: float  # This is half the 95% interval.
    faults: dict[str, int]


class Score:
    def __init__(self, match: Match) -> None:
        self._bots, self._faults = match.bots, Counter[tuple[int, str]]()
        self._samples = [Sample() for _ in match.bots]

    @property
    def hands(self) -> int:
        return self._samples[0].count * len(self._bots)

    def add(self, played: Played) -> None:
        self._faults += played.faults
        for deal in played.results:
            for sample, result in zip(self._samples, deal, strict=True):
                sample.add(result)

    def standings(self) -> list[Standing]:
        widest = 100 * len(self._bots) * STACK / BLINDS[1]  # No result can be further out.
        return [
            Standing(
                name,
                round(sample.mean, 3) + 0.0,  # The sum keeps a minus off a zero.
                round(min(sample.error, widest), 3),
                {fault: count for (n, fault), count in self._faults.items() if n == seat},
            )
            for seat, (name, sample) in enumerate(zip(self._bots, self._samples, strict=True), 1)
        ]


def play(match: Match, cores: int | None = None) -> Iterator[Played]:
    """Yields the sittings in order."""
    firsts = range(0, match.deals, DEALS_A_SITTING)
    cores = min(cores or len(os.sched_getaffinity(0)), len(firsts))
    if cores == 1:
        yield from map(partial(_sit, match), firsts)
        return
    pool = ProcessPoolExecutor(cores, multiprocessing.get_context("fork"))
    try:
        yield from pool.map(partial(_sit, match), firsts)
    finally:
        pool.shutdown(cancel_futures=True)


def _sit(match: Match, first: int) -> Played:
    sitting = Sitting(match)
    played = Played([], sitting.faults, [])
    for number in range(first, min(first + DEALS_A_SITTING, match.deals)):
        hands = sitting.deal(number)
        nets = [hand.nets(each) for each in hands]
        chips = (fmean([each[seat] for each in nets]) for seat in sorted(nets[0]))
        played.results.append([100 * each / BLINDS[1] for each in chips])
        played.hands.extend(hands if match.keeps_hands else ())
    return played
