"""What is kept of a hand. These are stored, so a new field needs a default."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import equity
from table.betting import pots
from table.betting.ledger import Chips, Terms
from table.betting.moves import Move
from table.hand import Done, Hand, Rest

Faces = tuple[str, ...]

HOST = "host"
FAULTY, GARBLED, STRANGER = "faulty", "garbled", "?"


class Event(NamedTuple):
    at: float
    reason: str


class Look(NamedTuple):
    """A reading that differs from its spot's last, or a command."""

    at: float
    spot: str  # or HOST
    heard: tuple[str, ...] | str  # tags such as "A:As" or STRANGER; FAULTY or GARBLED; the command


@dataclass(frozen=True)
class Tape:
    table: dict[str, int | float | bool | str]  # the settings that the hand depends on
    looks: tuple[Look, ...]  # in seconds into the hand. Those at -inf are how the table stood
    public: Faces  # the cards that the whole table saw
    whole: bool


class SeatRecord(NamedTuple):
    seat: int
    player: int | None
    cards: Faces
    shown: Faces
    folded_on: str | None
    folded_at: float | None

    @property
    def who(self) -> int:
        """The player's id or, where nobody was named, minus the seat."""
        return self.player or -self.seat


class Reveal(NamedTuple):
    at: float
    board: int  # how many cards it had then


@dataclass(frozen=True)
class Bets:
    terms: Terms  # with no blinds, only the button was being followed
    order: tuple[int, ...]  # clockwise, ending with the button
    moves: tuple[Move, ...] = ()
    won: Chips | None = None  # None if the betting is incomplete

    @property
    def staked(self) -> Counter[int]:
        return Counter(dict.fromkeys(self.order, 0) | pots.staked(self.moves, closed=True))


@dataclass(frozen=True)
class Record:
    """A hand that is over. Its times are seconds from its first card."""

    number: int
    began_at: float  # Unix time
    game: str
    deck: str
    boards: tuple[Faces, ...]
    rabbit: Faces
    misdeal: bool
    published: bool
    seats: tuple[SeatRecord, ...]
    events: tuple[Event, ...]
    tape: Tape | None
    reveal: Reveal | None = None
    bets: Bets | None = None

    @property
    def live(self) -> list[int]:
        return [seat.seat for seat in self.seats if not seat.folded_on]

    def public(self) -> "Record":
        """All that history may tell. Nothing is worked out from a record before this."""
        seats = (s if self.published else s._replace(cards=s.shown) for s in self.seats)
        return replace(self, seats=tuple(seats), tape=None)

    def withheld(self) -> "Record":
        """While the hand may still be in play: not published, and not paid by unshown cards."""
        size, bets = equity.GAMES[self.game].hole_cards, self.bets
        unshown = any(len(seat.shown) < size for seat in self.seats if not seat.folded_on)
        if bets and unshown and len(self.live) > 1:
            bets = replace(bets, won=None)
        return replace(self, published=False, bets=bets)


@dataclass(frozen=True)
class Notes:
    """What a record will need that the hand itself does not know. Times are the hand's own."""

    began_at: float | None = None  # Unix time
    published: bool = False
    players: dict[int, int] = field(default_factory=dict)
    events: tuple[Event, ...] = ()
    looks: tuple[Look, ...] = ()
    whole: bool = True
    delay_s: float = 0.0
    sealed: tuple[str, ...] = ()  # the views whose links are too new to show this hand
    announced: dict[str, str] = field(default_factory=dict)  # by topic
    most_viewers: dict[str, int] = field(default_factory=dict)  # at once, by view

    def announcing(self, news: Mapping[str, str]) -> "Notes":
        """The news comes first, in place of anything older on its topics."""
        older = {topic: text for topic, text in self.announced.items() if topic not in news}
        return replace(self, announced={**news, **older})

    def sealing(self, view: str) -> "Notes":
        return replace(self, sealed=tuple(sorted({*self.sealed, view})))


@dataclass(frozen=True)
class Play:
    """All that it takes to carry on after a restart."""

    now: float
    muck_reader: bool
    hand: Hand
    rests: tuple[Rest, ...]
    done: tuple[Done, ...]
    notes: Notes
    earlier_notes: Notes  # of the hand before, which `undo` may bring back
