"""A table on the virtual clock, and notes of all that it says."""

from typing import NamedTuple

from hwsim import VirtualClock
from table.commands import Command
from table.errors import RefusedError
from table.events import Dealing, Ended
from table.settings import Settings
from table.sim import decks
from table.sim.runner import poll_until, readers_for
from table.table import Table


class Notes(NamedTuple):
    records: list
    live: list  # Each time comes with the seats that the live view had in from then on.
    refusals: list  # Each time comes with a command and why it was refused.


class Room:
    def __init__(self, settings, build):
        self._clock = VirtualClock()
        self._readers = readers_for(settings, self._clock, build)
        self._scanner = self._readers.scanner()
        self._records, self._live, self._refusals = {}, [(0.0, set())], []
        self.table = Table(settings, self._scanner.favour, self._clock.monotonic)
        self.table.enrol(decks.CARDS, {})
        self.table.append(Dealing(0, people=True))
        self.table.on_save.append(self._note_records)
        self.table.on_change = self._note_seats

    def wait_until(self, at):
        poll_until(at, self.table, self._scanner, self._clock)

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

    def _note_records(self, save):
        self._records.update((record.began_at, record) for record, _ in save.finished)
        self._records.pop(save.in_play, None)

    def _note_seats(self):
        seats = {seat.number for seat in self.table.state.cards.hand.live_seats}
        if seats != self._live[-1][1]:
            self._live.append((self._clock.monotonic(), seats))
