"""Signs that a hand is over, and what its result is if it ends now."""

from dataclasses import replace
from math import inf

from table.cards import BOARD, MUCK
from table.hand import board, folds, holes
from table.hand.felt import Felt
from table.hand.rests import Rest
from table.hand.state import Hand, cards_of
from table.settings import Timing


def follow(hand: Hand, felt: Felt, now: float, muck_reader: bool, reasons: list[str]) -> Hand:
    board_at, table_at = _board_cleared_at(hand, felt), _table_cleared_at(hand, felt)
    if (board_at, table_at) != (hand.board_cleared_at, hand.table_cleared_at):
        hand = replace(hand, board_cleared_at=board_at, table_cleared_at=table_at)
    due = over_at(hand, muck_reader, felt.timing)
    if due is None and hand.over:
        reasons.append(f"hand {hand.number} goes on: its cards are back")
        return replace(hand, over=False)
    if due is not None and now >= due and not hand.over:
        reasons.append(f"hand {hand.number} is over: the table has been clear for a while")
        return replace(hand, over=True)
    return hand


def over_at(hand: Hand, muck_reader: bool, timing: Timing) -> float | None:
    """The night's last hand has no next deal to end it."""
    may_be_holding = muck_reader and (hand.board_cleared_at or hand.decided_at) is None
    if hand.table_cleared_at is None or may_be_holding:
        return None
    return hand.table_cleared_at + timing.over_s


def settled(hand: Hand, muck_reader: bool, timing: Timing, reasons: list[str]) -> Hand:
    """Drops cards that were only passing, and adds the folds that had no time to count."""
    hand = replace(hand, runs=hand.latched)  # A card that has just landed may be a secret.
    for seat in hand.seats:
        dealt = filter(hand.keeps, seat.claims)
        hand = hand.with_seat(
            replace(holes.with_claims(seat, dealt, hand.dealt_at, inf), back=False)
        )
    hand = board.find_rabbit(folds.keep_one_in(hand, reasons), timing.moment_s, reasons)
    if hand.misdeal or muck_reader or hand.revealed or len(hand.runs) > 1:
        return hand

    left = {seat: seat.left_at or inf for seat in hand.live_seats}
    last = max(left.values(), default=inf)
    early = {seat: at for seat, at in left.items() if seat.ruled_at < at < last - timing.sweep_s}
    early = {seat: at for seat, at in early.items() if seat.number not in hand.all_in}
    # Tabled hands have all left before the board is run out. Here one stayed to see more of it.
    run, rival = hand.runs[0], max(early.values(), default=inf) + timing.moment_s
    rabbit = len(left) == len(early) + 1 and board.dealt_by(run, rival) < board.dealt_by(run, last)
    why = "its cards left first, short of the river"
    if len(run) == len(BOARD) and not rabbit:
        why = f"its cards left {timing.fold_s:g} s before another's"
        early = {seat: at for seat, at in early.items() if at < last - timing.fold_s < inf}
    for seat, at in early.items():
        reasons.append(f"seat {seat.number} folded: {why}")
        hand = hand.with_seat(replace(seat, folded_at=at))
    return board.find_rabbit(hand, timing.moment_s, reasons)


def _board_cleared_at(hand: Hand, felt: Felt) -> float | None:
    cards = cards_of(hand.latched[-1])
    # Once it has been cleared, one of its cards may go by in the next deal.
    lying = [r for r in felt.on_the_board if r.firm or not hand.board_cleared_at]
    if not _gone([rest for rest in lying if rest.card in cards], felt):
        return None
    left = (rest.until for rest in felt.ended if rest.spot in BOARD and rest.card in cards)
    return hand.board_cleared_at or max(left, default=None)


def _table_cleared_at(hand: Hand, felt: Felt) -> float | None:
    def in_play(rests: tuple[Rest, ...]) -> list[Rest]:
        return [r for r in rests if r.card.deck == hand.deck and r.spot != MUCK]

    left = in_play(felt.ended)
    if hand.table_cleared_at is not None:  # The next deal may be picked up as it lands.
        left = [rest for rest in left if rest.firm and rest.card in hand.cards]
    if left and _gone(in_play(felt.lying), felt):
        return left[0].until
    if (cleared_at := hand.table_cleared_at) is None:
        return None

    # Everyone may only have been looking at their cards, or have tabled them.
    hands_back = sum(
        all(rest.since < cleared_at for rest in seat.held)
        and sum(rest.since > cleared_at for rest in seat.at_home(felt)) == seat.size
        for seat in hand.seats
    )
    flop_came = any(rest.since > cleared_at for rest in hand.runs[-1])
    return None if hands_back >= 2 or flop_came else cleared_at


def _gone(rests: list[Rest], felt: Felt) -> bool:
    """A card last seen on a reader that has since died must not hold up the whole night."""
    return not any(map(felt.heard, rests))
