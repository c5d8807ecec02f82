"""How long an event takes to weigh at ten seats, early and late in a night."""

import sys
import time
from itertools import islice
from random import Random
from statistics import fmean, quantiles
from unittest.mock import patch

from table import settings
from table.hand.stories import weighing
from table.sim.readers import Build
from table.sim.sloppy import TABLES, SloppyDealer
from tests.table.soak.room import Room

HANDS, MOST_MS = 200, 5


def night():
    """Gives each hand's milliseconds for each weighing, and for each event in all."""
    ours, weigh, hands = settings.check({"table": {"seats": 10}}), weighing.weigh, []
    room, start = Room(ours, Build(bus=False)), 1.0

    def timed(job, times):
        def run(*arguments):
            began = time.process_time()
            result = job(*arguments)
            hands[-1][times].append(1000 * (time.process_time() - began))
            return result

        return run

    room.table.append = timed(room.table.append, 1)
    with patch.object(weighing, "weigh", timed(weigh, 0)):
        for hand in islice(SloppyDealer(ours, TABLES["lively"], Random(1)).hands(), HANDS):
            hands.append(([], []))
            for at, move in hand.cues:
                room.wait_until(start + at)
                room.make(move)
            start += hand.seconds
    return hands


def main():
    hands, worst = night(), 0
    for name, part in {"First": hands[1:51], "Last": hands[-50:]}.items():
        weighings, events = ([ms for hand in part for ms in hand[n]] for n in (0, 1))
        worst = max(worst, slow := quantiles(weighings, n=100)[-1])
        print(
            f"{name} 50 of {HANDS} hands: a weighing takes {fmean(weighings):.1f} ms "
            f"(99th percentile {slow:.1f}), and an event {fmean(events):.2f} ms in all "
            f"(99th percentile {quantiles(events, n=100)[-1]:.1f})"
        )
    if worst > MOST_MS:
        sys.exit(f"A weighing takes more than {MOST_MS} ms.")


if __name__ == "__main__":
    main()
