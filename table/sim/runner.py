"""Runs a table script in one process, on the virtual clock."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from hwsim import VirtualClock
from table.commands import Command
from table.errors import RefusedError
from table.log import Save
from table.records import Record
from table.secrecy import View
from table.settings import Settings
from table.sim import decks
from table.sim.expectations import Expect
from table.sim.no_bus import ReadersWithoutBus
from table.sim.readers import Build, SimulatedReaders
from table.sim.script import Script, Show, ShowHands, Wait
from table.table import Table
from table.views import Snapshot

log = logging.getLogger(__name__)


def run(
    script: Script, prepare: Callable[[Table], None] = lambda _: None
) -> Iterator[Snapshot | list[Snapshot]]:
    """Yields what each `show` sees. Raises an UnmetError at the first `expect` that fails."""
    clock = VirtualClock()
    readers = readers_for(script.settings, clock, script.build)
    scanner = readers.scanner()
    table = Table(script.settings, scanner.favour)
    table.enrol(decks.CARDS, decks.CONTROL_TAGS)
    prepare(table)
    for _ in script.settings.layout:
        table.read(next(scanner))  # The table is up before the first line.

    script_time = clock.monotonic()  # A poll may overrun one wait, but the error never adds up.
    with finished_hands(table) as hands:
        for line, step in script.steps:
            match step:
                case Wait(seconds):
                    script_time += seconds
                    while clock.monotonic() < script_time:
                        table.read(next(scanner))
                case Show(view):
                    yield table.snapshot(view)
                case ShowHands():
                    yield hands(View.LIVE)
                case Expect():
                    step.check(line, table, View.LIVE)
                case Command():
                    try:
                        table.command(step)
                    except RefusedError as refusal:  # Play goes on, as at a real table.
                        log.warning("line %d: %s", line, refusal)
                case _:
                    readers.make(step)


def readers_for(
    settings: Settings, clock: VirtualClock, build: Build
) -> SimulatedReaders | ReadersWithoutBus:
    if build.bus:
        return SimulatedReaders(settings, clock, build)
    return ReadersWithoutBus(settings, clock, build.seed)


@contextmanager
def finished_hands(table: Table) -> Iterator[Callable[[View], list[Snapshot]]]:
    """Follows which hands go on record meanwhile, for `show hands`."""
    records: dict[float | None, Record] = {}

    def keep(save: Save) -> None:
        records.update((record.began_at, record) for record, _ in save.finished)
        records.pop(save.in_play, None)

    table.on_save.append(keep)
    try:
        yield lambda view: [table.snapshot_of(r, view) for r in records.values() if not r.misdeal]
    finally:
        table.on_save.remove(keep)
