"""Keeps the table and its database in step, on a thread, so that no disk stalls the odds."""

import asyncio
import logging
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from table.cards import Card
from table.errors import UserError
from table.records.records import Play, Record
from table.storage import access, hands, players, tags
from table.storage.database import damage, open_database
from table.storage.errors import UnusableError
from table.table import Table

log = logging.getLogger(__name__)

T = TypeVar("T")

MAX_UNSAVED = 500  # hands that wait in memory while the disk refuses them
_LOOK_S = 1.0  # between looks for another program's changes, and between tries at a full disk
_SHOW_S = 0.02  # a decision is shown once it is stored, or after this long

_DISK = "Hands are not being saved. The disk may be full: free some space."
_DAMAGE = "Hands are not being saved: the database is damaged. See the table's log."


class Stored(NamedTuple):
    """What other programs may change: `players`, `restore` and `links` work beside the table."""

    cards: dict[bytes, Card]
    controls: dict[bytes, str]
    seated: dict[int, players.Player]
    names: dict[int, str]  # of every player, by id
    keys: dict[access.Role, str]
    claimed: bool


class Persistence:
    stored: Stored

    def __init__(self, folder: Path, database: Connection, table: Table) -> None:
        """Sets the table up as the database left it. Later work has a connection of its own."""
        self.folder, self._table = folder, table
        self.on_load: Callable[[], None] = lambda: None
        self._loading = threading.Lock()  # so that an older load never lands after a newer one
        self._changed = threading.Condition()
        self._play: Play | None = None
        self._unsaved: dict[float, Record] = {}
        self._saved = hands.in_play(database)
        self._stopping = self._damaged = False
        self.trouble: str | None = None
        self._tell: Callable[[Callable[[], None]], object] = lambda news: news()
        table.on_decision = self._keep
        if self._saved:
            table.resume(self._saved)
        self._load(database)

    async def run(self) -> None:
        self._tell = asyncio.get_running_loop().call_soon_threadsafe
        self._table.save()
        try:
            await asyncio.to_thread(self._work)
        finally:
            with self._changed:
                self._stopping = True
                self._changed.notify_all()

    async def do(self, job: Callable[[Connection], T]) -> T:
        """Returns once the table knows of whatever the job has changed."""
        if self._damaged:
            raise UserError(_DAMAGE)
        return await asyncio.to_thread(self._do, job)

    async def look(self, job: Callable[[Connection], T]) -> T:
        """For a job that only reads. It sees the database as it was at one moment."""
        return await asyncio.to_thread(self._look, job)

    def _look(self, job: Callable[[Connection], T]) -> T:
        with open_database(self.folder) as database, database:
            database.execute("BEGIN")
            return job(database)

    def _do(self, job: Callable[[Connection], T]) -> T:
        with open_database(self.folder) as database:
            result = job(database)
            self._load(database)
        return result

    def _keep(self, play: Play, record: Record | None) -> None:
        with self._changed:
            behind = self._saved is not self._play or not self._play
            self._play = play
            if record:
                self._unsaved[record.began_at] = record
            if len(self._unsaved) > MAX_UNSAVED:
                log.error("hand %d is lost", self._unsaved.pop(next(iter(self._unsaved))).number)
            self._changed.notify_all()
            if not behind:
                self._changed.wait_for(lambda: self._saved is play, _SHOW_S)

    def _work(self) -> None:
        # Nothing is written until the whole file has been checked, which must not hold up a stop.
        check = threading.Thread(target=self._check, daemon=True)
        check.start()
        while check.is_alive() and not self._stopping:
            check.join(_LOOK_S)
        while not (self._damaged or self._stopping):
            try:
                with open_database(self.folder) as database:
                    self._serve(database)
            except UserError as error:
                self._damaged |= isinstance(error, UnusableError)
                self._warn(_DAMAGE if self._damaged else _DISK, error)
                with self._changed:
                    self._changed.wait_for(lambda: self._stopping, _LOOK_S)

    def _serve(self, database: Connection) -> None:
        version = None
        while True:
            with self._changed:
                self._changed.wait_for(
                    lambda: self._stopping or self._saved is not self._play, _LOOK_S
                )
                play, records, last = self._play, list(self._unsaved.values()), self._stopping
            # First, so that players can still be seated while the disk refuses our writes.
            if version != (version := database.execute("PRAGMA data_version").fetchone()):
                self._load(database)
            if play and play is not self._saved:
                hands.save(database, play, records)
                self._warn(None)
                with self._changed:
                    self._saved = play
                    self._unsaved = {at: r for at, r in self._unsaved.items() if r not in records}
                    self._changed.notify_all()
            if last:
                return

    def _load(self, database: Connection) -> None:
        with self._loading:
            play = self._play or self._saved
            stored = Stored(
                *(tags.load(database), tags.load_controls(database)),
                *(players.seated(database), players.names(database)),
                *(access.keys(database), access.claimed(database)),
            )
            free = hands.next_number(database, but_for=play.notes.began_at if play else None)
            self._tell(partial(self._loaded, stored, free))

    def _loaded(self, stored: Stored, free_number: int) -> None:
        self.stored = stored
        self._table.set_tags(stored.cards, stored.controls)
        self._table.set_players(stored.seated)
        self._table.number_from(free_number)
        self.on_load()

    def _check(self) -> None:
        if problem := damage(self.folder):
            self._damaged = True
            self._warn(_DAMAGE, problem)

    def _warn(self, warning: str | None, why: object = "Hands are being saved again.") -> None:
        if warning != self.trouble and not self._stopping:
            log.log(logging.ERROR if warning else logging.INFO, "%s", why)
            self.trouble = warning
            self._tell(partial(self._table.set_storage_trouble, warning))
