"""A hand as the log tells it: in play, finished, or at one moment of a replay.

Times are seconds from the hand's first card.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import equity
from table.betting.bets import Bets
from table.cards import Faces, street_of
from table.commands import PotAwards
from table.hand import Story
from table.hand.state import BoardDoubt

NIGHT_GAP_S = 6 * 3600  # This long with no hand ends a night, whatever the clocks and time zones.


class Reason(NamedTuple):
    at: float
    text: str


class Reads(NamedTuple):
    """How well a seat's cards were read."""

    times: tuple[float, ...] = ()  # Each card landed then.
    missing: int = 0  # No reader has heard this many,
    unread: int = 0  # and the odds have stopped waiting for this many.
    waiting: bool = False
    fouls: int = 0  # The game lacks this many of them,
    shown_fouls: int = 0  # and the room has seen this many of those.
    sure: bool = False  # They can't be another seat's. This is worked out only for a phone.
    by_choice: bool = False  # Its phone showed them, which does not mean that it was in.


class Discard(NamedTuple):
    """What a seat threw away, in Pineapple or a draw. Nobody at the table sees either list."""

    at: float
    # The room may know this. It is 0 for a hand that stands pat, and None if the table can't tell.
    count: int | None  # type: ignore[assignment]
    thrown: Faces = ()  # Any that are not known are left out.
    drawn: Faces = ()  # These of the seat's cards came in their place.


class Explanation(NamedTuple):
    """Why a bot made a move. It is as secret as the bot's cards."""

    move: int  # This is its place in the bets' moves.
    verb: str  # The host may since have put another move there.
    text: str


class SeatRecord(NamedTuple):
    seat: int
    player: int | None
    cards: Faces
    shown: Faces
    folded_on: str | None
    folded_at: float | None
    reads: Reads = Reads()  # This is not stored with the outcome.
    # Until the table knows of one, `cards` are as they were dealt. Then they are what is left,
    # with any that were drawn. If it can't tell which card went, that one is not among them.
    discard: Discard | None = None
    explanations: tuple[Explanation, ...] = ()
    left_lying: Faces = ()  # A bot plays these if the table is unsure of `cards`. It is not stored.

    @property
    def who(self) -> int:
        """The player's id or, where nobody was named, minus the seat."""
        return self.player or -self.seat

    @property
    def thrown(self) -> Faces:
        return self.discard.thrown if self.discard else ()

    @property
    def drawn(self) -> Faces:
        return self.discard.drawn if self.discard else ()


class Reveal(NamedTuple):
    at: float
    board: int  # It had this many cards then.


class Exit(NamedTuple):
    """If this seat folded, it was on this street, and then."""

    seat: int
    street: int
    at: float


class Doubt(NamedTuple):
    """Why a hand that is over has no winner. With no stories, the cards could not say."""

    stories: tuple[Story, ...]
    exits: tuple[Exit, ...]  # There is one for each seat that may have won.


class Overruled(NamedTuple):
    """What the table had made of a hand, before the host named its winners."""

    board: int  # It had this many cards, and the rest were a rabbit hunt.
    folds: tuple[tuple[str | None, float | None], ...]  # Each seat's has its street and its time.
    unsure: tuple[int, ...]
    doubt: Doubt | None


class Privacy(NamedTuple):
    """What `table.secrecy` has settled for a hand."""

    published: bool = False
    delay_s: float = 0.0
    sealed: tuple[str, ...] = ()  # These views have links that are too new to show it.
    embargoed: bool = False  # It may still be in play.
    phones: tuple[tuple[int, str], ...] = ()  # Each seat's phone or bot may know its cards.
    to_phones: bool = False  # A phone may even while the hand is in play, as a bot always does.


class Times(NamedTuple):
    start: float = 0.0  # The log's clock read this at the first card.
    runs: tuple[tuple[float, ...], ...] = ()  # Each board card landed then.
    cleared: float | None = None
    end: float = 0.0


