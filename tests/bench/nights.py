"""Sloppy nights as table scripts, with `bus=no` against the same through the simulated chips."""

import sys
import time

from table.settings import Settings
from table.sim import runner, script
from table.views import odds
from tests.table.soak import Night, outcomes

SEEDS, HANDS, TARGET = range(7001, 7009), 10, 10


def play(night, bus):
    start = time.process_time()
    (hands,) = runner.run(script.parse(night.script(bus), Settings()))
    return time.process_time() - start, outcomes(hands)


def main():
    odds.warm_up()
    ratios, same, total = [], 0, 0
    for night in (Night(seed, HANDS) for seed in SEEDS):
        slow, theirs = play(night, bus=True)
        # One run of a second or so is at the mercy of the machine's noise.
        fast, ours = sorted((play(night, bus=False) for _ in range(3)), key=lambda run: run[0])[1]
        agreed = sum(hand in ours for hand in theirs)
        ratios.append(slow / fast)
        same, total = same + agreed, total + max(len(theirs), len(ours))
        seats = night.dealer()[0].table.seats
        print(f"{seats:2} seats: {slow:5.1f} s against {fast:4.2f} s, {slow / fast:4.1f} times")
    print(f"{same} of {total} hands have the same cards, folds and winners.")
    if min(ratios) < TARGET:
        sys.exit(f"A night is less than {TARGET} times as fast.")


if __name__ == "__main__":
    main()
