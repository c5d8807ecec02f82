"""Backs up the running table, on a thread."""

import asyncio
from pathlib import Path
from sqlite3 import Connection

from table.errors import UserError
from table.server.persistence import Persistence
from table.sim import decks
from table.storage import backup
from table.storage.backup import Made, key_tags, seal
from table.table import Table

_SIMULATED = frozenset(uid for card in decks.CARDS.values() for uid in decks.stickers(card))


class Maker:
    def __init__(self, table: Table, persistence: Persistence, settings_file: Path) -> None:
        self._table, self._persistence, self._settings_file = table, persistence, settings_file

    async def download(self, file: Path) -> list[str]:
        """Returns what it leaves out."""
        unsaved = await self.flush()
        return [*unsaved, *(await asyncio.to_thread(self.sealed, file)).notes]

    async def flush(self) -> list[str]:
        """Returns what a backup would lack for want of saving."""
        try:
            await self._persistence.flush()
        except UserError as error:
            return [f"{error} The backup has only what was saved."]
        return []

    async def prepare(self) -> None:
        """Derives the keys ahead of the first download, one at a time so that a stop is quick."""
        for uid in await self._persistence.read(self._keys):
            await asyncio.to_thread(seal.prepare, uid)

    def whole(self, file: Path) -> Made:
        return backup.back_up(self._persistence.folder, file, self._settings_file)

    def sealed(self, file: Path) -> Made:
        folder = self._persistence.folder
        return backup.back_up_sealed(folder, file, self._settings_file, self._keys)

    def _keys(self, copy: Connection) -> set[bytes]:
        return {seal.ANYONE} if self._table.status.demo else key_tags.to_seal_with(copy, _SIMULATED)
