"""What the betting is told of a hand. None of it is a card."""

from typing import NamedTuple

from table.betting.ledger import Ledger
from table.cards import street_of
from table.hand import Hand, dealt_by


class Deal(NamedTuple):
    seats: tuple[int, ...]
    folds: tuple[tuple[int, int], ...] = ()  # Each is a seat and its street, the earliest first.
    street: int = 0
    live: tuple[int, ...] = ()
    dealt: bool = True  # The blinds would hop from seat to seat while the first cards go round.
    under_way: bool = False  # It is too late for a change of blinds, button or stacks.
    misdeal: bool = False


def of(hand: Hand, ledger: Ledger) -> Deal:
    """A seat whose only cards may be passing is left out, and so is one that came after a bet."""
    seats = ledger.seats or tuple(
        seat.number for seat in hand.seats if seat.typed or any(map(hand.keeps, seat.claims))
    )
    out = sorted((s.folded_at or 0, s.number) for s in hand.seats if not s.live)
    folds = [(n, street_of(dealt_by(hand.runs[0], at))) for at, n in out if n in seats]
    ended = hand.decided_at is not None or hand.table_cleared_at is not None
    return Deal(
        seats,
        tuple(folds[: len(seats) - 1]),
        street_of(len(hand.runs[0][: hand.rabbit_from])),
        live=tuple(seat.number for seat in hand.live_seats),
        dealt=bool(ledger.acts) or sum(seat.full or seat.unread for seat in hand.seats) > 1,
        under_way=bool(ledger.acts or hand.board or hand.revealed or ended),
        misdeal=hand.misdeal,
    )
