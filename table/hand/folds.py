"""Who is still in. The last live seat never folds, and a fold is undone when a card comes back."""

from dataclasses import replace
from math import inf

from table.cards import BOARD, MUCK, seat_spots
from table.hand.felt import Felt
from table.hand.rests import Rest
from table.hand.state import Hand, Seat


def note_leaving(hand: Hand, felt: Felt, now: float) -> Hand:
    """A fold dates from when the cards left. One that is dragged past later does not move that."""
    for seat in hand.seats:
        home = seat.at_home(felt)
        if seat.left_at is None and seat.claims and not home:
            # They may still be heard here, if they have also been heard somewhere else.
            rests = (*seat.held, *felt.recent, *felt.rests)
            mine = [r for r in rests if r.spot.seat == seat.number and r.card in seat.cards]
            hand = hand.with_seat(replace(seat, left_at=min(now, max(r.until for r in mine))))
        elif seat.left_at is not None and _stay(seat, home, felt, now):
            hand = hand.with_seat(replace(seat, left_at=None))
    return hand


def undo(hand: Hand, felt: Felt, now: float, reasons: list[str]) -> Hand:
    for seat in hand.seats:
        if seat.folded_at is None or seat.folded_at <= seat.ruled_at:
            continue
        cards = _come_back(seat, felt) if hand.board_cleared_at is None else []
        whole = len(cards) == seat.size
        # One card alone may be on its way past in the sweep, or be the next deal's.
        play_on = hand.table_cleared_at is None
        stays = _stay(seat, cards, felt, now) and (play_on or len(cards) == len(seat.held))
        landed = any(now >= rest.since + felt.timing.moment_s for rest in cards)
        rivals_down = (felt.heard(rest) for s in hand.live_seats for rest in s.at_home(felt))
        back = stays or whole or (play_on and landed and any(rivals_down))
        if back and seat.folded:
            reasons.append(f"seat {seat.number} is back in: a card came back")
        if stays:
            hand = hand.with_seat(unfolded(seat))
        elif back != seat.back and (back or not cards):
            if not back:
                reasons.append(f"seat {seat.number} folded: the card that came back did not stay")
            hand = hand.with_seat(replace(seat, back=back))
    return keep_one_in(hand, reasons)


def keep_one_in(hand: Hand, reasons: list[str]) -> Hand:
    """The seat that seemed to outlast the rest may have had only a passing card."""
    if not hand.live_seats and (folded := [seat for seat in hand.seats if seat.folded]):
        last = max(folded, key=lambda seat: seat.folded_at or 0)
        reasons.append(f"seat {last.number} is back in: the last live seat never folds")
        hand = hand.with_seat(unfolded(last))
    return hand


def by_muck(hand: Hand, felt: Felt, reasons: list[str]) -> Hand:
    if hand.board_cleared_at is not None:
        return _undo_the_sweep(hand, felt, reasons)
    if len(hand.latched) > 1 or (hand.revealed and len(hand.board) == len(BOARD)):
        return hand  # The cards speak.
    for rest, number in _mucked(hand, felt.lying):
        seat = hand.seats[number - 1]
        came_back = any(home.since > rest.since for home in (*seat.held, *seat.at_home(felt)))
        last = hand.rivals == [seat] or len(hand.live_seats) == 1
        if seat.live and rest.since > seat.ruled_at and not (came_back or last):
            reasons.append(f"seat {seat.number} folded: a card is on the muck reader")
            hand = hand.with_seat(replace(seat, folded_at=rest.since, back=False))
    return hand


def catch_up(hand: Hand, felt: Felt, reasons: list[str]) -> Hand:
    """A seat may fold before the deal is whole enough to be noticed."""
    for rest, number in _mucked(hand, felt.recent):
        seat = hand.seats[number - 1]
        if seat.live and all(r.until < rest.until for r in seat.held):
            reasons.append(f"seat {seat.number} folded: a card was on the muck reader")
            hand = hand.with_seat(replace(seat, folded_at=rest.since))
    return hand


