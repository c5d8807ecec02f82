"""Opens the readers, real or simulated, for the commands that read tags."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import chain
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

import typer

from firmware import Reading, Scanner, Status
from table.cli.options import data_folder, load_settings, lock_folder
from table.decks.reader_advice import ReaderAdvice
from table.errors import UserError
from table.settings import Settings
from table.sim import decks
from table.sim.enroller import Enroller


class Readers(NamedTuple):
    database: Connection
    settings: Settings
    simulated: bool
    cleanup: ExitStack

    def readings(self, act: Callable[[Enroller], Iterator[Reading]]) -> Iterator[Reading]:
        """Scans the real readers, or simulated ones while a simulated person acts.

        Returns once every reader has had two looks, so a card laid from then on counts as new.
        """
        if self.simulated:
            typer.secho("These readers are simulated.", bold=True)
            readings = act(Enroller(self.settings))
        else:
            scanner = Scanner(self.settings.scanner_wiring, time)
            readings = self.cleanup.enter_context(closing(scanner))
        return self._advised(chain(self._survey(readings), readings))

    def _survey(self, readings: Iterator[Reading]) -> list[Reading]:
        first = []
        looks = dict.fromkeys(self.settings.layout.values(), 0)
        while min(looks.values()) < 2:
            first.append(reading := next(readings))
            looks[reading.channel] += 1
        if all(reading.status is Status.FAULTY for reading in first):
            raise UserError(
                "No reader answers. Check their power, and the wiring in docs/hardware.md."
            )
        return first

    def _advised(self, readings: Iterator[Reading]) -> Iterator[Reading]:
        advice = ReaderAdvice(self.settings.layout)
        for reading in readings:
            if line := advice.about(reading):
                typer.secho(f"       {line}", fg="yellow")
            yield reading


@contextmanager
def open_readers(config: Path | None, data: Path | None, simulate: bool) -> Iterator[Readers]:
    """A simulation takes a throw-away folder, unless one is named."""
    with ExitStack() as cleanup:
        folder, database = cleanup.enter_context(
            lock_folder(data if simulate else data_folder(data))
        )
        if simulate:
            decks.refuse_real(database)
        else:
            decks.take_for_real(database)
        yield Readers(database, load_settings(config, folder), simulate, cleanup)
