"""What to do in one spot with every holding, so that bluffs and calls come at the right rates."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from table.bots.house import ranges
from table.bots.house.equities import Equities
from table.bots.house.spot import Spot
from table.bots.tendencies import Counts
from table.theory.holdings import Array

# Each of these goes by the street.
_MORE_BLUFFS = 1.0, 2.0, 1.5, 1.0  # A bluff before the river can still improve, or give up.
_BET_MARGIN = 0.0, -0.06, -0.03, 0.02  # An early bet also denies a worse hand its free card.
_KEPT_IN_POSITION = 0.92, 0.92, 0.95, 1.0  # A caller keeps this much equity through later bets,
_KEPT_OUT_OF_POSITION = 0.8, 0.8, 0.88, 1.0  # or this much. Fixed-limit takes half as much away.
_RAISE_MARGIN = 0.05
_FOR_EACH_WAITING = 0.03  # Any of those yet to act may have a better hand.
_CLOSE = 0.15  # A call is close if its equity is within this share of what it needs.


class Plan(NamedTuple):
    """Each array has a figure for every holding. The first three are chances, and the rest fold."""

    value: Array
    bluff: Array
    call: Array  # With nothing to call, this is a check.
    to: int
    equity: Array
    equity_if_called: Array
    needed: float
    close: Array
    share: float  # It opens with this share of its range, or defends with it.
    bluff_share: float = 0.0


def plan(spot: Spot, odds: Equities, held: Mapping[int, Array], seen: Mapping[int, Counts]) -> Plan:
    """`held` has each seat's range, and `seen` says how each has answered such bets."""
    own, equity = held[spot.seat], odds.against([held[n] for n in spot.opponents])
    to, needed, nothing = spot.usual_bet, _needed(spot), np.zeros(len(own))
    if spot.opening:
        share = ranges.opening_share(spot)
        value = ranges.best(own, odds.strength, share * own.sum())
        # It never limps first, but comes along behind others at a fair price.
        call = (1 - value) * (bool(spot.entered) * equity >= needed)
        return Plan(value, nothing, call, to, equity, equity, needed, nothing, share)

    value, bluff, if_called = nothing, nothing, equity
    if spot.at_stake > spot.call:
        value, bluff, if_called = _bets(spot, odds, held, seen, equity)
    bets = own @ (value + bluff)
    bluff_share = float(own @ bluff / bets) if bets else 0.0
    call, close, share = 1 - value - bluff, nothing, 1.0
    if spot.facing:
        share = ranges.defending_share(spot, spot.facing)
        clear, hopeless = equity > needed * (1 + _CLOSE), equity < needed * (1 - _CLOSE)
        # Before the flop a bet is seldom a bare bluff, so the price alone decides.
        close = np.where(clear | hopeless | (not spot.street), 0.0, 1.0)
        defended = ranges.best(own, equity, share * own.sum())
        call = call * np.where(close, defended, equity >= needed)
    return Plan(value, bluff, call, to, equity, if_called, needed, close, share, bluff_share)


def _bets(
    spot: Spot, odds: Equities, held: Mapping[int, Array], seen: Mapping[int, Counts], equity: Array
) -> tuple[Array, Array, Array]:
    """Gives the value bets, the bluffs that go with them, and the equity if they are called."""
    own, wager, rivals = held[spot.seat], spot.wager(spot.usual_bet), spot.opponents
    due = 1 - ranges.defending_share(spot, wager) if spot.street else 1 - wager.calling_frequency
    folds = {n: ranges.folding(due, seen[n]) for n in rivals}
    callers = [ranges.continuing(held[n], odds.strength, 1 - folds[n]) for n in rivals]
    if_called = odds.against(callers)
    margin = _RAISE_MARGIN if spot.level else _BET_MARGIN[spot.street]
    margin += _FOR_EACH_WAITING * len(spot.waiting) / 2
    value = (if_called > 1 / (1 + len(rivals)) + margin) * 1.0
    # A player who has shown that they don't fold is not bluffed.
    foldable = min(1, 1.25 * min(folds.values()) / due) ** 2
    each = wager.bluffs_per_value_bet * _MORE_BLUFFS[spot.street] * foldable / len(spot.rivals)
    # Draws make the best bluffs, and then the hands that have least to lose.
    score = odds.draws - np.maximum(equity - 0.4, 0) if spot.street < 3 else -equity
    bluff = (1 - value) * ranges.best(own * (1 - value), score, each * (own @ value))
    return value, bluff, if_called


def _needed(spot: Spot) -> float:
    kept = (_KEPT_IN_POSITION if spot.last_to_act else _KEPT_OUT_OF_POSITION)[spot.street]
    lost = 0 if spot.call >= spot.at_stake else (1 - kept) / (2 if spot.fixed else 1)
    return spot.price / (1 - lost) + _FOR_EACH_WAITING * len(spot.waiting) if spot.call else 0.0
