"""What one hand adds to each of its players' figures, which is stored for the report."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import equity
from table import habits, odds, showdown
from table.cards import UNKNOWN, Faces
from table.money.worth import PLAIN, Worth
from table.secrecy import Visible

_LIKELY = 0.5


class Race(NamedTuple):
    """Hands that were face up, or all in, with cards still to come."""

    board: Faces
    equities: dict[int, float]  # The key is the seat.
    split: float  # The favourite was this likely to share the pot.


class Unit(NamedTuple):
    """What a hand's chips were. Only those of one unit add up."""

    worth: Worth = PLAIN
    tournament: bool = False


class Sums(NamedTuple):
    """The figures that add up."""

    hands: int
    flops: int  # A draw counts as one.
    wins: int  # Any part of a pot counts.
    unshown: int  # It may have won these hands, whose result is not known.
    races: int
    race_pots: float  # It won this many pots in races,
    race_equity: float  # and could expect this many.
    race_variance: float  # The difference has at most this variance.
    with_bets: int  # These hands' betting is complete.
    net: int  # It won this many chips in those.
    preflops: int  # The rest are its `Habits`.
    vpip: int
    pfr: int
    showdowns: int
    showdowns_won: int


class Marks(NamedTuple):
    """What may single the hand out."""

    staked: float | None  # It staked this many big blinds, in a hand with complete betting.
    beat: float | None  # It lost, having been the favourite with this much equity.
    beat_on: int | None  # The board had this many cards then.
    gap: float | None  # It was the favourite, and led the race by this much.
    strength: int | None  # Its hand was this strong at a showdown.
    pot: int | None  # It was paid from a pot of this many chips, side pots included.


class Tally(NamedTuple):
    seat: int
    who: int
    sums: Sums
    marks: Marks
    unit: Unit


def of(record: Visible) -> Iterator[Tally]:
    if record.misdeal:
        return
    winners, shares, race = showdown.winners(record), showdown.shares(record), race_of(record)
    nets, peaks, bets = record.nets, _peaks(record, race), record.bets
    played, pots, stakes = habits.of(record), pots_won(record), stakes_of(record)
    unit = Unit(bets.worth, bool(bets.terms.tournament)) if bets else Unit()
    for seat in record.seats:
        n, flop = seat.seat, record.street > 0 and seat.folded_on != record.rules.rounds[0]
        racing, with_bets = bool(race and n in race.equities), nets is not None and n in nets
        expected = race.equities[n] if race and racing else 0.0
        sums = Sums(
            *(1, flop, n in winners, not winners and n in record.live),
            *(racing, shares.get(n, 0.0) if racing else 0.0, expected, expected * (1 - expected)),
            *(with_bets, nets[n] if nets else 0),
            *played[n],
        )
        peak, on = peaks[n] if n in peaks and n not in shares else (None, None)
        marks = Marks(
            stakes.get(n),
            *(peak, on, _gap(race, n), _strength(record, n), pots.get(n)),
        )
        yield Tally(n, seat.who, sums, marks, unit)


def stakes_of(record: Visible) -> dict[int, float]:
    """Gives what each seat put in, in big blinds, if the pots were paid."""
    if not ((bets := record.bets) and bets.won and bets.terms.blinds):
        return {}
    return {seat: chips / bets.terms.blinds[1] for seat, chips in bets.staked.items()}


def pots_won(record: Visible) -> dict[int, int]:
    """Gives the whole pot for each seat that won any of it."""
    won = dict(record.bets.won or ()) if record.bets else {}
    return dict.fromkeys(won, sum(won.values()))


def odds_of(record: Visible, seats: list[int], board: Faces) -> equity.Result:
    """The other hands that are known count as dead."""
    whole = showdown.whole_hands(record)
    dead = [face for seat in whole if seat not in seats for face in whole[seat]]
    if record.two_boards:
        return odds.on_both(record, seats, record.boards_at(len(board)), dead)
    return odds.of(record, seats, board, dead)


def shown_down(record: Visible) -> bool:
    """Whether the cards decided the hand. The host may have said so too, but not otherwise."""
    return showdown.ending(replace(record, awarded=())) == "showdown" and not (
        _overruled(record) or record.board_doubt == "streets"
    )


def race_of(record: Visible) -> Race | None:
    if _overruled(record) or UNKNOWN in record.boards[0] or record.board_doubt == "streets":
        return None
    reveal, size = record.reveal, _cards_before_the_race(record)
    # A hand that was mucked once it was face up has still lost.
    seats = [
        seat.seat
        for seat in record.seats
        if seat.folded_at is None or (reveal and seat.shown and seat.folded_at > reveal.at)
    ]
    known = len(seats) > 1 and set(seats) <= showdown.whole_hands(record).keys()
    if size == record.rules.board_cards or not (known and showdown.shares(record)):
        return None
    board = record.boards[0][:size]
    result = odds_of(record, seats, board)
    favourite = result.equities.index(max(result.equities))
    equities = dict(zip(seats, result.equities, strict=True))
    return Race(board, equities, result.ties[favourite] / result.boards)


def _overruled(record: Visible) -> bool:
    """Whether the host named winners that the cards do not bear out."""
    if not record.awarded:
        return False
    return showdown.shares(record) != showdown.shares(replace(record, awarded=()))


def _cards_before_the_race(record: Visible) -> int:
    """A draw has no race, as its odds rest on cards that nobody is shown."""
    if record.rules.draws:
        return 0
    streets, sizes = list(record.rules.streets), [record.reveal.board] if record.reveal else []
    if len(record.boards) > 1 and not record.two_boards:
        sizes.append(max(n for n in streets if len({run[:n] for run in record.boards}) == 1))
    if (bets := record.bets) and bets.won and len(record.live) > 1:
        sizes.append(streets[bets.moves[-1].street])  # That is before the river only if all in.
    return max(min(sizes, default=streets[-1]), _cards_at_the_discard(record))


def _cards_at_the_discard(record: Visible) -> int:
    """There are no odds for an earlier street."""
    return list(record.rules.streets)[record.rules.discards_after or 0]


def _peaks(record: Visible, race: Race | None) -> dict[int, tuple[float, int]]:
    """Each favourite's best street, from the start of the race if there was one."""
    if not (race or shown_down(record)):
        return {}
    seats = list(race.equities) if race else record.live
    start = len(race.board) if race else _cards_at_the_discard(record)
    # Later streets of a second run are not the whole hand's odds.
    rerun = len(record.boards) > 1 and not record.two_boards
    last = start if rerun else min(len(record.boards[0]), record.rules.board_cards - 1)
    peaks: dict[int, tuple[float, int]] = {}
    for size in (size for size in record.rules.streets if start <= size <= last):
        result = odds_of(record, seats, record.boards[0][:size])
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


def _strength(record: Visible, seat: int) -> int | None:
    if not (shown_down(record) and seat in record.live):
        return None
    return max(showdown.made(record, seat, board).strength for board in record.boards)
