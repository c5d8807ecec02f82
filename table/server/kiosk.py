"""The view on the Pi's own screen, as the console changes it.

Every change first takes the screen back to the room view, at once. A wider view is then announced
there, and comes only after those who can see that screen have had time to object.
"""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path

from table import settings
from table.errors import UserError
from table.events import Announced, Linked
from table.server.auth import Auth
from table.server.persistence import Persistence
from table.settings import KioskView
from table.storage import link_keys, settings_file
from table.storage.link_keys import Role
from table.table import Table
from table.views import Shape

NOTICE_S = 15

_ASKED = (
    "The host has asked for every hole card to be shown on the Pi's own screen. "
    "If a player can see that screen, say so now."
)
_NARROWED = "The Pi's own screen is back on the room view."
_CALLED_OFF = "The Pi's own screen stays on the room view."


class KioskState(Shape):
    view: KioskView
    coming: KioskView | None
    """This view has been announced, and is yet to be shown."""
    problem: str | None
    """Why the last view that was announced did not come."""


class Kiosk:
    def __init__(
        self, table: Table, persistence: Persistence, auth: Auth, file: Path, lock: asyncio.Lock
    ) -> None:
        """`lock` is held by whatever changes the settings or the keys."""
        self._table, self._persistence, self._auth = table, persistence, auth
        self._file, self._lock = file, lock
        self.on_change: Callable[[], None] = lambda: None
        self._coming: Linked | None = None  # It is dated for the end of its notice.
        self._problem: str | None = None
        self._due = asyncio.Event()

    @property
    def view(self) -> KioskView:
        return self._table.settings.kiosk.view

    @property
    def state(self) -> KioskState:
        coming = self._coming.view if self._coming else None
        return KioskState.model_validate(
            {"view": self.view, "coming": coming, "problem": self._problem}
        )

    async def choose(self, view: KioskView) -> None:
        if view != "room" and view == (self._coming.view if self._coming else self.view):
            return
        self._problem, old = None, self.view
        if self._coming:
            self._call_off()
        if old != "room":
            self._narrow(Role(old))
        if view != "room":
            self._coming = Linked(self._table.now + NOTICE_S, view, kiosk=True)
            self._announce(_ASKED)
        self._table.on_change()
        if old != "room" or view == "room":
            await self._keep_narrow(old)

    def tick(self) -> None:
        if self._coming and self._table.now >= self._coming.at:
            self._due.set()

    async def run(self) -> None:
        while await self._due.wait():
            async with self._lock:
                if (coming := self._coming) and self._table.now >= coming.at:
                    await self._widen(coming)
            self._due.clear()

    def _narrow(self, role: Role) -> None:
        """The browser takes seconds to restart, so its key is ended under it, before any disk."""
        self._show("room")
        self._auth.set_keys({role: link_keys.new_key()})
        self._announce(_NARROWED)

    async def _keep_narrow(self, old: KioskView) -> None:
        async with self._lock:
            try:
                await asyncio.to_thread(self._save, "room")
                if old != "room":
                    await self._persistence.write(partial(link_keys.replace_key, role=Role(old)))
            except UserError as error:
                raise UserError(
                    "The screen is on the room view, but that can't be saved, and a restart may "
                    f"undo it. Free some space, check {self._file}, and choose it again."
                ) from error

    async def _widen(self, coming: Linked) -> None:
        """The seal is on the disk before the setting is, so no restart finds one alone."""
        self._table.append(coming._replace(at=self._table.now))
        try:
            await self._persistence.flush()
            if self._coming is not coming:
                return
            self._save(coming.view)  # Nothing may come between this and the screen's change.
        except UserError as error:
            self._problem = f"The screen stays on the room view. {error}"
            self._call_off()
            return
        self._coming = None
        self._table.append(coming._replace(at=self._table.now))  # A deal may have begun meanwhile.
        self._show(coming.view)

    def _call_off(self) -> None:
        self._coming = None
        self._announce(_CALLED_OFF)

    def _show(self, view: str) -> None:
        values = self._table.settings.model_dump() | {"kiosk": {"view": view}}
        self._table.configure(settings.check(values))
        self.on_change()

    def _save(self, view: str) -> None:
        settings_file.save(
            self._file, lambda document: document.setdefault("kiosk", {}).update(view=view)
        )

    def _announce(self, sentence: str) -> None:
        self._table.append(Announced(self._table.now, "kiosk", sentence))
