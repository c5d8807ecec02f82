"""A hand in one line, as the lists and the report show it."""

from collections.abc import Mapping
from typing import Literal

from table import showdown
from table.records import SeatRecord
from table.secrecy import Visible
from table.views import Shape

Names = Mapping[int, str]  # The key is the player's id.


class Who(Shape):
    id: int
    """Where a seat's player was not named, minus the seat."""
    name: str


class HandSeat(Shape):
    seat: int
    player: Who
    cards: list[str]
    """Those that were shown or published."""
    hand_name: str | None
    """At a showdown, on the first run."""
    folded_on: str | None
    winner: bool
    net: int | None
    """The chips that it won or lost, if the betting is complete."""


class HandSummary(Shape):
    hand: int
    began_at: float
    """Unix time."""
    game: str
    boards: list[list[str]]
    """One for each run."""
    seats: list[HandSeat]
    ending: showdown.Ending
    betting: Literal["none", "complete", "incomplete"]
    pot: int | None


def who(number: int, names: Names) -> Who:
    return Who(id=number, name=names.get(number, f"Seat {-number}"))


def of(record: Visible, names: Names) -> HandSummary:
    winners, nets, ending = showdown.winners(record), record.nets, showdown.ending(record)

    def line(seat: SeatRecord) -> HandSeat:
        n, made = seat.seat, ending == "showdown" and not seat.folded_on
        return HandSeat(
            seat=n,
            player=who(seat.who, names),
            cards=list(seat.cards),
            hand_name=showdown.made(record, n, record.boards[0]).name if made else None,
            folded_on=seat.folded_on,
            winner=n in winners,
            net=nets.get(n) if nets else None,
        )

    bets = record.bets if record.bets and record.bets.terms.blinds else None
    return HandSummary(
        hand=record.number,
        began_at=record.began_at,
        game=record.game,
        boards=[list(board) for board in record.boards],
        seats=[line(seat) for seat in record.seats],
        ending=ending,
        betting="complete" if nets else "incomplete" if bets else "none",
        pot=bets.staked.total() if bets and nets else None,
    )
