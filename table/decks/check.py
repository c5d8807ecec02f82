"""The roll call of a deck, which finds dead and missing cards. It changes nothing."""

from sqlite3 import Connection

import equity
from firmware import Reading
from table.decks.names import deck_command, described, spoken
from table.errors import UserError
from table.hand import Card
from table.storage import tags


class Check:
    def __init__(self, database: Connection, deck: str) -> None:
        self._deck = deck
        self._meanings = tags.load_all(database)
        self._enrolled = tags.load_deck(database, deck)
        if not self._enrolled:
            raise UserError(f"There is no deck {deck}. See 'pokertable deck list'.")
        self._seen: set[bytes] = set()
        self.unheard = list(equity.DECK)

    def take(self, reading: Reading) -> list[str]:
        """A line for each tag that is new. One reading will do: it proves the sticker alive."""
        new = sorted(reading.uids - self._seen)
        self._seen.update(new)
        return [self._hear(uid) for uid in new]

    def _hear(self, uid: bytes) -> str:
        match self._meanings.get(uid):
            case Card(self._deck, face):
                self.unheard.remove(face)
                return f"{52 - len(self.unheard):2}/52  {spoken(face)}"
        return f"That is {self._stray(uid)}."

    def verdict(self) -> list[str]:
        deck = self._deck
        lines = [f"Heard {52 - len(self.unheard)} of deck {deck}'s 52 cards."]
        if silent := [face for face in self.unheard if face in self._enrolled]:
            lines += [
                f"Not heard: {' '.join(silent)}",
                "  Each is missing, or its sticker is dead. Give a dead one a new sticker, as in: "
                + deck_command("replace", deck, silent[0]),
            ]
        if absent := [face for face in self.unheard if face not in self._enrolled]:
            lines += [
                f"Never enrolled: {' '.join(absent)}",
                f"  Run: {deck_command('enrol', deck)}",
            ]
        # Said again, since they have scrolled away among the 52.
        if strays := sorted(self._seen.difference(self._enrolled.values())):
            lines.append(f"Not of deck {deck}:")
            lines += [f"  {self._stray(uid)}" for uid in strays]
        return lines

    def _stray(self, uid: bytes) -> str:
        meaning = self._meanings.get(uid)
        return described(meaning) if meaning else f"tag {uid.hex().upper()}, which is not enrolled"
