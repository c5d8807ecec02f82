"""Reads a whole deck, to find dead and missing cards. It changes nothing."""

from collections.abc import Sequence
from sqlite3 import Connection

from firmware import Reading
from table.cards import Card, spoken
from table.decks.names import deck_command, described_in, game_option
from table.errors import UserError
from table.storage import tags


class DeckCheck:
    def __init__(self, database: Connection, deck: str, faces: Sequence[str]) -> None:
        """`faces` are those that a whole deck has."""
        self._deck, self._faces = deck, faces
        self._meanings = tags.load_all(database)
        self._enrolled = tags.load_deck(database, deck)
        if not self._enrolled:
            raise UserError(f"There is no deck {deck}. See 'pokertable deck list'.")
        self._seen: set[bytes] = set()
        self.unheard = list(faces)

    @property
    def _heard(self) -> int:
        return len(self._faces) - len(self.unheard)

    def hear(self, reading: Reading) -> list[str]:
        """A line for each tag that is new. One reading will do: it proves the sticker alive."""
        new = sorted(reading.uids - self._seen)
        self._seen.update(new)
        return [self._hear(uid) for uid in new]

    def _hear(self, uid: bytes) -> str:
        match self._meanings.get(uid):
            case Card(self._deck, face) if face in self._faces:
                self.unheard.remove(face)
                return f"{self._heard:2}/{len(self._faces)}  {spoken(face)}"
        return f"That is {self._stray(uid)}."

    def verdict(self) -> list[str]:
        deck = self._deck
        lines = [f"Heard {self._heard} of deck {deck}'s {len(self._faces)} cards."]
        if silent := [face for face in self.unheard if face in self._enrolled]:
            lines += [
                f"Not heard: {' '.join(silent)}",
                "  Each is missing, or its sticker is dead. Give a dead one a new sticker, as in: "
                + deck_command("replace", deck, silent[0]),
            ]
        if absent := [face for face in self.unheard if face not in self._enrolled]:
            lines += [
                f"Never enrolled: {' '.join(absent)}",
                f"  Run: {deck_command('enrol', deck, *game_option(self._faces))}",
            ]
        # Said again, since they have scrolled away among the rest.
        if strays := sorted(self._seen.difference(map(self._enrolled.get, self._faces))):
            lines.append(f"Not of deck {deck}:")
            lines += [f"  {self._stray(uid)}" for uid in strays]
        return lines

    def _stray(self, uid: bytes) -> str:
        meaning = self._meanings.get(uid)
        if not meaning:
            return f"tag {uid.hex().upper()}, which is not enrolled"
        return described_in(self._faces, meaning)
