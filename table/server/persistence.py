"""Keeps the table and its database in step, on a thread, so that no disk stalls the odds."""

import asyncio
import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from sqlite3 import Connection, DatabaseError
from typing import NamedTuple, TypeVar

from table.cards import Card
from table.errors import UserError
from table.events import Joined, Numbered, Player, Restored
from table.log import Save
from table.secrecy.bots import ids_of
from table.server.backlog import Backlog
from table.server.wall_clock import WallClock
from table.storage import (
    backup,
    bots,
    dates,
    hands,
    link_keys,
    logs,
    phones,
    players,
    results,
    stakes,
    tags,
)
from table.storage.database import damage, open_database
from table.storage.errors import UnusableError
from table.table import Table
from table.tonight import MOST_HANDS, Tonight
from table.wording import spans

log = logging.getLogger(__name__)

T = TypeVar("T")

_POLL_S = 1.0  # Other programs' changes are sought, and a full disk is tried, this often.
_FLUSH_S = 30  # A backup waits this long for the disk, which may be checking a long history.
_LAST_CHANCE_S = 20  # A stop waits this long for that check, if a hand is at stake.
_SHOW_S = 0.02  # A decision is shown once it is stored, or after this long.

_DISK = "Hands are not being saved. The disk may be full: free some space."
_DAMAGE = "Hands are not being saved: the database is damaged. See the table's log."


class Stored(NamedTuple):
    """What other programs may change: `players`, `restore` and `links` work beside the table."""

    cards: dict[bytes, Card]
    controls: dict[bytes, str]
    seated: dict[int, Player]
    names: dict[int, str]  # The key is the player's id.
    keys: dict[link_keys.Role, str]
    claimed: bool
    phones: dict[int, str]  # The key is the player's id,
    bots: dict[int, str]  # as it is here.


