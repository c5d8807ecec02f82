"""What one hand adds to each of its players' figures."""

from collections.abc import Iterator
from typing import NamedTuple

from table.cards import BOARD
from table.records import outcome
from table.records.outcome import Race
from table.records.records import Record

_LIKELY = 0.5


class Sums(NamedTuple):
    """The figures that add up."""

    hands: int
    flops: int
    wins: int  # of any part of a pot
    unshown: int  # hands that it stayed in, and whose result is not known
    races: int
    race_pots: float  # won in those
    race_equity: float  # and expected
    race_variance: float  # of the difference, at most
    with_bets: int  # hands whose betting is complete
    net: int  # chips won in those


class Marks(NamedTuple):
    """What may single the hand out."""

    staked: float | None  # in big blinds, if it saw the flop
    beat: float | None  # the most equity that it had as the favourite, if it lost
    beat_on: int | None  # how many cards the board had then
    gap: float | None  # how far the favourite led the race by
    strength: int | None  # of its hand at a showdown


class Tally(NamedTuple):
    seat: int
    who: int
    sums: Sums
    marks: Marks


def of(record: Record) -> Iterator[Tally]:
    record = record.public()
    if record.misdeal:
        return
    winners, shares, race = outcome.winners(record), outcome.shares(record), outcome.race(record)
    nets, peaks, bets = outcome.nets(record), _peaks(record, race), record.bets
    for seat in record.seats:
        n, flop = seat.seat, bool(record.boards[0]) and seat.folded_on != "preflop"
        racing, with_bets = bool(race and n in race.equities), nets is not None and n in nets
        expected = race.equities[n] if race and racing else 0.0
        sums = Sums(
            *(1, flop, n in winners, not winners and n in record.live),
            *(racing, shares.get(n, 0.0) * racing, expected, expected * (1 - expected)),
            *(with_bets, nets[n] if nets else 0),
        )
        blinds = bets.terms.blinds if bets and with_bets and flop else None
        peak, on = peaks[n] if n in peaks and n not in shares else (None, None)
        marks = Marks(
            bets.staked[n] / blinds[1] if bets and blinds else None,
            *(peak, on, _gap(race, n), _strength(record, n)),
        )
        yield Tally(n, seat.who, sums, marks)


def _peaks(record: Record, race: Race | None) -> dict[int, tuple[float, int]]:
    """Each favourite's best street, from the start of the race if there was one."""
    if not (race or outcome.is_shown_down(record)):
        return {}
    seats, start = (list(race.equities), len(race.board)) if race else (record.live, 0)
    # Later streets of a second run are not the whole hand's odds.
    last = start if len(record.boards) > 1 else min(len(record.boards[0]), len(BOARD) - 1)
    peaks: dict[int, tuple[float, int]] = {}
    for size in (size for size in outcome.BOARD_SIZES if start <= size <= last):
        result = outcome.odds(record, seats, record.boards[0][:size])
        for seat, share in zip(seats, result.equities, strict=True):
            if share > _LIKELY:
                peaks[seat] = max(peaks.get(seat, (0, 0)), (share, size))
    return peaks


def _gap(race: Race | None, seat: int) -> float | None:
    """Two hands that will most likely split are no race."""
    if not race or race.split > _LIKELY:
        return None
    first, second, *_ = sorted(race.equities.values(), reverse=True)
    return first - second if race.equities.get(seat) == first else None


def _strength(record: Record, seat: int) -> int | None:
    if not (outcome.is_shown_down(record) and seat in record.live):
        return None
    return max(outcome.made(record, seat, board).strength for board in record.boards)
