"""What a log is made of. Times are seconds on the table's own clock, which never goes back.

Events are stored by their class's name and their fields in order, so a new field needs a default.
"""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import Field

from table.cards import Card, Spot
from table.commands import Command, Limit, PotAwards
from table.money.accounts import Accounts, Result
from table.money.chips import MOST_CHIPS
from table.settings import TableSection, Timing
from table.tournament.state import Tournament

# A backup's numbers are checked as they are read, since the file may have been edited.
_Seat: TypeAlias = Annotated[int, Field(le=10)]
_Chips: TypeAlias = Annotated[int, Field(ge=0, le=100 * MOST_CHIPS)]


class Sight(NamedTuple):
    """A reader looked at its spot."""

    at: float
    spot: Spot
    cards: frozenset[Card] | None  # None means that it could not tell.
    fault: Literal["faulty", "garbled"] | None = None
    strangers: int = 0  # Tags that are not cards are only counted, as one may be a bank card.


class Order(NamedTuple):
    """The host, a control card or a player's phone gave a command."""

    at: float
    command: Command


class Configured(NamedTuple):
    """The settings were changed."""

    at: float
    table: TableSection
    timing: Timing


class Player(NamedTuple):
    id: int
    name: str


class Seated(NamedTuple):
    """The seating was changed."""

    at: float
    players: Mapping[int, Player]  # The key is the seat.


class Joined(NamedTuple):
    """A player's phone was confirmed or ended, or a bot came to stand for one, which left these."""

    at: float
    phones: Mapping[int, str]  # Each is an id. The key is the player's, or minus an unnamed seat.


class Explained(NamedTuple):
    """A bot said why it is about to make a move."""

    at: float
    seat: int
    move: int  # This is its place in the bets' moves.
    verb: str
    text: str


class Dated(NamedTuple):
    """The wall clock was read, for a hand that had just begun."""

    at: float
    unix_time: float


class Numbered(NamedTuple):
    """Lower hand numbers than this were taken, as by restoring a backup."""

    at: float
    number: int


class Linked(NamedTuple):
    """The host made a new link to a view."""

    at: float
    view: str
    kiosk: bool = False  # Only the Pi's own screen was given it.


class Announced(NamedTuple):
    """The host did something to the Pi's own screen or the readers, which the room is told of."""

    at: float
    topic: str
    sentence: str  # "{hand}" in it stands for the number of the next hand.


class Watched(NamedTuple):
    """A view had this many viewers at once."""

    at: float
    view: str
    viewers: int


class DecksOpened(NamedTuple):
    """The host began to work on the decks."""

    at: float


class DecksChanged(NamedTuple):
    """A card that was enrolled was changed or forgotten."""

    at: float


class Awarded(NamedTuple):
    """The host named the winners of an earlier hand, which moves these chips."""

    at: float
    hand: int
    winners: tuple[int, ...]
    chips: tuple[tuple[int, int], ...]  # Each player gains this many.
    before: tuple[int, ...] = ()  # The host had named these before.
    numbered: bool = True  # Otherwise the command meant the last hand, whichever that was.
    pots: PotAwards = ()  # The host has named the winners of these pots apart,
    pots_before: PotAwards = ()  # and had of these before.
    pot: int = 0  # The command named this one.
    doubtful: tuple[int, ...] = ()  # These players have been in an all-in that it changes.

    @property
    def command(self) -> Command:
        apart, pot = dict(self.pots), self.pot or 1
        winners, low = apart.get(pot, self.winners), apart.get(-pot, ())
        return Command("winner", self.hand, winners=winners, pot=self.pot, low=low)


class Act(NamedTuple):
    """What a seat did in the betting, as it was entered."""

    at: float
    seat: int
    verb: Literal["fold", "check", "call", "bet"]
    to: int = 0  # A bet makes it this much for the street.


class Corrected(NamedTuple):
    """The host changed the bets of an earlier hand, which does this to the accounts."""

    at: float
    command: Command
    answer: str
    acts: tuple[Act, ...]
    before: tuple[Act, ...]
    result: Result


class Dealing(NamedTuple):
    """From now on the cards are dealt by people, or by a script that says just what it means."""

    at: float
    people: bool


class Learnt(NamedTuple):
    """A bug report says what its table had learnt of a seat's habits."""

    at: float
    seat: int
    counts: tuple[float, ...]


class Regulars(NamedTuple):
    """A bug report says who played the hand before, in the order that they are now due a card."""

    at: float
    seats: tuple[int, ...]


class Restored(NamedTuple):
    """A backup gave the accounts, the blinds and the button."""

    at: float
    betting: bool  # Otherwise the blinds are those from before it was stopped.
    blinds: tuple[_Chips, Annotated[_Chips, Field(ge=1)]] | None
    limit: Limit | None
    button: tuple[Annotated[_Seat, Field(ge=0)], bool]
    accounts: Accounts
    hand: float | None = None  # The hand on screen began then,
    unpaid: Accounts | None = None  # and the accounts stood so before it was paid.
    blinds_at: tuple[Annotated[_Seat, Field(ge=0)], Annotated[_Seat, Field(ge=0)]] = (0, 0)
    ante: _Chips = 0
    big_blind_ante: _Chips = 0
    tournament: Tournament | None = None


class Clocked(NamedTuple):
    """The wall clock was read, for the accounts. Six hours without using them end their night."""

    at: float
    unix_time: float
    true_time: float | None  # It is None if the table has not been told the date.


class Tick(NamedTuple):
    """Nothing has happened, but a restart must not take the clock back before this."""

    at: float


class Ended(NamedTuple):
    """The next deal began. This closes a stored log, which must not hold that deal's cards."""

    at: float


Event: TypeAlias = (
    Sight
    | Order
    | Configured
    | Seated
    | Joined
    | Explained
    | Dated
    | Numbered
    | Linked
    | Announced
    | Watched
    | DecksOpened
    | DecksChanged
    | Awarded
    | Corrected
    | Dealing
    | Learnt
    | Regulars
    | Restored
    | Clocked
    | Tick
    | Ended
)
