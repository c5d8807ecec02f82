"""A table on the virtual clock, and notes of all that it says."""

from functools import lru_cache
from typing import NamedTuple

from hwsim import VirtualClock
from table.commands import Command
from table.errors import RefusedError
from table.events import Dealing, Ended, Sight
from table.settings import Settings
from table.sim import decks
from table.sim.runner import readers_for
from table.table import Table


class Notes(NamedTuple):
    records: list
    live: list  # Each time comes with the seats that the live view had in from then on.
    refusals: list  # Each time comes with a command and why it was refused.


class Room:
    def __init__(self, settings, build, skip):
        """With `skip` and no bus, readings that the table would ignore are not made."""
        self._clock, self._skip = VirtualClock(), skip and not build.bus
        self._readers = readers_for(settings, self._clock, build)
        self._scanner = self._readers.scanner()
        self._spots = {channel: spot for spot, channel in settings.layout.items()}
        self._records, self._live, self._refusals = {}, [(0.0, set())], []
        self.table = Table(settings, self._scanner.favour, self._clock.monotonic)
        self.table.enrol(decks.CARDS, {})
        self.table.append(Dealing(0, people=True))
        self.table.on_save.append(self._note_records)
        self.table.on_change = self._note_seats

    def wait_until(self, at):
        table, scanner = self.table, self._scanner
        while self._clock.monotonic() < at:
            # A faulty reader is shown as back only after some more of its readings.
            if self._skip and not table.status.faulty:
                scanner.skip(min(at, table.state.cards.wake_at), self._ignored)
            table.read(next(scanner))

    def make(self, cue):
        if isinstance(cue, Settings):
            self.table.configure(cue)
        elif isinstance(cue, Command):
            try:
                self.table.command(cue)
            except RefusedError as refusal:
                self._refusals.append((self._clock.monotonic(), f"{cue}: {refusal}"))
        else:
            self._readers.make(cue)

    def close(self):
        self.table.append(Ended(self.table.now))
        hands = [record for record in self._records.values() if not record.misdeal]
        return Notes(hands, self._live, self._refusals)

    def _ignored(self, channel, tags, at):
        return self.table.state.ignores(Sight(at, self._spots[channel], _cards(tags)))

    def _note_records(self, save):
        self._records.update((record.began_at, record) for record, _ in save.finished)
        self._records.pop(save.in_play, None)

    def _note_seats(self):
        seats = {seat.number for seat in self.table.state.cards.hand.live_seats}
        if seats != self._live[-1][1]:
            self._live.append((self._clock.monotonic(), seats))


@lru_cache(maxsize=256)
def _cards(tags):
    return frozenset(decks.CARDS[uid] for uid in tags)
