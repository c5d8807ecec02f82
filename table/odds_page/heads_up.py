"""What is read off the heads-up matrix, which is counted once, when it is first needed."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from statistics import fmean

from numpy import int32
from numpy.typing import NDArray

from equity import preflop
from equity.preflop import BOARDS, HANDS, Finding, StartingHand
from table.odds_page.matrix_file import Format, matrix_file
from table.views import Shape


class MatchUp(Shape):
    hand: str
    rival: str
    wins: int
    ties: int
    losses: int
    equity: float


class Rival(Shape):
    name: str
    """Such as QQ, AKs or AKo."""
    equity: float
    """The hand's, on average over `match_ups`."""
    match_ups: list[MatchUp]
    """One for each combination of suits that the hand leaves possible."""


class HeatMap(Shape):
    hand: str
    name: str
    equity: float
    """Against a random hand."""
    rivals: list[Rival]


class Preflop(Shape):
    boards: int
    ranking: list[StartingHand]
    findings: list[Finding]
    cycle: list[MatchUp]


def heat_map(asked: str) -> HeatMap:
    """A name such as AKs stands for its first combination, as the others differ only in suits."""
    name = asked.strip().lower().replace("10", "t")
    spellings = name, name[:2][::-1] + name[2:]
    named = [h for h in HANDS if preflop.name(h).lower() in spellings]
    try:
        hand = named[0] if named else HANDS[preflop.index(asked)]
    except ValueError as error:
        raise ValueError(f"{error} Or name a starting hand, such as QQ, AKs or AKo.") from None
    by_name = defaultdict(list)
    for rival, wins in zip(HANDS, _matrix()[preflop.index(hand)], strict=True):
        if wins >= 0:
            by_name[preflop.name(rival)].append(_match_up(hand, rival))
    return HeatMap(
        hand=hand,
        name=preflop.name(hand),
        equity=fmean(each.equity for some in by_name.values() for each in some),
        rivals=[
            Rival(name=name, equity=fmean(each.equity for each in some), match_ups=some)
            for name, some in by_name.items()
        ],
    )


@cache
def overview() -> Preflop:
    findings = preflop.findings(_matrix())
    ring = max((finding.hands for finding in findings), key=len)
    return Preflop(
        boards=BOARDS,
        ranking=list(preflop.ranking(_matrix())),
        findings=list(findings),
        cycle=list(map(_match_up, ring, (*ring[1:], ring[0]))),
    )


def file(kind: Format) -> Iterator[bytes]:
    return matrix_file(_matrix(), kind)


def _match_up(hand: str, rival: str) -> MatchUp:
    ours, theirs = preflop.index(hand), preflop.index(rival)
    wins, losses = int(_matrix()[ours, theirs]), int(_matrix()[theirs, ours])
    ties = BOARDS - wins - losses
    share = (wins + ties / 2) / BOARDS
    return MatchUp(hand=hand, rival=rival, wins=wins, ties=ties, losses=losses, equity=share)


@cache
def _matrix() -> NDArray[int32]:
    return preflop.matrix(threads=1)
