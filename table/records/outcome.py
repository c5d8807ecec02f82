"""Who won a hand, and who should have. Each function takes a record that is `public`."""

from collections import Counter
from typing import Literal, NamedTuple, TypeAlias

import equity
from table.cards import BOARD, STREETS
from table.records.records import Faces, Record

BOARD_SIZES = tuple(STREETS)

Ending: TypeAlias = Literal["folds", "showdown", "not shown", "unfinished", "misdeal"]


class Race(NamedTuple):
    """Hands that were face up, or all in, with cards still to come."""

    board: Faces
    equities: dict[int, float]  # by seat
    split: float  # how likely the favourite was to share the pot


def whole_hands(record: Record) -> dict[int, Faces]:
    """By seat. None of them, if a card is in two places."""
    size = equity.GAMES[record.game].hole_cards
    cards = [face for seat in record.seats for face in seat.cards]
    if len(set(cards)) < len(cards) or set(cards) & set().union(*record.boards):
        return {}
    return {seat.seat: seat.cards for seat in record.seats if len(seat.cards) == size}


def made(record: Record, seat: int, board: Faces) -> equity.BestHand:
    return equity.best_hand(whole_hands(record)[seat], board, record.game)


def ending(record: Record) -> Ending:
    if record.misdeal:
        return "misdeal"
    if len(record.live) == 1:
        return "folds"
    if not record.live or any(len(board) < len(BOARD) for board in record.boards):
        return "unfinished"
    return "showdown" if set(record.live) <= whole_hands(record).keys() else "not shown"


def is_shown_down(record: Record) -> bool:
    return ending(record) == "showdown"


def winners_by_run(record: Record) -> list[list[int]]:
    """Of the main pot. Empty if the cards don't say."""
    if not is_shown_down(record):
        return [record.live] if ending(record) == "folds" else []
    runs = [{n: made(record, n, board).strength for n in record.live} for board in record.boards]
    return [[n for n in run if run[n] == max(run.values())] for run in runs]


def shares(record: Record) -> dict[int, float]:
    """Of the main pot, by seat."""
    runs = winners_by_run(record)
    return {n: sum((n in run) / len(run) for run in runs) / len(runs) for run in runs for n in run}


def winners(record: Record) -> list[int]:
    """Of any pot. With bets the stacks have told the room, even if the cards were not shown."""
    paid = record.bets.won if record.bets else None
    return [seat for seat, _ in paid] if paid else sorted(shares(record))


def odds(record: Record, seats: list[int], board: Faces) -> equity.Result:
    whole = whole_hands(record)
    dead = [face for seat in whole if seat not in seats for face in whole[seat]]
    return equity.calculate([whole[seat] for seat in seats], board, dead, record.game)


def race(record: Record) -> Race | None:
    reveal, size = record.reveal, _cards_before_the_race(record)
    # A hand that was mucked once it was face up has still lost.
    seats = [
        seat.seat
        for seat in record.seats
        if seat.folded_at is None or (reveal and seat.shown and seat.folded_at > reveal.at)
    ]
    known = len(seats) > 1 and set(seats) <= whole_hands(record).keys()
    if size == len(BOARD) or not (known and shares(record)):
        return None
    board = record.boards[0][:size]
    result = odds(record, seats, board)
    favourite = result.equities.index(max(result.equities))
    equities = dict(zip(seats, result.equities, strict=True))
    return Race(board, equities, result.ties[favourite] / result.boards)


def _cards_before_the_race(record: Record) -> int:
    sizes = [record.reveal.board] if record.reveal else []
    if len(record.boards) > 1:
        sizes.append(max(n for n in BOARD_SIZES if len({run[:n] for run in record.boards}) == 1))
    if (bets := record.bets) and bets.won and len(record.live) > 1:
        sizes.append(BOARD_SIZES[bets.moves[-1].street])  # before the river, only if all in
    return min(sizes, default=len(BOARD))


def nets(record: Record) -> Counter[int] | None:
    """The chips that each seat won or lost. None unless the betting is complete."""
    if not (record.bets and record.bets.won):
        return None
    net = Counter(dict(record.bets.won))
    net.subtract(record.bets.staked)
    return net
