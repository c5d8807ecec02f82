"""Who wins which share of a hand, on any run and of any pot, by the cards that a record has."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from typing import Literal, TypeAlias

import equity
from table.betting import pots
from table.betting.ledger import chips
from table.cards import BOARD, Faces
from table.records import Record

Ending: TypeAlias = Literal["folds", "showdown", "not shown", "unfinished", "misdeal"]

# This runs on the server's loop. Any two unknown cards are still exact, and more may be sampled.
_WORK = 120_000
# With an unknown card, a count takes long enough that it should not be made twice.
_calculate = lru_cache(maxsize=64)(partial(equity.calculate, work=_WORK))


def whole_hands(record: Record) -> dict[int, Faces]:
    """Gives each seat's, or none at all if a card is in two places."""
    cards = [face for seat in record.seats for face in seat.cards]
    if len(set(cards)) < len(cards) or set(cards) & set().union(*record.boards):
        return {}
    return {s.seat: s.cards for s in record.seats if len(s.cards) == record.rules.hole_cards}


def made(record: Record, seat: int, board: Faces) -> equity.BestHand:
    return equity.best_hand(whole_hands(record)[seat], board, record.game)


def odds(record: Record, seats: Iterable[int], board: Faces, dead: Iterable[str]) -> equity.Result:
    """Raises a ValueError, which names a card, if the cards contradict each other."""
    cards, width = {s.seat: "".join(s.cards) for s in record.seats}, 2 * record.rules.hole_cards
    holes = tuple(cards[seat].ljust(width, "?") for seat in seats)
    return _calculate(holes, board, tuple(sorted(dead)), record.game)


def ending(record: Record) -> Ending:
    if record.misdeal:
        return "misdeal"
    if len(record.live) == 1:
        return "folds"
    if not record.live or any(len(board) < len(BOARD) for board in record.boards):
        return "unfinished"
    return "showdown" if set(record.live) <= whole_hands(record).keys() else "not shown"


def run_winners(record: Record, board: Faces, dead: Iterable[str] = ()) -> list[int]:
    """These seats win or share the main pot on this board, whatever any unknown card is."""
    live = record.live
    if len(live) < 2:
        return live if record.won_by_folds else []
    if strength := _strengths(record, live, board):
        return [seat for seat in live if strength[seat] == max(strength.values())]
    with suppress(ValueError):
        if len(board) == len(BOARD) and (result := odds(record, live, board, dead)).exact:
            counts = zip(live, result.wins, result.ties, strict=True)
            return [seat for seat, wins, ties in counts if result.boards in (wins, ties)]
    return []


def shares(record: Record) -> dict[int, float]:
    """Gives each winner's share of a finished hand's main pot, or none if the cards don't say."""
    if ending(record) != "showdown":
        return dict.fromkeys(record.live, 1.0) if ending(record) == "folds" else {}
    runs = [run_winners(record, board) for board in record.boards]
    return {n: sum((n in run) / len(run) for run in runs) / len(runs) for run in runs for n in run}


def winners(record: Record) -> list[int]:
    """These won any pot. With bets the stacks have told the room, even if no card was shown."""
    won = record.bets.won if record.bets else None
    return [seat for seat, _ in won] if won else sorted(shares(record))


def paid(record: Record) -> Record:
    """Pays the pots, if the betting is closed, and one seat is left or the cards are known."""
    if not (bets := record.bets) or not bets.closed or bets.behind:
        return record
    left_at = {seat.seat: seat.folded_at or 0 for seat in record.seats}
    out = sorted(set(bets.order) - set(record.live), key=lambda n: (left_at.get(n, 0), n))
    # A side pot that everyone in it has mucked goes to the last of them.
    folded = {seat: n - len(out) for n, seat in enumerate(out[: len(bets.order) - 1])}
    live = [seat for seat in bets.order if seat not in folded]
    runs = [_strengths(record, live, b) for b in record.boards] if live[1:] else [{live[0]: 0}]
    if not all(runs):
        return record
    to_pay = pots.pots(dict(bets.terms.stacks), bets.staked)
    won = pots.pay(to_pay, bets.order, [folded | run for run in runs])
    return replace(record, bets=replace(bets, won=chips(won)))


def _strengths(record: Record, seats: list[int], board: Faces) -> dict[int, int]:
    """Gives none unless the board and all these hands are whole."""
    if len(board) < len(BOARD) or not set(seats) <= whole_hands(record).keys():
        return {}
    return {seat: made(record, seat, board).strength for seat in seats}
