"""The history, the report and exports with 100,000 hands stored, against the same with 1,000."""

import itertools
import subprocess
import sys
import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from table.sim import decks
from table.storage import hands, players
from table.storage.database import open_database
from tests.bench.storage import SIZES, medians
from tests.support import POKERTABLE, Daemon, pss_mb
from tests.table.gambler import FRIDAY, NAMES, Gambler

NIGHT, DAY_S = 100, 86400
MOST_RATIO, MOST_GROWTH_MB = 2, 5
RARE = len(NAMES) + 1  # a player who came only on the first night

PAGES = {
    "a page of nights": "nights",
    "a page of hands": "hands",
    "a page of one night's hands": "hands?night=5",
    "a regular's hands": "hands?player=1",
    "the hands of one who came once": f"hands?player={RARE}",
    "a replay": "hands/500",
    "the latest night's report": "report",
    "the first night's report": "report?night=1",
}


def fill(folder, size, night):
    with open_database(folder) as database, database:
        decks.enrol(database)
        for seat, name in enumerate([*NAMES, "Once"], start=1):
            players.seat(database, seat, name)
        for n, record in zip(range(size), itertools.cycle(night)):
            ids = {1: RARE} if n < NIGHT else {}
            seats = tuple(s._replace(player=ids.get(s.seat, s.seat)) for s in record.seats)
            at = FRIDAY + n // NIGHT * DAY_S + n % NIGHT * 120
            hands.add(database, replace(record, number=n + 1, began_at=at, seats=seats))


def asking(path):
    def ask(demo):
        demo.http.get(f"api/history/{path}").raise_for_status()

    return ask


def download_mb(demo, format):
    """The most that the daemon's processes took meanwhile."""
    most = 0
    with demo.http.stream("GET", "api/history/export", params={"format": format}) as reply:
        for _ in reply.raise_for_status().iter_raw(1 << 16):
            most = max(most, pss_mb(demo.process.pid, "Pss_Anon"))
    return most


def command_mb(folder, name):
    """Sampled, because the kernel's own peak for a child starts at its parent's size."""
    command, most = [*POKERTABLE, "hands", "export", folder / name, "--data", folder], 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            most = max(most, pss_mb(process.pid, "Pss_Anon"))
            time.sleep(0.05)
    assert process.returncode == 0
    return most


def main():
    night = Gambler(1, seats=len(NAMES)).night(NIGHT, stop=0.02)
    with TemporaryDirectory() as name, ExitStack() as stack:
        folders = [Path(name, str(size)) for size in SIZES]
        for folder, size in zip(folders, SIZES, strict=True):
            fill(folder, size, night)
        demos = [stack.enter_context(Daemon("demo", "--manual", "--data", f)) for f in folders]
        times = {what: medians(asking(path), demos, 51) for what, path in PAGES.items()}
        print(f"{'Median ms':34}{SIZES[0]:>9,}{SIZES[1]:>9,}{'ratio':>7}")
        for what, (few, many) in times.items():
            print(f"{what:34}{few * 1000:9.1f}{many * 1000:9.1f}{many / few:7.2f}", flush=True)
        peaks = {
            "the command, CSV": [command_mb(folder, "all.csv") for folder in folders],
            "the command, PHH": [command_mb(folder, "all.phhs") for folder in folders],
            "the daemon, CSV": [download_mb(demo, "csv") for demo in demos],
            "the daemon, PHH": [download_mb(demo, "phh") for demo in demos],
        }
        print(f"{'Most MB, exporting every hand':34}{SIZES[0]:>9,}{SIZES[1]:>9,}{'more':>7}")
        for what, (few, many) in peaks.items():
            print(f"{what:34}{few:9.1f}{many:9.1f}{many - few:7.1f}")
        for file in ("all.csv", "all.phhs"):
            print(f"{file:34}", *(f"{(f / file).stat().st_size / 1e6:8.1f}" for f in folders))
    if any(many / few > MOST_RATIO for few, many in times.values()):
        sys.exit(f"A ratio is above {MOST_RATIO}.")
    if any(many - few > MOST_GROWTH_MB for few, many in peaks.values()):
        sys.exit(f"An export took over {MOST_GROWTH_MB} MB more.")


if __name__ == "__main__":
    main()