def by_absence(hand: Hand, felt: Felt, now: float, reasons: list[str]) -> Hand:
    # With every live seat off its spots, the hands are tabled or being swept up. This also leaves
    # one seat live, whoever folds below.
    anyone_home = any(seat.claims and seat.left_at is None for seat in hand.rivals)
    playing = anyone_home and not (hand.revealed or len(hand.latched) > 1)
    fold_s, swept_from = felt.timing.fold_s, _swept_from(hand, felt)
    for seat in hand.live_seats:
        due = fold_at(seat, felt)
        absent_s = seat.absent_s if due is None else fold_s - (due - now)
        away = seat.ruled_at < (seat.left_at or inf) < swept_from and not seat.at_home(felt)
        away &= seat.number not in hand.all_in  # It may table its cards, and can't fold.
        if not away or (not playing and _tabled(hand, seat, felt)):
            if due is None and not absent_s:
                continue
            seat = replace(seat, absent_s=0.0, absent_since=None)
        elif not felt.unclear.keys().isdisjoint(seat_spots(seat.number)):
            seat = replace(seat, absent_s=absent_s, absent_since=None)
        elif due is None:
            seat = replace(seat, absent_since=now)
        elif playing and now >= due:
            reasons.append(f"seat {seat.number} folded: cards off the table for {fold_s:g} s")
            seat = replace(unfolded(seat), folded_at=seat.left_at)
        hand = hand.with_seat(seat)
    return hand


def fold_at(seat: Seat, felt: Felt) -> float | None:
    """Says when this seat will fold, if nothing changes."""
    if seat.absent_since is None:
        return None
    return seat.absent_since + felt.timing.fold_s - seat.absent_s


def unfolded(seat: Seat) -> Seat:
    return replace(seat, folded_at=None, back=False, absent_s=0.0, absent_since=None)


def _mucked(hand: Hand, rests: tuple[Rest, ...]) -> list[tuple[Rest, int]]:
    """Cards that came together go by seat, since their own order is a secret."""
    owned = [
        (r, seat.number) for r in rests if r.spot == MUCK and (seat := hand.owners.get(r.card))
    ]
    return sorted(owned, key=lambda pair: (pair[0].since, pair[1]))


def _swept_from(hand: Hand, felt: Felt) -> float:
    """Says when the sweep after a full board began. Cards that moved later did not fold."""
    cleared_at, timing = hand.board_cleared_at, felt.timing
    if cleared_at is None or len(hand.board) < len(BOARD):
        return inf
    left = [rest.until for rest in felt.recent if rest.spot in BOARD and rest.card in hand.board]
    began = min([cleared_at, *(at for at in left if at > cleared_at - timing.pause_s)])
    mucked = {hand.owners.get(rest.card) for rest in felt.lying if rest.spot == MUCK}
    # A slow sweep may have begun with a hand, and so may one that puts the winner's in the muck.
    slow = cleared_at - began > timing.moment_s or not mucked.isdisjoint(hand.live_seats)
    return began - (timing.sweep_s if slow else timing.moment_s)


def _undo_the_sweep(hand: Hand, felt: Felt, reasons: list[str]) -> Hand:
    swept_from = _swept_from(hand, felt)
    for seat in hand.seats:
        if seat.folded_at and seat.folded_at > max(swept_from, seat.ruled_at):
            reasons.append(f"seat {seat.number} is back in: it was swept up at the showdown")
            hand = hand.with_seat(unfolded(seat))
    return hand


def _come_back(seat: Seat, felt: Felt) -> list[Rest]:
    if seat.folded_at is None:
        return []
    return [rest for rest in seat.at_home(felt) if rest.since > seat.folded_at]


def _tabled(hand: Hand, seat: Seat, felt: Felt) -> bool:
    """Every hand is off its spots. Says whether they left together, or the board went on."""
    last_left = max(live.left_at or 0 for live in hand.live_seats)
    together = len(hand.live_seats) > 1 and last_left - (seat.left_at or 0) < felt.timing.sweep_s
    return together or any(rest.since > last_left for rest in hand.runs[-1])


def _stay(seat: Seat, home: list[Rest], felt: Felt, now: float) -> bool:
    """Whether these cards were put down, and are not being swept past."""
    settled = [
        rest for rest in home if now >= rest.since + felt.timing.sweep_s and felt.heard(rest)
    ]
    return any(rest.firm for rest in home) or len(settled) == seat.size
