"""The snapshot, as docs/api.md describes it. It is public: fields may be added, never changed."""

from typing import Literal, TypeAlias

from pydantic import BaseModel, ConfigDict

from table.commands import Limit
from table.secrecy import View

Street: TypeAlias = Literal["idle", "preflop", "flop", "turn", "river"]


class Shape(BaseModel):
    """A part of the API. What the table sends has every field."""

    model_config = ConfigDict(
        json_schema_serialization_defaults_required=True, use_attribute_docstrings=True
    )


class SeatState(Shape):
    seat: int
    name: str
    status: Literal["empty", "live", "folded"]
    cards: list[str]
    cards_read: int
    unknown: int
    win: float | None = None
    tie: float | None = None
    equity: float | None = None
    equity_by_street: list[float | None] = []
    leader: bool = False
    winner: bool = False
    hand_name: str | None = None
    best_five: list[str] = []
    outs: list[str] = []
    tying_outs: list[str] = []
    stack: int | None = None
    to_call: int | None = None
    price: float | None = None
    bet: int | None = None
    won: int | None = None


class Betting(Shape):
    blinds: tuple[int, int]
    limit: Limit
    button: int | None
    to_act: int | None
    pots: tuple[int, ...]
    incomplete: bool


class EarlierRun(Shape):
    board: list[str]
    winners: list[int]


class ReaderState(Shape):
    spot: str
    ok: bool


class Demo(Shape):
    self_dealing: bool


class Snapshot(Shape):
    """The table, as one view sees it. docs/api.md describes each field."""

    v: Literal[1] = 1
    seq: int = 0
    view: View
    game: str
    hole_cards: int
    hand: int
    street: Street
    exact: bool = True
    board: list[str]
    rabbit: list[str]
    earlier_runs: list[EarlierRun]
    seats: list[SeatState]
    pot: int | None = None
    betting: Betting | None = None
    replay: int | None = None
    readers: list[ReaderState]
    folded_cards_dead: bool
    revealed: bool
    publishing: bool
    delay_s: float
    live_viewers: int | None = None
    live_viewers_peak: int | None = None
    delayed_viewers: int | None = None
    delayed_viewers_peak: int | None = None
    announcements: list[str] = []
    claimed: bool
    has_deck: bool
    warming_up: bool
    warnings: list[str]
    demo: Demo | None
