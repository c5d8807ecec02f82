"""How the equities stood on the streets that are past, for the graph of a hand."""

from collections.abc import Iterator
from dataclasses import replace

from table.hand import Hand, Run, dealt_by
from table.views.odds import Known

_BOARD_SIZES = (0, 3, 4)


def past(hand: Hand, known: Known, run: Run) -> Iterator[tuple[Hand | None, int]]:
    """The hand as each earlier street ended, and how many cards the board had then.

    None stands for a street with no contest, or with a seat that has since folded unseen.
    """
    for size in (size for size in _BOARD_SIZES if size < len(run)):
        back = [s for s in hand.seats if s.folded_at and dealt_by(run, s.folded_at) > size]
        seats = tuple(replace(s, folded_at=None) if s in back else s for s in hand.seats)
        then = replace(hand, seats=seats)
        yield then if len(then.live_seats) > 1 and all(map(known, back)) else None, size
