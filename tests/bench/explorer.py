"""Whether the odds page holds the table up: the same changes, with and without it under load.

A change is a fold or its undoing, timed from the request to the snapshot that shows it. The load is
as many of the heaviest questions and downloads as one address may have under way.
"""

import itertools
import multiprocessing
import statistics
import sys
import time

import httpx

from table.server import limits
from tests.support import HEADS_UP, PATIENCE_S, Daemon, has_odds, pss_mb

CHANGES, GAP_S = 400, 0.03
TARGET_MS = 10  # added to the 95th percentile
HEAVY = [
    "api/odds?game=omaha" + "&hand=random" * 10,
    "api/preflop/matrix?format=csv",
    "api/odds?hand=22%2B,A2%2B&hand=random",
    "api/preflop",
]


def pester(url):
    with httpx.Client(base_url=url, timeout=PATIENCE_S) as client:
        for path in itertools.cycle(HEAVY):
            if client.get(path).status_code == 429:
                time.sleep(GAP_S)


def measure(demo, viewer):
    ms = []
    for n in range(CHANGES):
        verb, status = ("undo", "live") if n % 2 else ("fold 3", "folded")
        start = time.monotonic()
        demo.sim(f"host {verb}")
        viewer.until(lambda state, status=status: state["seats"][2]["status"] == status)
        ms.append((time.monotonic() - start) * 1000)
        time.sleep(GAP_S)
    return {
        "median, ms": statistics.median(ms),
        "95th percentile, ms": statistics.quantiles(ms, n=20)[-1],
        "slowest, ms": max(ms),
        "all processes' PSS, MB": pss_mb(demo.process.pid),
    }


def main():
    with Daemon("demo", "--manual") as demo, demo.viewer(transports=["websocket"]) as viewer:
        demo.sim(f"{HEADS_UP}place seat3a 7c8c\nwait 2")
        viewer.until(has_odds)
        alone = measure(demo, viewer)
        for _ in range(limits.QUESTIONS):
            multiprocessing.Process(target=pester, args=(demo.url,), daemon=True).start()
        loaded = measure(demo, viewer)
        for process in multiprocessing.active_children():
            process.kill()
    print(f"{f'{CHANGES} changes':32}{'loaded':>8}{'alone':>8}{'ratio':>7}")
    for what in alone:
        print(f"{what:32}{loaded[what]:8.1f}{alone[what]:8.1f}{loaded[what] / alone[what]:7.2f}")
    if loaded["95th percentile, ms"] - alone["95th percentile, ms"] > TARGET_MS:
        sys.exit(f"The target is to add less than {TARGET_MS} ms.")


if __name__ == "__main__":
    main()
