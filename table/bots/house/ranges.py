"""Narrows a rival's range by what they do. One who does it more often does it with worse hands."""

from typing import NamedTuple

import numpy as np

from table.betting.moves import Move
from table.bots.house.spot import Spot
from table.bots.tendencies import Counts, Kind
from table.theory.holdings import Array
from table.theory.wager import Wager

_TRUST = 10  # What is usual counts for as much as this many of a player's own decisions.
_USUAL_BETS, _USUAL_RAISES, _USUAL_OVERBETS = 0.4, 0.13, 0.03
_SLOW_PLAYS = 0.25  # This share of the strong hands only checks or calls.
_SURPRISE = 0.01  # No holding is ruled out, whatever is done.


class Frequencies(NamedTuple):
    """A player makes each move with this share of their range."""

    raises: float
    overbets: float
    folds: float
    bluffs: float  # They bluff this share of as often as they should.


def opening_share(spot: Spot) -> float:
    """A sound player raises this share of hands, if nobody has yet."""
    return min(0.85, 0.9 / max(1, len(spot.waiting) + 2 * len(spot.entered)) ** 0.95)


def frequencies(spot: Spot, seen: Counts) -> Frequencies:
    faced = seen.folds + seen.calls + seen.raises + seen.overbets
    if spot.opening:
        usual, folds = opening_share(spot), 1 - min(1, 1.2 * opening_share(spot))
        raises = _blend(usual, seen.raises, faced + seen.checks)
    elif spot.facing:
        usual, folds = _USUAL_RAISES, 1 - defending_share(spot, spot.facing)
        raises = _blend(usual, seen.raises, faced)
    else:
        usual, folds = _USUAL_BETS / len(spot.rivals) ** 0.5, 0
        raises = _blend(usual, seen.bets, seen.bets + seen.checks + seen.overbets)
    overbets = _blend(_USUAL_OVERBETS, seen.overbets, sum(seen))
    return Frequencies(raises, overbets, folding(folds, seen), min(1, raises / usual))


def defending_share(spot: Spot, wager: Wager) -> float:
    """The players who face a bet share the calling that keeps a bluff from paying."""
    return float(1 - (1 - wager.calling_frequency) ** (1 / len(spot.rivals)))


def folding(usual: float, seen: Counts) -> float:
    return _blend(usual, seen.folds, seen.folds + seen.calls + seen.raises + seen.overbets)


def narrowed(
    weights: Array, strength: Array, spot: Spot, move: Move, kind: Kind, seen: Counts
) -> Array:
    often, above = frequencies(spot, seen), _share_above(weights, strength)
    if move.aggressive:
        share = min(1, often.overbets + (0 if kind == "overbets" else often.raises))
        bluffs = spot.wager(move.to).bluff_share * often.bluffs * (1 if spot.street else 0.4)
        value = _top(above, share * (1 - bluffs))
        chance = value + (1 - value) * share * bluffs / max(1e-9, 1 - share * (1 - bluffs))
    else:
        chance = 1 - (1 - _SLOW_PLAYS) * _top(above, min(1, often.raises + often.overbets) * 0.75)
        if move.verb == "call":
            chance *= _top(above, 1 - often.folds)
    return np.asarray(weights * (chance + _SURPRISE))


def continuing(weights: Array, strength: Array, share: float) -> Array:
    return np.asarray(weights * (_top(_share_above(weights, strength), share) + 1e-9))


def best(weights: Array, score: Array, amount: float) -> Array:
    """Gives each holding's chance of being among this much weight, taken from the best down.

    Holdings that score the same have the same chance.
    """
    above, level = _ranked(weights, score)
    return np.asarray(np.clip((amount - above) / np.maximum(level, 1e-300), 0, 1))


def _blend(usual: float, count: int, chances: int) -> float:
    return (usual * _TRUST + count) / (_TRUST + chances)


def _ranked(weights: Array, score: Array) -> tuple[Array, Array]:
    """Gives the weight that scores more than each holding, and the weight that scores the same."""
    rank = np.unique(-score.round(9), return_inverse=True)[1]
    level = np.bincount(rank, weights)
    return (level.cumsum() - level)[rank], level[rank]


def _share_above(weights: Array, strength: Array) -> Array:
    above, level = _ranked(weights, strength)
    return np.asarray((above + level / 2) / weights.sum())


def _top(above: Array, share: float) -> Array:
    """Its edge is soft, since no player ranks their hands just as we do."""
    width = max(1e-6, 1.2 * min(share, 1 - share))
    return np.asarray(np.clip((share - above) / width + 0.5, 0, 1))
