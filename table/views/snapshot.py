"""The snapshot, as docs/api.md describes it. It is public: fields may be added, never changed."""

from enum import StrEnum
from typing import Literal, TypeAlias

from pydantic import BaseModel

Street: TypeAlias = Literal["idle", "preflop", "flop", "turn", "river"]


class View(StrEnum):
    LIVE = "live"
    ROOM = "room"


class SeatState(BaseModel):
    seat: int
    name: str
    status: Literal["empty", "live", "folded"]
    cards: list[str]
    cards_read: int
    unknown: int
    win: float | None = None
    tie: float | None = None
    equity: float | None = None
    leader: bool = False
    winner: bool = False
    stack: int | None = None
    to_call: int | None = None
    price: float | None = None


class EarlierRun(BaseModel):
    board: list[str]
    winners: list[int]


class ReaderState(BaseModel):
    spot: str
    ok: bool


class Demo(BaseModel):
    self_dealing: bool


class Snapshot(BaseModel):
    v: Literal[1] = 1
    seq: int = 0
    view: View
    game: str
    hand: int
    street: Street
    exact: bool = True
    board: list[str]
    rabbit: list[str]
    earlier_runs: list[EarlierRun]
    seats: list[SeatState]
    pot: int | None = None
    readers: list[ReaderState]
    folded_cards_dead: bool
    revealed: bool
    publishing: bool
    warming_up: bool
    warnings: list[str]
    demo: Demo | None
