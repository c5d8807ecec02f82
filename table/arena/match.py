"""Plays a match on every core, and adds it up."""

import multiprocessing
import os
import signal
from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, wait
from functools import partial
from statistics import fmean
from typing import NamedTuple

from table.arena import hand
from table.arena.hand import Hand
from table.arena.interval import Sample
from table.arena.sitting import BLINDS, STACK, Match, Sitting
from table.commands.bots import without_password

DEALS_A_SITTING = 50
_PROGRESS_S = 0.2

_on_deal: Callable[[], object]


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
                without_password(name),
                round(sample.mean, 3) + 0.0,  # The sum keeps a minus off a zero.
                round(min(sample.error, widest), 3),
                {fault: count for (n, fault), count in self._faults.items() if n == seat},
            )
            for seat, (name, sample) in enumerate(zip(self._bots, self._samples, strict=True), 1)
        ]


def play(
    match: Match, cores: int | None = None, progress: Callable[[int], object] = lambda _: None
) -> Iterator[Played]:
    """Yields the sittings in order. `progress` is told of each few hands that are played."""
    firsts = range(0, match.deals, DEALS_A_SITTING)
    cores = min(cores or len(os.sched_getaffinity(0)), len(firsts))
    if cores == 1:
        yield from (_sit(match, first, partial(progress, len(match.bots))) for first in firsts)
        return
    forks = multiprocessing.get_context("fork")
    dealt = forks.Semaphore(0)
    pool = ProcessPoolExecutor(cores, forks, _start_a_worker, (dealt.release,))
    try:
        sittings = deque(pool.submit(_sit_in_a_worker, match, first) for first in firsts)
        while sittings:
            ended, _ = wait([sittings[0]], _PROGRESS_S)
            progress(len(match.bots) * sum(iter(partial(dealt.acquire, False), False)))
            if ended:
                yield sittings.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _start_a_worker(on_deal: Callable[[], object]) -> None:
    global _on_deal  # A semaphore can be inherited, but not sent with a job.
    _on_deal = on_deal
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Otherwise Ctrl-C starts its next sitting.


def _sit_in_a_worker(match: Match, first: int) -> Played:
    return _sit(match, first, _on_deal)


def _sit(match: Match, first: int, on_deal: Callable[[], object]) -> Played:
    sitting = Sitting(match)
    played = Played([], sitting.faults, [])
    for number in range(first, min(first + DEALS_A_SITTING, match.deals)):
        hands = sitting.deal(number)
        nets = [hand.nets(each) for each in hands]
        chips = (fmean([each[seat] for each in nets]) for seat in sorted(nets[0]))
        played.results.append([100 * each / BLINDS[1] for each in chips])
        played.hands.extend(hands if match.keeps_hands else ())
        on_deal()
    return played
