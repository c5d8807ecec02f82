"""The room view of a moment of a hand that is on record."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import equity
from table.cards import BOARD, Card, seat_spots, street_of
from table.hand import Game, Hand, Rest, Seat, State, Timing
from table.records import outcome
from table.records.records import Faces, Record
from table.secrecy import View
from table.settings import Settings
from table.views import visibility
from table.views.snapshot import Snapshot


@dataclass(frozen=True)
class Moment:
    runs: tuple[Faces, ...] = ((),)
    folds: tuple[tuple[int, int], ...] = ()  # each seat and its street
    over: bool = False

    def folding(self, seat: int) -> "Moment":
        return replace(self, folds=(*self.folds, (seat, street_of(len(self.runs[0])))))


def snapshot(record: Record, names: Mapping[int, str], moment: Moment) -> Snapshot:
    """The record must be `public`. There are odds only while every live hand is known."""
    hand = _hand(record, moment)
    whole, live = outcome.whole_hands(record), [seat.number for seat in hand.live_seats]
    with_odds = not record.misdeal and (len(live) == 1 or whole.keys() >= set(live))
    state = State.new(len(hand.seats), False, Timing(), hand.game)
    facts = visibility.Facts(replace(state, hand=replace(hand, revealed=with_odds)), names=names)
    seen = visibility.snapshot(facts, Settings(), View.ROOM)
    seen.revealed = with_odds and moment.over  # or the best hand would win before the betting
    seen.readers, seen.warnings, seen.has_deck = [], [], True
    seen.publishing = record.published
    return seen


def _hand(record: Record, moment: Moment) -> Hand:
    """Its times are made up: a street's cards come at its number, and its folds half-way on."""
    game = Game(record.game, equity.GAMES[record.game].hole_cards)
    hand = Hand.empty(max(2, *(seat.seat for seat in record.seats), 0), game, record.number)
    folds = dict(moment.folds)
    for n, _, faces, *_ in record.seats:
        backs = [f"{n}{i}?" for i in range(game.hole_cards - len(faces))]
        claims = tuple(Rest(0, seat_spots(n)[0], Card("A", f), firm=True) for f in (*faces, *backs))
        folded_at = folds[n] + 0.5 if n in folds else None
        hand = hand.with_seat(Seat(n, claims, folded_at=folded_at, size=game.hole_cards))
    *earlier, board = moment.runs
    rabbit = record.rabbit * moment.over
    runs = tuple(
        tuple(Rest(max(1, n - 1), BOARD[n], Card("A", face)) for n, face in enumerate(run))
        for run in (*earlier, board + rabbit)
    )
    shown = tuple(Card("A", face) for seat in record.seats for face in seat.cards)
    rabbit_from = len(board) if rabbit else None
    return replace(hand, deck="A", runs=runs, latched=runs, rabbit_from=rabbit_from, shown=shown)
