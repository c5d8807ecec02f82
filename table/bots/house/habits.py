"""How often a player makes each move: as a sound player would, shifted by what they have shown."""

from typing import NamedTuple

from table.bots.house.spot import Spot
from table.bots.tendencies import Tendencies

_TRUST = 10  # What is usual counts for as much as this many of a player's own decisions.
_USUAL_OVERBETS = 0.01


class Habits(NamedTuple):
    """A player makes each move with this share of their range."""

    raises: float  # With nothing to call, these are bets.
    folds: float
    overbets: float = 0.0  # These are not among the raises.


def opening_share(spot: Spot) -> float:
    """A sound player makes the hand's first raise with this share of hands, from where it came."""
    ahead = spot.made[: spot.made.index(spot.raises[0])] if spot.raises else spot.made
    crowd = spot.seats - 1 - len(ahead) + 2 * sum(move.verb == "call" for move in ahead)
    # The small blind is out of position, unless it is heads-up.
    least = 1 if spot.seats == 2 else 1.7
    return float(min(0.85, 0.9 / max(crowd, least) ** 0.95 * (1 + min(spot.antes, 2) / 4)))


def usual(spot: Spot) -> Habits:
    more = 1.3 if spot.fixed else 1.0  # Small bets are made more freely.
    if spot.opening:
        return Habits(opening_share(spot), 1 - min(0.9, 1.2 * opening_share(spot)))
    if not (wager := spot.facing):
        bets = 0.55 if spot.leader == spot.seat else 0.25 if spot.leader in spot.to_act else 0.4
        return Habits(more * bets / len(spot.rivals) ** 0.5, 0.0)
    if spot.street:
        tempted = 1.8 * spot.price * len(spot.rivals) ** 0.5  # Few fold at a very good price.
        return Habits(0.11 * more, min(1 - defending_share(spot), tempted))
    if spot.invested:
        return Habits(0.15 * more**2, min(1 - wager.calling_frequency, 1.5 * spot.price / more**3))
    # Any other player goes by how many hands the last raise stands for.
    raiser = opening_share(spot) * (0.22 * more) ** (len(spot.raises) - 1)
    stays = min(0.9, 0.8 * raiser**0.6 * (0.3 / spot.price) ** 3)
    return Habits(more * (0.015 + 0.17 * raiser), 1 - stays)


def defending_share(spot: Spot) -> float:
    """The players who face a bet share the calling that keeps a bluff from paying."""
    assert spot.facing
    return float(1 - (1 - spot.facing.calling_frequency) ** (1 / len(spot.rivals)))


def shown(spot: Spot, player: Tendencies) -> Habits:
    """Their counts mix many spots, so they are compared with a sound player's over all of them."""
    sound, seats, more = usual(spot), spot.seats, 1.3 if spot.fixed else 1.0
    seen = player.later if spot.street else player.unraised if spot.opening else player.raised
    raised, faced = seen.raises, seen.folds + seen.calls + seen.raises
    chances = faced + seen.checks * spot.opening
    if spot.opening:
        overall = Habits(1.4 / seats, 1 - 1.7 / seats)
    elif not spot.street:
        overall = Habits(more * (0.03 + 0.27 / seats), 0.9 - 1.05 * more / seats)
    elif spot.facing:
        overall = Habits(0.11 * more, (0.22 if spot.fixed else 0.41) + 0.06 * (seats > 2))
    else:
        overall, raised, chances = Habits(0.36 * more, 0.5), seen.bets, seen.bets + seen.checks
    folding = _odds_ratio(overall.folds, seen.folds, faced + seen.overbets)
    # One who folds a lot has a good hand once they have paid.
    folding = min(folding, folding**0.25) if spot.invested else folding
    return Habits(
        _shifted(sound.raises, _odds_ratio(overall.raises, raised, chances)),
        _shifted(sound.folds, folding),
        0.0 if spot.fixed else (_USUAL_OVERBETS * _TRUST + seen.overbets) / (_TRUST + sum(seen)),
    )


def _odds_ratio(overall: float, count: int, chances: int) -> float:
    return (_TRUST + count / overall) / (_TRUST + (chances - count) / (1 - overall))


def _shifted(share: float, odds_ratio: float) -> float:
    return share * odds_ratio / (1 - share + share * odds_ratio)
