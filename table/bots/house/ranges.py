"""Narrows a rival's range by what they do. One who does it more often does it with worse hands."""

import numpy as np

from table.betting.moves import Move
from table.bots.house import habits
from table.bots.house.spot import Spot
from table.bots.tendencies import Tendencies
from table.theory.holdings import Array

_SLOW_PLAYS = 0.25  # This share of the strong hands only checks or calls.
_SURPRISE = 0.01  # No holding is ruled out, whatever is done.
_MOST_VALUE = 1.3  # Beyond this many times the usual bets, the rest are bluffs.
_BLUFFS = 0.25, 1.4, 1.3, 1.0  # Players bluff this many times the AKQ rate, by the street.
_LARGE = 3.0, 1.0, 1.0, 1.0  # A bet of more pots than this is rarer for its size, by the street.


def narrowed(weights: Array, strength: Array, spot: Spot, move: Move, player: Tendencies) -> Array:
    often, above = habits.shown(spot, player), _share_above(weights, strength)
    if not move.aggressive:
        chance = 1 - (1 - _SLOW_PLAYS) * _top(above, min(1, often.raises + often.overbets) * 0.75)
        chance *= _top(above, 1 - often.folds) if move.verb == "call" else 1
        return np.asarray(weights * (chance + _SURPRISE))

    wager, usual = spot.wager(move.to), habits.usual(spot).raises
    for_its_size = min(1, _LARGE[spot.street] * (spot.pot + spot.call) / wager.call)
    share = min(1, often.overbets + often.raises * for_its_size)
    # One who seldom bets has dropped their bluffs first.
    each = wager.bluffs_per_value_bet * _BLUFFS[spot.street] * min(1, often.raises / usual) ** 2
    value = _top(above, min(share, _MOST_VALUE * usual if spot.street else 1) / (1 + each))
    # On the river, a hand that could win a showdown is seldom a bluff.
    rest = (1 - value) * (above**2 if spot.street == 3 else 1) + 1e-9
    bluff = rest * max(0, share * weights.sum() - weights @ value) / (weights @ rest)
    return np.asarray(weights * (np.minimum(value + bluff, 1) + _SURPRISE * share))


def continuing(weights: Array, strength: Array, share: float) -> Array:
    return np.asarray(weights * (_top(_share_above(weights, strength), share) + 1e-9))


def best(weights: Array, score: Array, amount: float) -> Array:
    """Gives each holding's chance of being among this much weight, taken from the best down.

    Holdings that score the same have the same chance.
    """
    above, level = _ranked(weights, score)
    return np.asarray(np.clip((amount - above) / np.maximum(level, 1e-300), 0, 1))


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
