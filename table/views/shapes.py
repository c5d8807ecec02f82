"""The snapshot, as docs/api.md describes it. It is public: fields may be added, never changed."""

from typing import Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from table.commands import Limit
from table.money.worth import PLAIN, Worth
from table.secrecy import View
from table.tournament.state import Purchase, Stage

Street: TypeAlias = Literal["idle", "preflop", "flop", "turn", "river", "predraw", "postdraw"]
Half: TypeAlias = Literal["high", "low"]
Winning: TypeAlias = Literal["best", "tied", "won", "split"]
Standing: TypeAlias = Winning | Literal["favourite", "may split", "split only", "side pot"]
Decided: TypeAlias = Literal["won", "split", "scooped", "one each", "shared", "paid"]
Undecided: TypeAlias = Literal["not shown", "unsure", "unfinished", "misdeal"]


class Shape(BaseModel):
    """A part of the API. What the table sends has every field."""

    model_config = ConfigDict(
        json_schema_serialization_defaults_required=True, use_attribute_docstrings=True
    )


class Discard(Shape):
    count: int | None
    """It is 0 for a hand that stands pat, and null if the table can't tell."""
    thrown: list[str]
    drawn: list[str]
    """These of the seat's cards came in their place."""


class SeatState(Shape):
    seat: int
    name: str
    phone: bool = False
    bot: bool = False
    status: Literal["empty", "live", "folded"] = "empty"
    folded_on: str | None = None
    cards: list[str] = []
    cards_read: int = 0
    unknown: int = 0
    hand_size: int = 0
    discard: Discard | None = None
    win: float | None = None
    tie: float | None = None
    high: float | None = None
    low: float | None = None
    equity: float | None = None
    equity_by_street: list[float | None] = []
    leader: bool = False
    winner: bool = False
    standing: Standing | None = None
    hand_name: str | None = None
    best_five: list[str] = []
    low_name: str | None = None
    low_five: list[str] = []
    halves: list[Half] = []
    outs: list[str] = []
    tying_outs: list[str] = []
    stack: int | None = None
    stack_in_doubt: bool = False
    to_call: int | None = None
    price: float | None = None
    bet: int | None = None
    won: int | None = None
    all_in: bool = False


class Betting(Shape):
    blinds: tuple[int, int]
    limit: Limit
    button: int | None
    to_act: int | None
    pots: tuple[int, ...]
    paid: int | None
    incomplete: bool
    ante: int = 0
    big_blind_ante: int = 0
    straddle: int | None = None
    bomb_pot: int | None = None
    dead_button: bool = False
    dead_small_blind: bool = False


class BotMove(Shape):
    move: int
    """Its place among the hand's moves, blinds included."""
    seat: int
    text: str
    """It follows the bot's name, as in "raises to 12"."""


class Rotation(Shape):
    games: list[str]
    """The one whose turn it is comes first."""
    hands: int | None
    """Each game has this many, or with null an orbit of the button."""
    left: int
    """The first game has this many to come, the next hand included."""


class NextHand(Shape):
    game: str | None = None
    two_boards: bool = False
    straddle: int | None = None
    bomb_pot: int | None = None
    rotation: Rotation | None = None
    caution: str | None = None
    """The deck is too small for so many players."""


class Result(Shape):
    kind: Literal["playing", "showdown", "paid", "unsure"] | Winning
    seats: list[int]


class Winner(Shape):
    seat: int
    name: str
    share: float | None
    hand_name: str | None
    chips: int | None
    halves: list[Half] = []
    low_name: str | None = None


class Outcome(Shape):
    hand: int
    kind: Decided | Undecided
    by: Literal["cards", "folds", "host", "chips"] | None = None
    runs: int
    two_boards: bool = False
    winners: list[Winner] = []
    side_pots: list[Winner] = []
    worth: Worth = PLAIN


class EarlierRun(Shape):
    board: list[str]
    winners: list[int] = []
    hand_name: str | None = None
    high: list[int] = []
    low: list[int] = []
    low_name: str | None = None


