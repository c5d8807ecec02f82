"""Changes the seats and their channels while the table runs.

A wrong layout could show a hole card as a board card, or one seat's cards as another's. So it
changes only between hands, and the room is told of every seat that it touches.
"""

from collections.abc import Callable
from pathlib import Path

import tomlkit

from table.errors import RefusedError
from table.events import Announced, Dealing, DecksOpened
from table.readers import layouts
from table.readers.doctor import layout_file
from table.secrecy.embargo import why_decks_are_closed
from table.settings import Settings
from table.storage import settings_file
from table.table import Table


class Rewiring:
    def __init__(self, table: Table, file: Path) -> None:
        self._table, self._file = table, file
        self.on_change: list[Callable[[Settings], None]] = []

    @property
    def obstacle(self) -> str | None:
        """Why the readers can't be changed, or taken from the game, now."""
        state = self._table.state
        if closed := why_decks_are_closed(state.cards):
            return closed
        # Seats that went unread would pass for clear, and lift the embargo.
        if state.embargo and state.embargo.may_go_on(state.cards):
            return "The last hand was ended early. Clear the table, and wait a minute."
        return None

    @property
    def keeps_readers(self) -> bool:
        """A table that has been played on or mapped is known to be wired as its layout says."""
        state = self._table.state
        played_on = state.cards.hand.number > 1 or state.record.is_a_hand
        return played_on or bool(self._table.settings.channels)

    def resize(self, seats: int, muck: bool, setting_up: bool) -> None:
        new = layouts.resized(self._table.settings, seats, muck, self.keeps_readers)
        self.change_to(new, was_true=self.keeps_readers or not setting_up)

    def change_to(self, new: Settings, was_true: bool = True) -> None:
        """It waits for the disk on the table's thread, so that no deal can begin meanwhile."""
        table, old = self._table, self._table.settings
        if new.layout == old.layout:
            return
        if self.obstacle:
            raise RefusedError(self.obstacle)
        if table.status.restart_for:
            raise RefusedError("A backup's settings are waiting. Turn the table off and on first.")

        def put(document: tomlkit.TOMLDocument) -> None:
            document.setdefault("table", {}).update(seats=new.table.seats, muck=new.table.muck)
            if new.channels:
                layout_file.put(new.layout, document)
            else:
                document.pop("channels", None)

        settings_file.save(self._file, put)
        people = table.state.cards.habits.people
        table.append(DecksOpened(table.now))
        table.configure(new)
        table.append(Dealing(table.now, people))  # A new table would take them for a tidy script.
        for change in layouts.changes(old, new, was_true):
            # Each is its own topic, or a harmless change could take a telling one off the TV.
            table.append(Announced(table.now, change, f"From hand {{hand}}, {change}"))
        for tell in self.on_change:
            tell(new)
