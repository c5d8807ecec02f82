"""The running table with all that serves it, which is what the routes work on."""

import asyncio
from pathlib import Path

from firmware import Reading
from table.host.health import Health
from table.server.deck_work import DeckWork
from table.server.guard.door import Door
from table.server.keeper import Keeper
from table.table import Table
from table.views import Snapshot, View


class House:
    def __init__(
        self, table: Table, keeper: Keeper, door: Door, address: str, settings_file: Path
    ) -> None:
        self.table, self.keeper, self.door = table, keeper, door
        self.address, self.settings_file = address, settings_file
        self.deck_work = DeckWork(table, keeper)
        self.health = Health(table.settings.layout)
        self.one_at_a_time = asyncio.Lock()  # for changes of settings and keys, and backups
        keeper.on_load = self._loaded
        self._loaded()

    async def run(self) -> None:
        await asyncio.gather(self.keeper.run(), self.deck_work.run())

    def read(self, reading: Reading) -> None:
        if self.health.take(reading):
            self.table.on_change()
        self.table.read(self.deck_work.take(reading))

    def look(self, view: View) -> Snapshot:
        """For a reader who does not stay connected."""
        self.table.seen_once(view)
        return self.table.snapshot(view)

    def _loaded(self) -> None:
        stored, door = self.keeper.stored, self.door
        door.set_keys(stored.keys)
        door.code = None if stored.claimed else door.code
        self.table.set_claimed(door.code is None)
