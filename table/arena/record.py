"""A match's hand as the table would have recorded it, with every card published."""

from table import showdown
from table.arena.hand import Hand
from table.betting.bets import Bets
from table.cards import BOARD_SIZES, STREET_NAMES
from table.records import Privacy, Record, SeatRecord
from table.records.record import Reveal
from table.secrecy import HISTORY, Visible, visible


def of(hand: Hand, number: int, began_at: float) -> Visible:
    """An all-in is paid by the cards that came, and not by its equity."""
    moves, shown_down = hand.moves, len(hand.live) > 1
    board = hand.board if shown_down else hand.board[: BOARD_SIZES[moves[-1].street]]
    folds = {move.seat: n for n, move in enumerate(moves) if move.verb == "fold"}
    seats = tuple(
        SeatRecord(
            seat=seat,
            player=seat,
            cards=cards,
            shown=cards if shown_down and seat not in folds else (),
            folded_on=STREET_NAMES[moves[folds[seat]].street] if seat in folds else None,
            folded_at=folds.get(seat),
        )
        for seat, cards in sorted(hand.holes.items())
    )
    record = Record(
        *(number, began_at, "holdem", "A", (board,), (), False, Privacy(published=True), seats),
        reveal=Reveal(len(moves), BOARD_SIZES[moves[-1].street]) if shown_down else None,
        bets=Bets(hand.terms, tuple(hand.holes), moves, closed=True),
    )
    return visible(showdown.paid(record), HISTORY)