class Persistence:
    stored: Stored

    def __init__(
        self, folder: Path, database: Connection, table: Table, clock: WallClock | None = None
    ) -> None:
        """Sets the table up as the database left it. Later work has a connection of its own."""
        self.folder, self._table, self._clock = folder, table, clock
        self.on_load: Callable[[], None] = lambda: None
        self.on_stored: list[Callable[[], None]] = []  # A finished hand has reached the disk.
        self._loading = threading.Lock()  # An older load must never land after a newer one.
        self._changed = threading.Condition()
        self._backlog = Backlog()
        self._serving = self._stopping = self._damaged = False
        self._generation: int | None = None  # Tonight's hands were loaded from this one.
        self._taken_up: int | None = None  # The table has this one's stacks.
        self._problem: str | None = None
        self._tell: Callable[[Callable[[], None]], object] = lambda news: news()
        table.on_save.append(self._queue)
        if clock:
            table.true_time = clock.true_time
        if in_play := logs.in_play(database):
            table.resume(in_play, logs.load_replays(database))
        self._load(database)

    async def run(self) -> None:
        self._tell = asyncio.get_running_loop().call_soon_threadsafe
        try:
            await asyncio.to_thread(self._work)
        finally:
            self._table.save()
            with self._changed:
                self._stopping = True
                self._changed.notify_all()

    async def write(self, job: Callable[[Connection], T]) -> T:
        """Returns once the table knows of whatever the job has changed."""
        if self._damaged:
            raise UserError(_DAMAGE)
        return await asyncio.to_thread(self._write, job)

    async def read(self, job: Callable[[Connection], T]) -> T:
        """The job sees the database as it was at one moment."""
        return await asyncio.to_thread(self._read, job)

    def tell_the_time(self, unix_time: float) -> None:
        if self._clock:
            self._clock.hear(unix_time)

    def forget_tonight(self) -> None:
        """The next load reads its hands afresh, as the nights have changed."""
        self._generation = None

    async def flush(self, patience_s: float = _FLUSH_S) -> None:
        """Returns once every decision so far is stored, or says which hands can't be."""
        if self._backlog.pending and not await asyncio.to_thread(self._is_stored, patience_s):
            raise UserError(self.unsaved or "The latest moves are not saved.")

    @property
    def unsaved(self) -> str | None:
        """Says what a stop would lose."""
        with self._changed:
            numbers, behind = self._backlog.numbers, self._backlog.pending
        if behind and (on_screen := self._table.state.record).is_a_hand:
            numbers.add(on_screen.number)
        if not numbers:
            return None
        which = f"Hands {spans(numbers)} are" if len(numbers) > 1 else f"Hand {min(numbers)} is"
        why = "the database is damaged" if self._damaged else "the disk may be full"
        return f"{which} not saved: {why}."

    def _is_stored(self, within_s: float) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: not self._backlog.pending or self._problem, within_s)
            return not self._backlog.pending

    def _read(self, job: Callable[[Connection], T]) -> T:
        with open_database(self.folder) as database, database:
            database.execute("BEGIN")
            return job(database)

    def _write(self, job: Callable[[Connection], T]) -> T:
        with open_database(self.folder) as database:
            result = job(database)
            self._load(database)
        return result

    def _queue(self, save: Save) -> None:
        with self._changed:
            keeping_up = self._serving and not self._backlog.pending
            self._backlog.add(save)
            self._changed.notify_all()
            if keeping_up:
                self._is_stored(_SHOW_S)

    def _work(self) -> None:
        # Nothing is written until the whole file has been checked.
        check = threading.Thread(target=self._check, daemon=True)
        check.start()
        while check.is_alive() and not self._stopping:
            check.join(_POLL_S)
        check.join(_LAST_CHANCE_S if self._backlog.hands else _POLL_S)
        last = check.is_alive()
        while not (self._damaged or last):
            last = self._stopping
            try:
                with open_database(self.folder) as database:
                    self._serve(database)
                return
            except UserError as error:
                self._damaged |= isinstance(error, UnusableError)
                self._warn(_DAMAGE if self._damaged else _DISK, error)
                with self._changed:
                    self._changed.wait_for(lambda: self._stopping, _POLL_S)

    def _serve(self, database: Connection) -> None:
        version, self._serving = None, True
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._stopping or self._backlog.pending, _POLL_S)
                save, taken_up, last = self._backlog.pending, self._taken_up, self._stopping
            # First, so that players can still be seated while the disk refuses our writes.
            if version != (version := database.execute("PRAGMA data_version").fetchone()):
                self._load(database)
            self._date(database, save)
            if save:
                self._store(database, save, taken_up)
            if last:
                return

    def _store(self, database: Connection, save: Save, taken_up: int | None) -> None:
        with database:
            database.execute("BEGIN IMMEDIATE")
            if backup.generation(database) == taken_up:
                stakes.forget(database)
                results.save(database, save)
            hands.save(database, save)
        self._warn(None)
        for listener in self.on_stored if save.finished else ():
            self._tell(listener)
        with self._changed:
            self._backlog.stored(save)
            self._changed.notify_all()

    def _date(self, database: Connection, save: Save | None) -> None:
        if not self._clock:
            return
        self._clock.poll()
        dealt = [*(hand.began_at for hand, _ in save.finished), save.in_play] if save else []
        with database:
            redated = dates.keep(database, self._clock.clock, filter(None, dealt))
        if redated:
            self.forget_tonight()
            self._load(database)

    def _load(self, database: Connection) -> None:
        with self._loading:
            stored = Stored(
                *(tags.load(database), tags.load_controls(database)),
                *(players.seated(database), players.names(database)),
                *(link_keys.keys(database), link_keys.claimed(database)),
                *(phones.load(database), bots.load(database)),
            )
            free = hands.next_number(database, but_for=self._table.state.notes.began_at)
            self._tell(partial(self._loaded, stored, free))
            self._load_tonight(database)  # A backup's stacks go by its seating, so they come last.

    def _load_tonight(self, database: Connection) -> None:
        with suppress(DatabaseError, ValueError):  # The check of the whole file reports any damage.
            if self._generation != (generation := backup.generation(database)):
                self._generation = generation
                shift_s = self._clock.clock.shift_s if self._clock else 0
                tonight = Tonight(hands.last_night(database, MOST_HANDS), shift_s)
                self._tell(partial(self._take_up, generation, tonight, stakes.restored(database)))

    def _take_up(self, generation: int, tonight: Tonight, restored: Restored | None) -> None:
        with self._changed:
            unsaved = self._backlog.hands
        for record in unsaved:
            tonight.keep(record)
        self._table.tonight = tonight
        if restored:
            self._table.append(restored._replace(at=self._table.now))
        with self._changed:
            self._taken_up = generation

    def _loaded(self, stored: Stored, free_number: int) -> None:
        self.stored = stored
        table = self._table
        table.enrol(stored.cards, stored.controls)
        table.seat(stored.seated, stored.names)
        table.append(Joined(table.now, stored.phones | ids_of(stored.bots)))
        table.append(Numbered(table.now, free_number))
        self.on_load()

    def _check(self) -> None:
        if problem := damage(self.folder):
            self._damaged = True
            self._warn(_DAMAGE, problem)

    def _warn(self, warning: str | None, why: object = "Hands are being saved again.") -> None:
        if warning != self._problem and not self._stopping:
            log.log(logging.ERROR if warning else logging.INFO, "%s", why)
            with self._changed:
                self._problem = warning
                self._changed.notify_all()
            self._tell(partial(self._show, warning))

    def _show(self, warning: str | None) -> None:
        self._table.status = replace(self._table.status, storage_problem=warning)
