"""What to do in one spot with every holding, so that bluffs and calls come at the right rates."""

from collections.abc import Mapping
from math import prod
from typing import NamedTuple

import numpy as np

from table.betting.moves import price
from table.bots.house import habits, ranges
from table.bots.house.equities import Equities
from table.bots.house.spot import Spot
from table.bots.tendencies import Tendencies
from table.theory.holdings import Array

# Each of these goes by the street.
_MORE_BLUFFS = 1.2, 2.0, 1.5, 1.0  # A bluff before the river can still improve, or give up.
_BET_MARGIN = 0.0, -0.06, -0.03, 0.02  # An early bet also denies a worse hand its free card.
_RAISE_MARGIN = 0.02, 0.05, 0.05, 0.08  # A raise may be raised again.
_LOST_IN_POSITION = 0.14, 0.14, 0.1, 0.0  # Later bets take this share of a caller's equity,
_LOST_OUT_OF_POSITION = 0.26, 0.26, 0.18, 0.0  # or this share. Fixed-limit takes half as much.
_IMPLIED = 0.4, 0.4, 0.3, 0.0  # They give back this much, times its chance of finishing strong.
_CLOSE = 0.0, 0.1, 0.15, 0.25  # A call is close if its equity is within this share of its need.

_FOR_EACH_WAITING = 0.02  # Any of those yet to act may have a better hand.


class Bets(NamedTuple):
    """The first three have a chance for every holding."""

    value: Array
    bluff: Array
    trap: Array  # It is worth a bet, but checks.
    equity_if_called: Array
    pressing: bool = False  # It bluffs beyond the AKQ rate, as its rivals have folded too much.


class Plan(NamedTuple):
    bets: Bets
    call: Array  # With nothing to call, this is a check. Whatever neither bets nor calls folds.
    equity: Array
    needed: Array
    close: Array  # These call or fold by the AKQ rate, and not by the price.
    nuts: Array  # These never fold, even if the best that they can do is a split pot.
    share: float  # It opens with this share of its range, or that rate defends it.


def plan(
    spot: Spot, odds: Equities, held: Mapping[int, Array], seen: Mapping[int, Tendencies]
) -> Plan:
    """`held` has each seat's range."""
    own, equity = held[spot.seat], odds.against([held[n] for n in spot.opponents])
    needed, nothing = _needed(spot, odds), np.zeros_like(equity)
    bets, close, share = Bets(nothing, nothing, nothing, equity), nothing, 1.0
    stays = (equity >= needed) * 1.0
    if spot.opening and spot.may_raise:
        share = _opening_share(spot, seen)
        bets = bets._replace(value=ranges.best(own, odds.strength, share * own.sum()))
        stays *= bool(spot.entered) or not spot.call  # It never limps first.
    elif spot.may_raise and spot.deep:
        bets = _bets(spot, odds, held, seen, equity)
    if spot.facing:
        share, worth = habits.defending_share(spot), equity / needed
        near = _CLOSE[spot.street]  # In fixed-limit a wrong call costs little, so it goes lower.
        close = ((1 - near * (2 if spot.fixed else 1) < worth) & (worth < 1 + near)) * 1.0
        calls = share * own.sum() - own @ bets.bluff
        stays = np.where(close, ranges.best(own * (1 - bets.bluff), worth, calls), stays)
    nuts = odds.strength > odds.strength.max() - 1e-9
    call = (1 - bets.value - bets.bluff) * np.maximum(stays, nuts)
    return Plan(bets, call, equity, needed, close, nuts, share)


def _opening_share(spot: Spot, seen: Mapping[int, Tendencies]) -> float:
    """It steals more from those who give up their blinds."""
    replies = [spot.reply(n, spot.usual_bet) for n in spot.waiting if not spot.entered]
    folds = prod(habits.shown(reply, seen[reply.seat]).folds for reply in replies)
    usual = prod(habits.usual(reply).folds for reply in replies)
    return min(1, habits.opening_share(spot) * (1 + 2 * max(0, folds - usual)))


def _bets(
    spot: Spot,
    odds: Equities,
    held: Mapping[int, Array],
    seen: Mapping[int, Tendencies],
    equity: Array,
) -> Bets:
    own, wager, street = held[spot.seat], spot.wager(spot.usual_bet), spot.street
    replies = {n: spot.reply(n, spot.usual_bet) for n in spot.deep}
    folds = {n: habits.shown(reply, seen[n]).folds for n, reply in replies.items()}
    if_called = odds.against(
        [ranges.continuing(held[n], odds.strength, 1 - folds[n]) for n in folds]
    )
    margin = (_RAISE_MARGIN if spot.level else _BET_MARGIN)[street]
    margin += _FOR_EACH_WAITING * len(spot.waiting) / 2
    strong = if_called > (1 + 2 * margin) / (1 + len(folds))
    trap = strong * _trapping(spot, seen)
    value = strong - trap

    # The rival who is least ready to fold sets the bluffing, and one who is all in never folds.
    ready = min(folds[n] / max(1e-9, habits.usual(reply).folds) for n, reply in replies.items())
    ready *= spot.deep == spot.opponents
    each = wager.bluffs_per_value_bet * _MORE_BLUFFS[street] * _ramp(ready, 0.55, 0.85)
    each /= len(spot.rivals) if street < 3 else 1
    # Draws make the best bluffs, and then the hands that have least to lose.
    score = odds.draws - np.maximum(equity - 0.4, 0) if street < 3 else -equity
    bluff = ~strong * ranges.best(own * ~strong, score, each * (own @ value))

    pressure, all_fold = 0.0 if spot.level else _ramp(ready, 1.2, 1.5), prod(folds.values())
    called = 0.8 * if_called * sum(wager) - wager.risk
    pays = all_fold * wager.pot + (1 - all_fold) * called > equity * wager.pot
    more = np.maximum(bluff, pressure * (pays & ~strong))
    return Bets(value, more, trap, if_called, bool(own @ more > own @ bluff))


def _trapping(spot: Spot, seen: Mapping[int, Tendencies]) -> float:
    """Some strong hands check to a likely bettor, so that a check is no sign of weakness."""
    if spot.level or not spot.to_act:
        return 0.0
    bets = max(habits.shown(spot.reply(n, 0), seen[n]).raises for n in spot.to_act)
    return 0.9 * _ramp(bets, *((0.42, 0.85) if spot.fixed else (0.3, 0.72)))


def _needed(spot: Spot, odds: Equities) -> Array:
    taken = (_LOST_IN_POSITION if spot.in_position else _LOST_OUT_OF_POSITION)[spot.street]
    lost = np.maximum(taken - _IMPLIED[spot.street] * odds.draws, -0.1) / (2 if spot.fixed else 1)
    # Little is lost to later bets if few chips are left to make them.
    left = (spot.at_stake - spot.call) / (spot.pot + spot.call) if spot.deep else 0
    fair = price(spot.call, spot.pot + spot.owed // 2)  # About half of the others will call.
    waiting = _FOR_EACH_WAITING * len(spot.waiting) * bool(spot.call)
    return np.asarray(fair / (1 - lost * _ramp(left, 0, 1)) + waiting)


def _ramp(x: float, start: float, end: float) -> float:
    return min(1, max(0, (x - start) / (end - start)))
