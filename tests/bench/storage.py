"""Start-up and saving with 100,000 hands stored, against the same with 1,000."""

import itertools
import statistics
import sys
import time
import timeit
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from table.server.persistence import Persistence
from table.settings import Settings
from table.sim import decks
from table.storage import backup, hands, logs
from table.storage.backup import seal
from table.storage.database import damage, open_database
from table.table import Table
from tests.support import Daemon
from tests.table.soak import Night

SIZES, TARGET = (1000, 100_000), 1.5


def fill(folder, size, records):
    with open_database(folder) as database, database:
        decks.enrol(database)
        for n, (record, log) in zip(range(1, size + 1), itertools.cycle(records)):
            kept = log if n > size - logs.LOGS_KEPT else None
            hands.add(database, replace(record, number=n, began_at=n), kept)


def serve(folder):
    with Daemon("demo", "--manual", "--data", folder) as demo:
        demo.http.get("api/state")
        return time.perf_counter()


def load(folder):
    with open_database(folder) as database:
        Persistence(folder, database, Table(Settings(), lambda _: None))


def medians(work, subjects, repeats):
    """Turn and turn about, so that both meet the same weather."""
    times = [[] for _ in subjects]
    for _, (n, subject) in itertools.product(range(repeats), enumerate(subjects)):
        start = time.perf_counter()
        times[n].append((work(subject) or time.perf_counter()) - start)
    return [statistics.median(each) for each in times]


def written_kb(folder, decisions):
    """What the table's own saves of a night put in SQLite's write-ahead log."""
    with open_database(folder) as database:
        database.execute("PRAGMA wal_autocheckpoint = 0")
        for save in decisions:
            hands.save(database, save)
        return (folder / "table.db-wal").stat().st_size / 1000


def backups(folder):
    """Seconds for each, sealed with 104 real stickers. The first seal derives their keys."""
    keys = {n.to_bytes(7) for n in range(104)}
    files = (folder / f"backup {n}.db" for n in itertools.count())

    def sealed():
        backup.back_up_sealed(folder, next(files), folder / "table.toml", lambda _: keys)

    jobs = {
        "a backup": lambda: backup.back_up(folder, next(files)),
        "deriving 104 keys": lambda: [seal.prepare(uid) for uid in keys],
        "a sealed backup": sealed,
    }
    return {what: timeit.timeit(job, number=1) for what, job in jobs.items()}


def main():
    decisions = []
    night = Night(4)  # six seats
    night.play(decisions.append)
    records = [each for save in decisions for each in save.finished]
    ending = next(save for save in decisions if save.finished)
    with TemporaryDirectory() as name, ExitStack() as stack:
        folders = [Path(name, str(size)) for size in SIZES]
        for folder, size in zip(folders, SIZES, strict=True):
            fill(folder, size, records)
        results = {
            "start, to the first snapshot": medians(serve, folders, 7),
            "of which the database": medians(load, folders, 51),
        }
        databases = [stack.enter_context(open_database(folder)) for folder in folders]

        def save(database):
            n = hands.next_number(database)
            record, log = records[n % len(records)]
            finished = replace(record, number=n, began_at=n), log
            hands.save(database, ending._replace(finished=[finished]))

        results["saving a hand"] = medians(save, databases, 301)
        print(f"{'Median ms':30}{SIZES[0]:>9,}{SIZES[1]:>9,}{'ratio':>7}")
        for what, (few, many) in results.items():
            print(f"{what:30}{few * 1000:9.1f}{many * 1000:9.1f}{many / few:7.2f}")
        checks, sizes = (
            medians(damage, folders, 1),
            [(f / "table.db").stat().st_size for f in folders],
        )
        print(f"{'the check in the background':30}{checks[0] * 1000:9.0f}{checks[1] * 1000:9.0f}")
        print(f"{'the file, in MB':30}{sizes[0] / 1e6:9.1f}{sizes[1] / 1e6:9.1f}")
        for size, folder in zip(SIZES, folders, strict=True):
            times = ", ".join(f"{what} {s:.2f} s" for what, s in backups(folder).items())
            print(f"With {size:,} hands: {times}.")
        saves = len(decisions) / night.hands
        kb = written_kb(Path(name, "night"), decisions) / night.hands
        print(f"A six-seat hand: {saves:.0f} saves, {kb:.0f} kB written.")
    if any(many / few > TARGET for few, many in results.values()):
        sys.exit(f"A ratio is above {TARGET}.")


if __name__ == "__main__":
    main()
