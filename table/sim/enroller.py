"""Stands in for the person who enrols or checks a deck."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from sqlite3 import Connection
from typing import NamedTuple

import equity
from firmware import Reading
from hwsim import VirtualClock
from table.cards import BOARD, Card
from table.settings import Settings
from table.sim.decks import stickers, uid_of
from table.sim.moves import Lift, Place
from table.sim.readers import SimulatedReaders
from table.storage import tags

_SETTLE_S = 0.5  # The table takes this long to learn what lies on it.


class Pace(NamedTuple):
    """The default is far quicker than a person, since simulated time costs real time."""

    react_s: float = 0.0  # The hand moves this long after a card is announced.
    reach_s: float = 0.0  # The next card lies on the reader this much later.
    pile: int = 1  # This many cards gather before the reader is cleared.
    patience_s: float = 1.0  # A card that gets no answer is given up after this.


class Enroller:
    def __init__(self, settings: Settings, pace: Pace | None = None) -> None:
        self._pace = pace or Pace()
        self._readers = SimulatedReaders(settings, VirtualClock())
        self._scanner = self._readers.scanner()
        self._laid = 0

    def follow(self, asked: Callable[[], bytes | None]) -> Iterator[Reading]:
        """The readings while each tag is laid as it is asked for. They end if one is not taken."""
        yield from self._wait(_SETTLE_S)
        recent: deque[bytes] = deque(maxlen=2)
        while True:
            uid = asked()
            if uid is None or uid in recent:
                # After an undo, the table must see the card gone before it can see it laid again.
                self._readers.make(Lift(None))
                yield from self._wait(_SETTLE_S)
                recent.clear()
                continue
            recent.append(uid)
            for reading in self._lay(uid):
                yield reading
                if asked() != uid:
                    break
            else:
                return

    def offer(self, uid: bytes) -> Iterator[Reading]:
        """The readings while one tag is laid, and left there for a while."""
        return self.follow(lambda: uid)

    def show(self, uids: Iterable[bytes]) -> Iterator[Reading]:
        """The readings while these tags are laid in turn, each until it is heard."""
        yield from self._wait(_SETTLE_S)
        for uid in uids:
            for reading in self._lay(uid):
                yield reading
                if uid in reading.uids:
                    break

    def _lay(self, uid: bytes) -> Iterator[Reading]:
        yield from self._wait(self._pace.react_s)
        if self._laid % self._pace.pile == 0:
            self._readers.make(Lift(None))
        yield from self._wait(self._pace.reach_s)
        self._readers.make(Place(BOARD[0], uid))
        self._laid += 1
        yield from self._wait(self._pace.patience_s)

    def _wait(self, seconds: float) -> Iterator[Reading]:
        clock = self._readers.rig.clock
        until = clock.monotonic() + seconds
        while clock.monotonic() < until:
            yield next(self._scanner)


def stock(database: Connection, deck: str) -> None:
    """Enrol a whole simulated deck at once."""
    cards = (Card(deck, face) for face in equity.DECK)
    tags.add(database, {uid_of(card): card for card in cards})


def stickered(database: Connection, deck: str, faces: Iterable[str]) -> list[bytes]:
    """The stickers on these simulated cards: those enrolled, or else those that it came with."""
    enrolled = tags.load_deck(database, deck)
    return [enrolled.get(face) or uid_of(Card(deck, face)) for face in faces]


def new_sticker(database: Connection, card: Card) -> bytes:
    """Each simulated card has two, so a second replacement brings the first back."""
    first, spare = stickers(card)
    return spare if first in tags.load(database) else first
