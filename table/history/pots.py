"""Who won which pot. It is worked out from what each seat was paid, so it needs no hidden card."""

from itertools import product

from table.betting import pots
from table.betting.bets import Bets
from table.views import Shape

_MOST_WINNERS = 5


class PotWon(Shape):
    chips: int
    seats: tuple[int, ...]


def of(bets: Bets) -> list[PotWon]:
    """Gives none if no one order of the winners' hands explains the payments, as after two runs."""
    won = dict(bets.won or ())
    if not 0 < len(won) <= _MOST_WINNERS:
        return []
    every = [pot for pot in pots.pots(dict(bets.terms.stacks), bets.staked) if pot.chips]
    found = set()
    for places in product(range(min(len(won), len(every))), repeat=len(won)):
        strengths = dict.fromkeys(bets.order, -1) | dict(zip(won, places, strict=True))
        if pots.pay(every, bets.order, [strengths]) == won:
            found.add(tuple(tuple(sorted(pots.pay([p], bets.order, [strengths]))) for p in every))
    if len(found) != 1:
        return []
    return [PotWon(chips=p.chips, seats=seats) for p, seats in zip(every, found.pop(), strict=True)]