class ReaderState(Shape):
    spot: str
    ok: bool


class Position(Shape):
    name: str
    bought: int
    holds: int
    """It counts what was cashed out."""
    net: int


class Payment(Shape):
    model_config = ConfigDict(serialize_by_alias=True, validate_by_name=True)

    payer: str = Field(validation_alias="from", serialization_alias="from")
    to: str
    amount: int


class Unsettled(Shape):
    name: str
    amount: int
    """The player is still owed this much or, if it is negative, still owes it."""


class Statement(Shape):
    """Amounts are in chips."""

    players: list[Position]
    payments: list[Payment]
    difference: int
    """The players hold this many more chips than they bought. It should be 0."""
    unsettled: list[Unsettled]
    """The difference leaves these out of the payments."""
    uncounted: list[str]
    """What these players hold may be wrong, as no recorded bets or count bear it out."""
    cautions: list[str] = []
    """These say so in sentences, which go with the payments wherever they are shown."""
    worth: Worth


class Blinds(Shape):
    small: int
    big: int
    ante: int


class TournamentClock(Shape):
    level: int
    on_break: bool
    """The break follows that level."""
    paused: bool
    left_s: float | None
    """As the snapshot was sent. Count down from it. The very last level has no end."""
    ends_at: float | None
    """On the table's own clock, which is no date. It is null unless the clock is running."""
    blinds: Blinds
    next_blinds: Blinds | None
    break_after_s: int | None
    """The next break comes this long after the time left has run out."""


class TournamentPlayer(Shape):
    id: int
    name: str
    seat: int | None
    status: Literal["in", "may rebuy", "out"]
    stack: int | None
    """It is null unless recorded bets bear it out, or it was counted for a chop."""
    place: int | None
    prize: int | None
    chop: int | None
    """The chop that is on offer, or was agreed, pays this."""
    bought: list[Purchase]
    may_rebuy: bool
    may_add_on: bool


class TournamentState(Shape):
    """Fees and prizes are in cash chips of this `worth`. Stacks and blinds are no money."""

    stage: Stage
    clock: TournamentClock | None
    big_blind_ante: bool
    players: list[TournamentPlayer]
    left: int
    decided: bool
    """One player is left, and no rebuy is waited for."""
    chips: int
    average_stack: int
    pool: int
    prizes: list[int]
    rebuys_until: int | None
    """They are still open, to the end of this level."""
    worth: Worth


class Demo(Shape):
    self_dealing: bool


class Snapshot(Shape):
    """The table, as one view sees it. docs/api.md describes each field."""

    v: Literal[1] = 1
    seq: int = 0
    view: View | Literal["player"]
    game: str
    hole_cards: int
    hand: int
    street: Street
    exact: bool = True
    awaits_discards: bool = False
    board: list[str]
    rabbit: list[str]
    earlier_runs: list[EarlierRun]
    boards: list[EarlierRun] = []
    may_have_two_boards: bool = False
    next_hand: NextHand = NextHand()
    seats: list[SeatState]
    unsure: list[int] = []
    result: Result | None = None
    over: bool = False
    outcome: Outcome | None = None
    previous: Outcome | None = None
    pot: int | None = None
    betting: Betting | None = None
    bot_moves: list[BotMove] = []
    worth: Worth = PLAIN
    settling_up: Statement | None = None
    tournament: TournamentState | None = None
    replay: int | None = None
    last_shown: int | None = None
    readers: list[ReaderState] = []
    folded_cards_dead: bool
    revealed: bool
    reveal_in: int | None = None
    publishing: bool
    cards_to_phones: bool = False
    delay_s: float
    live_viewers: int | None = None
    live_viewers_peak: int | None = None
    delayed_viewers: int | None = None
    delayed_viewers_peak: int | None = None
    announcements: list[str] = []
    claimed: bool = True
    has_deck: bool = True
    awaits_old_deck: bool = False
    warming_up: bool = False
    warnings: list[str] = []
    demo: Demo | None = None

    def seat(self, number: int) -> SeatState:
        return self.seats[number - 1]
