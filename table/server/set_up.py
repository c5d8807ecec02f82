"""How far the host of a new table has got with its set-up. The table remembers, not the phone."""

from contextlib import suppress
from sqlite3 import Connection, OperationalError
from typing import Literal, TypeAlias, get_args

from table.errors import UserError
from table.server.persistence import Persistence
from table.storage import hands, link_keys
from table.storage.backup import rows

SetUpStep: TypeAlias = Literal["seats", "screen", "deck", "all-in"]

_STEPS: tuple[SetUpStep, ...] = get_args(SetUpStep)
_NOTE = "set-up"


class SetUp:
    def __init__(self, persistence: Persistence) -> None:
        self._persistence = persistence
        self.step: SetUpStep | None = None

    def resume(self, database: Connection) -> None:
        """Only a table that has never had a host or a hand starts on it."""
        if link_keys.claimed(database) or hands.latest(database, 1):
            self.step = next((step for step in _STEPS if step == rows.note(database, _NOTE)), None)
            return
        self.step = _STEPS[0]
        with suppress(OperationalError):  # The table must start on a full disk.
            self._save(database)

    async def go_to(self, step: SetUpStep | None) -> None:
        self.step = step
        with suppress(UserError):  # A full disk must not keep the host in the set-up.
            await self._persistence.write(self._save)

    def _save(self, database: Connection) -> None:
        with database:
            rows.set_note(database, _NOTE, self.step or "")
