"""A sloppy night with bets, played once straight through and once with restarts at random.

The table counts any restart as a second, so in both nights everything stands still for that long.

python -m tests.table.restarts [--seed N] [--nights 50] [--kill]
"""

import argparse
from dataclasses import replace
from functools import partial
from itertools import groupby, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from hwsim import VirtualClock
from table import settings
from table.commands import Command
from table.errors import RefusedError
from table.events import Dealing
from table.secrecy import View
from table.server.persistence import Persistence
from table.sim import decks
from table.sim.no_bus import ReadersWithoutBus
from table.sim.runner import poll_until
from table.sim.sloppy import TABLES, SloppyDealer
from table.storage import hands, players
from table.storage.database import open_database
from table.table import Table
from table.views import bet_entry
from tests.table import nights

DELAY_S = 45  # Some hands last longer.
GAP_S = 1


class Outcome(NamedTuple):
    records: list
    answers: list
    seen: dict  # Each viewer has all that it was sent, but for repeats.


class Evening:
    def __init__(self, folder, database, ours):
        self.folder, self.database, self.settings = folder, database, ours
        self.clock, self.answers, self.paused_s = VirtualClock(), [], 0
        self.readers = ReadersWithoutBus(ours, self.clock)
        self.seen = {viewer: [] for viewer in (*View, "console")}
        self.start()

    def interrupt(self, how):
        if how == "stop":
            self.table.save()
        back_at, reading = self.clock.monotonic() + GAP_S, next(self.readers)
        self.clock.spend(back_at - self.clock.monotonic())
        self.paused_s += GAP_S
        if how != "pause":
            self.start()
        self.table.read(reading._replace(at=back_at))

    def start(self):
        """The new table has only what the old one had saved."""
        self.table = table = Table(self.settings, lambda _: None, self.clock.monotonic)
        table.on_save.append(partial(hands.save, self.database))
        Persistence(self.folder, self.database, table)
        table.on_save.pop()  # Its own thread would save at moments that no seed decides.
        table.append(Dealing(table.now, people=True))
        table.set_viewers(View.DELAYED, 1)
        table.on_change = self._look
        self._look()

    def wait_until(self, at):
        at += self.paused_s
        while self.clock.monotonic() < at:  # The delayed view moves on while the table is idle.
            poll_until(min(at, self.clock.monotonic() + 0.1), self.table, self.readers, self.clock)

    def make(self, cue):
        if callable(cue):
            return cue()
        if not isinstance(cue, Command):
            return self.readers.make(cue)
        try:
            return self.answers.append(self.table.command(cue))
        except RefusedError as refusal:
            return self.answers.append(str(refusal))

    def _look(self):
        table = self.table
        for view in View:
            # A new table counts from 1, and finds out afresh which readers are down.
            self.seen[view].append(table.snapshot(view).model_dump(exclude={"seq", "readers"}))
        entry = bet_entry.of(table.state.ledger, table.state.deal)
        self.seen["console"].append((entry, [hand.number for hand in table.questions()]))


def play(seed, count, restarts, how):
    rng, moments = Random(seed), Random(f"restarts {seed}")
    table = {"seats": rng.choice([2, 3, 4, 6]), "muck": rng.random() < 0.5}
    ours = settings.check({"table": table | {"delay_s": DELAY_S, "replay_hands": True}})
    habits = replace(TABLES["ordinary"], two_decks=rng.random() < 0.5, take_a_break=0)
    dealer, start = SloppyDealer(ours, habits, rng, True), 1.0
    with TemporaryDirectory() as name, open_database(folder := Path(name)) as database:
        database.execute("PRAGMA synchronous = OFF")
        decks.enrol(database)
        players.seat(database, 1, "Mo")
        evening = Evening(folder, database, ours)
        for hand in islice(dealer.hands(), count):
            cues = [cue[:2] for cue in hand.cues]
            stop = partial(evening.interrupt, how)
            cues += [(moments.uniform(0, hand.seconds), stop) for _ in range(restarts)]
            for at, cue in sorted(cues, key=lambda cue: cue[0]):
                evening.wait_until(start + at)
                evening.make(cue)
            start += hand.seconds
        evening.wait_until(start + 400)
        seen = {who: [each for each, _ in groupby(sent)] for who, sent in evening.seen.items()}
        return Outcome([*map(timeless, nights.records(folder))], evening.answers, seen)


def timeless(record):
    bets = record.bets and replace(record.bets, moves=[m._replace(at=0) for m in record.bets.moves])
    seats = [seat._replace(folded_at=None) for seat in record.seats]
    return replace(record, began_at=0, seats=seats, bets=bets, reasons=(), doubt=bool(record.doubt))


def differences(seed, count=4, restarts=3, how="stop"):
    straight, broken = (play(seed, count, restarts, each) for each in ("pause", how))
    assert straight.records
    parts = {"records": 0, "answers": 1}
    found = [name for name, n in parts.items() if straight[n] != broken[n]]
    return found + [str(who) for who in straight.seen if straight.seen[who] != broken.seen[who]]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--nights", type=int, default=50)
    parser.add_argument("--kill", action="store_true", help="give the table no time to save")
    options = parser.parse_args()
    for seed in range(options.seed, options.seed + options.nights):
        found = differences(seed, how="kill" if options.kill else "stop")
        print(f"seed {seed}: {', '.join(found) or 'the same'}", flush=True)


if __name__ == "__main__":
    main()
