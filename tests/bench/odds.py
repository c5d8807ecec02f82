"""Exact odds against pokerfast (OMPEval): one thread, the same fresh deals, the public calls."""

import platform
import random
import statistics
import sys
import time

from pokerfast import equity as pokerfast

import equity

ROUNDS = 7
DEALS = 100
TARGET = 25  # before the flop


def deal(rng, players, board):
    cards = rng.sample(equity.DECK, 2 * players + board)
    hands = [cards[2 * n] + cards[2 * n + 1] for n in range(players)]
    return hands, "".join(cards[2 * players :])


def ours(hands, board):
    return equity.calculate(hands, board).equities


def theirs(hands, board):
    return pokerfast.equity(hands, board, exact=True, threads=1)


def timed(engine, deals):
    start = time.perf_counter()
    answers = [engine(*spot) for spot in deals]
    return (time.perf_counter() - start) / len(deals), answers


def race(rng, players, board):
    """Seconds a deal for each engine, round by round. No deal is used twice."""
    rounds = []
    for _ in range(ROUNDS):
        deals = [deal(rng, players, board) for _ in range(DEALS)]
        (our_time, got), (their_time, wanted) = timed(ours, deals), timed(theirs, deals)
        for spot, mine, peer in zip(deals, got, wanted, strict=True):
            if max(abs(a - b) for a, b in zip(mine, peer, strict=True)) > 1e-6:
                sys.exit(f"The engines disagree on {spot}: {mine} and {peer}")
        rounds.append((our_time, their_time))
    return rounds


def main():
    rng = random.Random(1)
    for engine in (ours, theirs):
        engine(*deal(rng, 2, 0))  # compiling and building tables are not timed
    print(f"{platform.machine()}, Python {platform.python_version()}")
    print(f"Medians of {ROUNDS} rounds of {DEALS} deals\n")
    print("street    players   equity  pokerfast   ratio  (lowest, highest)")
    missed = False
    for street, board in (("pre-flop", 0), ("flop", 3)):
        for players in (2, 4, 6):
            rounds = race(rng, players, board)
            mine, peer = (statistics.median(times) * 1e6 for times in zip(*rounds, strict=True))
            ratios = [their_time / our_time for our_time, their_time in rounds]
            ratio = statistics.median(ratios)
            missed |= board == 0 and ratio < TARGET
            print(
                f"{street:9} {players:7} {mine:5.0f} us {peer:7.0f} us {ratio:6.1f}x"
                f"  ({min(ratios):.1f}, {max(ratios):.1f})"
            )
    if missed:
        sys.exit(f"A pre-flop ratio is under the target of {TARGET}.")


if __name__ == "__main__":
    main()
