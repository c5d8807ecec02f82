"""Guided enrolment: the table asks for a card, and takes the next new tag that is laid down.

Nothing here reads or prints. A front end feeds in readings, and shows the prompt and the replies.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from sqlite3 import Connection

from firmware import Reading
from table.cards import Card, spoken
from table.decks.just_laid import JustLaid
from table.decks.names import deck_command, described
from table.errors import UserError
from table.storage import tags

_RANDOM_ID = 0x08  # ISO 14443-3 starts a random four-byte id with this.


class Request(ABC):
    """Asks for tags that are nothing yet. Each is taken before it is announced."""

    def __init__(self, database: Connection) -> None:
        self._database = database
        self._just_laid = JustLaid()

    @property
    @abstractmethod
    def prompt(self) -> str | None:
        """What the user should do now. None once nothing more is wanted."""

    @abstractmethod
    def _store(self, uid: bytes) -> str:
        """Returns the name of what the tag has become."""

    def answer(self, reading: Reading) -> str | None:
        """What to tell the user, if this reading shows a tag newly laid down."""
        laid = self._just_laid.laid(reading)
        return self.offer(laid) if laid and self.prompt else None

    def offer(self, laid: frozenset[bytes]) -> str:
        """The same, for tags that are known to have been laid down."""
        if len(laid) > 1:
            return "Several tags came at once. Lift them, and lay one card."
        (uid,) = laid
        if len(uid) == 4 and uid[0] == _RANDOM_ID:
            return "That is a phone, whose id keeps changing. Move it away from the readers."
        if meaning := self._meaning(uid):
            return f"That is already {described(meaning)}."
        return f"{self._store(uid)} is tag {uid.hex().upper()}."

    def _meaning(self, uid: bytes) -> tags.Meaning | None:
        return tags.load_all(self._database).get(uid)


class Enrolment(Request):
    """The cards that a deck lacks. The database holds all its progress, so it can be resumed."""

    def __init__(
        self, database: Connection, deck: str, faces: Sequence[str], skipped: Sequence[str] = ()
    ) -> None:
        """`faces` are those that a whole deck has."""
        super().__init__(database)
        self._deck, self.faces = deck, faces
        self.wanted = lacking(faces, self._enrolled(), skipped)

    @property
    def prompt(self) -> str | None:
        if not self.wanted:
            return None
        size = len(self.faces)
        return f"{size + 1 - len(self.wanted):2}/{size}  Lay down the {spoken(self.wanted[0])}."

    def undo(self) -> str:
        """Forget the card that was enrolled last, even in an earlier sitting, and ask for it."""
        enrolled = [face for face in self._enrolled() if face in self.faces]
        if not enrolled:
            return "There is nothing to undo."
        self._forget(face := enrolled[-1])
        self.wanted.insert(0, face)
        return f"Undid the {spoken(face)}. Lift any card that is on the reader."

    def _store(self, uid: bytes) -> str:
        tags.add(self._database, {uid: Card(self._deck, self.wanted[0])})
        return self.wanted.pop(0)

    def _enrolled(self) -> Collection[str]:
        return tags.load_deck(self._database, self._deck)

    def _forget(self, face: str) -> None:
        tags.forget(self._database, [Card(self._deck, face)])


class Renewal(Enrolment):
    """A whole deck in place of the one of that name, which stays until the last card is read."""

    def __init__(
        self,
        database: Connection,
        deck: str,
        faces: Sequence[str],
        read: dict[str, bytes],
        skipped: Sequence[str] = (),
    ) -> None:
        """`read` holds all its progress: the tag of each face so far."""
        self._read = read
        super().__init__(database, deck, faces, skipped)

    def _meaning(self, uid: bytes) -> tags.Meaning | None:
        """The old deck's stickers are free, since it may be the same cards enrolled afresh."""
        if faces := [face for face, tag in self._read.items() if tag == uid]:
            return Card(self._deck, faces[0])
        meaning = super()._meaning(uid)
        return None if isinstance(meaning, Card) and meaning.deck == self._deck else meaning

    def _store(self, uid: bytes) -> str:
        if len(self.wanted) == 1:
            tags.replace_deck(self._database, self._deck, self._read | {self.wanted[0]: uid})
        self._read[self.wanted[0]] = uid
        return self.wanted.pop(0)

    def _enrolled(self) -> Collection[str]:
        return self._read

    def _forget(self, face: str) -> None:
        if not self.wanted:  # It has taken the old deck's place already.
            super()._forget(face)
        del self._read[face]


def lacking(
    faces: Sequence[str], enrolled: Collection[str], skipped: Sequence[str] = ()
) -> list[str]:
    """They are in the order to ask for them in, with any that were skipped last."""
    order = [*(face for face in faces if face not in skipped), *skipped]
    return [face for face in order if face in faces and face not in enrolled]


class Replacement(Request):
    """A new sticker for one card, which keeps its old tag until the new one has been read."""

    def __init__(self, database: Connection, card: Card) -> None:
        super().__init__(database)
        if card.face not in tags.load_deck(database, card.deck):
            raise UserError(
                f"Deck {card.deck} has no {spoken(card.face)} to replace. Check the name with "
                f"'pokertable deck list', or run: {deck_command('enrol', card.deck)}"
            )
        self._card = card
        self._done = False

    @property
    def prompt(self) -> str | None:
        if self._done:
            return None
        return f"Lay down the {spoken(self._card.face)}, with its new sticker and without the old."

    def _store(self, uid: bytes) -> str:
        tags.replace(self._database, self._card, uid)
        self._done = True
        return self._card.face


class ControlEnrolment(Request):
    """One more tag that gives this command."""

    def __init__(self, database: Connection, command: str) -> None:
        super().__init__(database)
        self._command = command
        self._done = False

    @property
    def prompt(self) -> str | None:
        return None if self._done else f"Lay down a spare tag, to stand for {self._command}."

    def _store(self, uid: bytes) -> str:
        tags.add(self._database, {uid: self._command})
        self._done = True
        return f"The control card for {self._command}"
