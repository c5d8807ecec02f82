"""How the equities stood on the streets that are past, for the graph of a hand."""

from collections.abc import Iterator
from dataclasses import replace

from table.hand import Hand, Run, Seat, dealt_by
from table.views.odds import Known

_BOARD_SIZES = (0, 3, 4)


def past(hand: Hand, known: Known, run: Run) -> Iterator[tuple[Hand, int]]:
    """The hand as each earlier street ended, and how many cards the board had then.

    A seat that has folded since is brought back only for a viewer who knows its cards.
    """

    def as_of(seat: Seat, board_size: int) -> Seat:
        later = seat.folded_at is not None and dealt_by(run, seat.folded_at) > board_size
        return replace(seat, folded_at=None) if later and known(seat) else seat

    for size in _BOARD_SIZES:
        if size < len(run):
            yield replace(hand, seats=tuple(as_of(seat, size) for seat in hand.seats)), size
