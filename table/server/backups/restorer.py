"""Follows a restore, whoever made it: takes up its settings, and opens its seal when it can."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from table import settings
from table.errors import UserError
from table.server.persistence import Persistence
from table.storage import backup
from table.storage.backup import key_tags, sealed
from table.storage.backup import settings as backup_settings
from table.table import Table
from table.views.settings import SETTINGS
from table.views.status import restart_notice

log = logging.getLogger(__name__)

_MOST_TRIED = 1000  # So many tags are remembered. A noisy reader could make up any number.
_MOST_WAITING = 16
_RETRY_S = 10.0


class _Found(NamedTuple):
    generation: int | None = None
    seals: tuple[bytes, ...] = ()
    keys: frozenset[bytes] = frozenset()
    unheard: frozenset[bytes] = frozenset()


class Restorer:
    def __init__(self, table: Table, persistence: Persistence, settings_file: Path) -> None:
        self._table, self._persistence, self._settings_file = table, persistence, settings_file
        self.on_restore: Callable[[], None] = lambda: None
        self._found = _Found()
        self._heard: set[bytes] = set()
        self._tried: set[bytes] = set()
        self._wake, self._looking = asyncio.Event(), asyncio.Lock()

    async def restore(self, file: Path) -> list[str]:
        """Restores an upload. Returns what the host should know."""
        folder = self._persistence.folder
        with suppress(UserError):  # The copy of what is here should have the latest moves.
            await self._persistence.flush()
        job = partial(backup.restore, folder, file, self._settings_file, uploaded=True)
        restored = await asyncio.to_thread(job)
        await self._persistence.write(lambda database: None)
        await self._look()
        return [*restored.notes, *restart_notice(self._table.status)]

    def loaded(self) -> None:
        """The database may have changed."""
        self._wake.set()

    def hear(self, uids: frozenset[bytes]) -> None:
        news = uids - self._tried if self._found.seals else uids & self._found.unheard
        if news and len(self._heard) < _MOST_WAITING:
            self._heard |= news
            self._wake.set()

    async def run(self) -> None:
        with suppress(UserError):  # A full or damaged disk is reported elsewhere.
            await self._remember_settings_file()
        while await self._wake.wait():
            self._wake.clear()
            try:
                await self._look()
                await self._try_tags()
            except UserError:
                await asyncio.sleep(_RETRY_S)
                self._wake.set()
            except Exception as error:  # No seal may stop the table. Its message could hold cards.
                log.error("a backup's seal can't be read (%s)", type(error).__name__)

    async def _remember_settings_file(self) -> None:
        note = backup_settings.note_for(self._persistence.folder, self._settings_file)
        if note != await self._persistence.read(backup_settings.noted):
            await self._persistence.write(partial(backup_settings.set_note, note))

    async def _look(self) -> None:
        async with self._looking:
            old, self._found = self._found, (new := await self._persistence.read(_find))
            if new.seals != old.seals:
                self._tried.clear()
                self._table.status = replace(self._table.status, sealed=bool(new.seals))
            if old.generation not in (None, new.generation):
                self._take_up_settings()
                self.on_restore()

    async def _try_tags(self) -> None:
        heard, self._heard, found = self._heard, set(), self._found
        opened = []
        if found.seals and (untried := (heard | found.keys) - self._tried):
            if len(self._tried) > _MOST_TRIED:
                self._tried = self._tried & found.keys
            self._tried |= untried
            opened = await self._persistence.read(partial(sealed.try_keys, keys=untried))
        if opened or heard & found.unheard:
            try:
                await self._persistence.write(partial(sealed.hear, heard=heard, opened=opened))
            except UserError:
                self._tried.clear()
                raise

    def _take_up_settings(self) -> None:
        """Those that the console could change take the same way in, and so are announced."""
        if not self._settings_file.exists():
            return
        with suppress(UserError):  # The restore has said what is wrong with the file.
            saved, values = settings.load(self._settings_file), self._table.settings.model_dump()
            for name, each in SETTINGS.items():
                values[each.section][name] = getattr(getattr(saved, each.section), name)
            if (running := settings.check(values)) != self._table.settings:
                self._table.configure(running)
            waiting = tuple(backup_settings.differences(running, saved))
            self._table.status = replace(self._table.status, restart_for=waiting)


def _find(database: Connection) -> _Found:
    keys, unheard = frozenset(key_tags.of(database)), frozenset(key_tags.unheard(database))
    return _Found(backup.generation(database), tuple(sealed.waiting(database)), keys, unheard)
