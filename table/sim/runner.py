"""Runs a table script through the whole stack, in one process, on the virtual clock."""

import logging
from collections.abc import Callable, Iterator

from hwsim import VirtualClock
from table.commands import Command
from table.errors import RefusedError
from table.secrecy import View
from table.sim import decks
from table.sim.expectations import Expect
from table.sim.readers import SimulatedReaders
from table.sim.script import Script, Show, Wait
from table.table import Table
from table.views import Snapshot

log = logging.getLogger(__name__)


def run(script: Script, prepare: Callable[[Table], None] = lambda _: None) -> Iterator[Snapshot]:
    """Yields what each `show` sees. Raises an UnmetError at the first `expect` that fails."""
    clock = VirtualClock()
    readers = SimulatedReaders(script.settings, clock, script.build)
    scanner = readers.scanner()
    table = Table(script.settings, scanner.favour)
    table.set_tags(decks.CARDS, decks.CONTROL_TAGS)
    prepare(table)
    for _ in script.settings.layout:
        table.read(next(scanner))  # the table is up before the first line

    script_time = clock.monotonic()  # a poll may overrun one wait, but the error never adds up
    for line, step in script.steps:
        match step:
            case Wait(seconds):
                script_time += seconds
                while clock.monotonic() < script_time:
                    table.read(next(scanner))
            case Show(view):
                yield table.snapshot(view)
            case Expect():
                step.check(line, table, View.LIVE)
            case Command():
                try:
                    table.command(step)
                except RefusedError as refusal:  # as at a real table, play goes on
                    log.warning("line %d: %s", line, refusal)
            case _:
                readers.make(step)