@dataclass(frozen=True)
class Record:
    number: int
    began_at: float  # This is Unix time as the table had it, and no other hand has the same.
    game: str
    deck: str  # It is empty until a card is dealt.
    boards: tuple[Faces, ...]  # There is one for each run, or else both of two boards.
    rabbit: Faces
    misdeal: bool
    privacy: Privacy
    seats: tuple[SeatRecord, ...]  # These are the seats that were dealt in.
    reasons: tuple[Reason, ...] = ()
    reveal: Reveal | None = None
    bets: Bets | None = None
    unsure: tuple[int, ...] = ()  # The table can't tell whether these seats are in.
    doubt: Doubt | None = None
    awarded: tuple[int, ...] = ()  # The host says that these seats won.
    overruled: Overruled | None = None
    shift_s: float = 0.0  # It really began this much later,
    dated: bool = True  # unless the table has never been told the date.
    pots_awarded: PotAwards = ()  # With the main pot among these, `awarded` won only that.
    two_boards: bool = False  # Both are in `boards` from the deal on, and there is no rabbit.
    abreast: bool = False  # They were dealt street by street, and not one after the other.
    board_doubt: BoardDoubt = None
    typed: bool = False  # The host has typed in one of its cards.
    drawn_at: float | None = None  # In a draw game, the first card of the draw came then.

    # The rest is not stored with the outcome, and comes only from reading the log.
    names: Mapping[int, str] = field(default_factory=dict)  # Every seat at the table has one.
    times: Times = field(default_factory=Times)
    # These are the boards and the rabbit with the cards that have only just landed.
    unlatched: tuple[tuple[Faces, ...], Faces] | None = None
    fouls: Faces = ()  # The room saw these on the board, and the game lacks them.
    exposed: Faces = ()  # Everyone at the table saw these cards.
    over: bool = False  # Its cards have been taken away, so nobody can bet or fold any more.

    @property
    def rules(self) -> equity.Game:
        return equity.GAMES[self.game]

    @property
    def dealt_at(self) -> float:
        return self.began_at + self.shift_s

    @property
    def live(self) -> list[int]:
        return [seat.seat for seat in self.seats if not seat.folded_on]

    @property
    def street_size(self) -> int:
        """The street that the hand has reached has this many board cards."""
        return max(map(len, self.boards)) if self.two_boards else len(self.boards[-1])

    @property
    def street(self) -> int:
        """The hand has reached this one of the game's rounds of betting, on its first run."""
        return self.street_with(len(self.boards[0]))

    def street_with(self, board_cards: int) -> int:
        return int(self.drawn_at is not None) if self.rules.draws else street_of(board_cards)

    @property
    def is_dealt_out(self) -> bool:
        """No card is still to come, on any board or in a draw."""
        return all(map(self.is_full, self.boards))

    def is_full(self, board: Faces) -> bool:
        """A draw has no board, and is full once everyone has drawn."""
        return self.street_with(len(board)) == len(self.rules.rounds) - 1

    def has_chosen(self, seat: SeatRecord) -> bool:
        """Whether it has made any discard that the game has."""
        return self.rules.discards_after is None or seat.discard is not None

    def hand_size(self, seat: SeatRecord) -> int:
        return self.rules.showdown_cards if seat.discard else self.rules.hole_cards

    def explanation(self, move: int) -> str | None:
        """Gives a bot's reason for this one of the bets' moves."""
        if not self.bets:
            return None
        made = self.bets.moves[move]
        given = (each for s in self.seats if s.seat == made.seat for each in s.explanations)
        return next((each.text for each in given if each[:2] == (move, made.verb)), None)

    def as_dealt(self, seat: SeatRecord) -> Faces:
        """Gives the cards that it is known to have held before its discard."""
        if self.rules.draws and seat.discard and len(seat.drawn) != seat.discard.count:
            return seat.thrown  # Any of the others may have been drawn.
        return (*(face for face in seat.cards if face not in seat.drawn), *seat.thrown)

    def boards_at(self, size: int) -> tuple[Faces, ...]:
        """Gives the first run, or both boards, as they stood for that street's betting."""
        second = self.boards[-1][:size] if self.abreast else ()
        return (self.boards[0][:size], second) if self.two_boards else (self.boards[0][:size],)

    @property
    def nets(self) -> Counter[int] | None:
        return self.bets.nets if self.bets else None

    @property
    def won_by_folds(self) -> bool:
        return len(self.live) == 1 < len(self.seats) and not self.unsure

    @property
    def is_a_hand(self) -> bool:
        """Stray cards at one seat are not."""
        return len(self.seats) > 1 or self.misdeal or any(self.boards)
