"""A finished hand, step by step, as snapshots that the TV's components can draw."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from table.betting.moves import told
from table.betting.rules import Course, Turn
from table.betting.standing import during
from table.cards import STREETS
from table.history import summary
from table.history.summary import HandSummary, Names
from table.records import outcome
from table.records.outcome import BOARD_SIZES
from table.records.records import Bets, Record
from table.views import Shape, Snapshot, chips, recalled
from table.views.recalled import Moment
from table.views.snapshot import Street


class Frame(Shape):
    street: Street
    seat: int | None
    """Whose doing this is."""
    caption: str
    """It follows the name of that seat's player, if there is one."""
    move: int | None
    """The number under which this decision can be reviewed."""
    snapshot: Snapshot


class Replay(Shape):
    hand: HandSummary
    frames: list[Frame]


class _Step(NamedTuple):
    moment: Moment
    moves: int  # made so far
    caption: str
    seat: int | None = None
    move: int | None = None


def of(record: Record, names: Names) -> Replay:
    about = summary.of(record, names)
    seated = {seat.seat: seat.player.name for seat in about.seats}
    frames = []
    for step in _steps(record):
        seen = recalled.snapshot(record, seated, step.moment)
        if record.bets and record.bets.moves:
            _show_chips(seen, record.bets, step)
        for seat in seen.seats if step.moment.over else ():
            seat.winner |= bool(seat.won)  # of a side pot, or with cards that were not shown
        frames.append(Frame(street=seen.street, snapshot=seen, **step._asdict()))
    return Replay(hand=about, frames=frames)


def _steps(record: Record) -> Iterator[_Step]:
    moves, board = record.bets.moves if record.bets else (), record.boards[0]
    folds = sorted((s.folded_at or 0, s.seat, s.folded_on) for s in record.seats if s.folded_on)
    moment, made = Moment(), sum(move.verb == "blind" for move in moves)
    for street, size in enumerate(size for size in BOARD_SIZES if size <= len(board)):
        moment = replace(moment, runs=(board[:size],))
        yield _Step(moment, made, f"The {STREETS[size]}" if size else "The deal")
        while made < len(moves) and (move := moves[made]).street == street:
            made += 1
            moment = moment.folding(move.seat) if move.verb == "fold" else moment
            if not move.implied:
                yield _Step(moment, made, told(move), move.seat, made - 1)
        for _, seat, folded_on in folds:
            if folded_on == STREETS[size] and seat not in dict(moment.folds):
                moment = moment.folding(seat)
                yield _Step(moment, made, "folds", seat)
    for n, run in enumerate(record.boards[1:], start=1):
        for size in (size for size in BOARD_SIZES if run[:size] != record.boards[n - 1][:size]):
            if size <= len(run):
                moment = replace(moment, runs=(*record.boards[:n], run[:size]))
                yield _Step(moment, made, f"Run {n + 1}: the {STREETS[size]}")
    yield _Step(replace(moment, over=True), len(moves), _ENDINGS[outcome.ending(record)])


_ENDINGS = {
    "folds": "The others have folded",
    "showdown": "The showdown",
    "not shown": "The cards were not shown",
    "unfinished": "The hand was not played out",
    "misdeal": "A misdeal",
}


def _show_chips(seen: Snapshot, bets: Bets, step: _Step) -> None:
    moves, coming = bets.moves[: step.moves], bets.moves[step.moves :]
    street = BOARD_SIZES.index(len(seen.board))
    acting = coming and coming[0].street == street and not coming[0].implied
    turn = Turn(coming[0].seat, 0, None, None, False) if acting else None
    course = Course(bets.order, moves, street, turn, closed=not coming and bool(bets.won))
    gone_on = street > bets.moves[-1].street or step.moment.over or len(step.moment.runs) > 1
    won = dict(bets.won) if bets.won and step.moment.over else None
    chips.show(seen, during(bets.terms, course, won, behind=gone_on and not bets.won))
