"""A ring of hands from one deck, in which each wins over half the boards against the next."""

from math import exp
from random import Random

from equity._cards import DECK
from equity._patterns import Array
from equity.preflop._matrix import BOARDS, HANDS, check, index

_RING = len(DECK) // 2
_TRIES, _STEPS = 20, 200_000
_HOT, _COLD = 0.01 * BOARDS, 0.001 * BOARDS  # The temperatures are in boards.


def longest_cycle(wins: Array, seed: int = 0) -> tuple[str, ...]:
    """Finds 26 hands that use the whole deck, so that no cycle is longer. The last beats the first.

    The search is simulated annealing over orders of the deck. It swaps two cards at a time, to
    bring down the boards by which the links fall short of half.
    """
    check(wins)
    shortfall = [(BOARDS // 2 + 1 - row).clip(0).data for row in wins]  # Lists would take 57 MB.
    hand = [[index([a, b]) if a != b else -1 for b in DECK] for a in DECK]
    rng = Random(seed)
    for _ in range(_TRIES):
        if ring := _anneal(shortfall, hand, rng):
            first = ring.index(min(ring))
            return tuple(HANDS[n] for n in ring[first:] + ring[:first])
    raise ValueError(f"No cycle of {_RING} was found from the seed {seed}. Try another.")


def _anneal(shortfall: list[memoryview], hand: list[list[int]], rng: Random) -> list[int] | None:
    deck = rng.sample(range(len(DECK)), len(DECK))
    ring = [hand[deck[2 * n]][deck[2 * n + 1]] for n in range(_RING)]

    def swap(a: int, b: int) -> None:
        deck[a], deck[b] = deck[b], deck[a]
        ring[a // 2], ring[b // 2] = hand[deck[a]][deck[a ^ 1]], hand[deck[b]][deck[b ^ 1]]

    def cost(links: set[int]) -> int:
        return sum([shortfall[ring[n - 1]][ring[n]] for n in links])

    total = cost(set(range(_RING)))
    for step in range(_STEPS):
        a, b = rng.randrange(len(deck)), rng.randrange(len(deck))
        links = {a // 2, b // 2, (a // 2 + 1) % _RING, (b // 2 + 1) % _RING}
        before = cost(links)
        swap(a, b)
        rise = cost(links) - before
        if rise > 0 and rng.random() > exp(-rise / (_HOT * (_COLD / _HOT) ** (step / _STEPS))):
            swap(a, b)
        elif not (total := total + rise):
            return ring
    return None
