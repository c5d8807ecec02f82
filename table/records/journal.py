"""Notes down the hand in play, and makes its record when it is over."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from math import inf
from typing import TypeVar

from table import cashier
from table.betting.ledger import chips
from table.cards import STREETS, Card, street_of
from table.hand import Hand, Seat, cards_of, dealt_by
from table.records import tape
from table.records.records import Bets, Event, Faces, Look, Notes, Record, Reveal, SeatRecord
from table.settings import Settings

T = TypeVar("T")

MAX_EVENTS, MAX_LOOKS = 500, 3000  # in a hand. Past that, the start and the end are kept


class Journal:
    def __init__(self, settings: Settings, wall_clock: Callable[[], float]) -> None:
        self.settings = settings
        self._wall_clock = wall_clock
        self.notes = self.earlier_notes = Notes()

    def saw(self, look: Look) -> None:
        notes = self.notes
        whole = notes.whole and len(notes.looks) < MAX_LOOKS
        self.notes = replace(notes, looks=_bounded((*notes.looks, look), MAX_LOOKS), whole=whole)

    def decided(self, now: float, reasons: Iterable[str]) -> None:
        events = (*self.notes.events, *(Event(now, reason) for reason in reasons))
        self.notes = replace(self.notes, events=_bounded(events, MAX_EVENTS))

    def begin(self, hand: Hand, now: float, players: Mapping[int, int]) -> None:
        """Its secrecy is settled now, so that no later change opens a hand already dealt."""
        self.notes = Notes(
            self._wall_clock() - (now - hand.began_at),
            self.settings.table.publish_hands,
            dict(players),
            self.notes.events,
            tape.since(self.notes.looks, hand.began_at - self.settings.timing.hole_latch_s),
            delay_s=self.settings.table.delay_s,
            announced=self.notes.announced,
        )

    def keep_terms(self, of: Notes) -> bool:
        """Makes this hand as secret as that one, and returns whether it was less so."""
        was = self.notes
        published, delay_s = was.published and of.published, max(was.delay_s, of.delay_s)
        self.notes = replace(was, published=published, delay_s=delay_s, sealed=of.sealed)
        return self.notes != was

    def announce(self, news: Mapping[str, str]) -> None:
        self.notes = self.notes.announcing(news)

    def seal(self, view: str) -> None:
        """The hand before too, since `undo` may bring it back."""
        self.notes, self.earlier_notes = self.notes.sealing(view), self.earlier_notes.sealing(view)

    def watched(self, view: str, viewers: int) -> bool:
        """Whether that is the most yet in this hand."""
        most = self.notes.most_viewers
        if more := viewers > most.get(view, 0):
            self.notes = replace(self.notes, most_viewers={**most, view: viewers})
        return more

    def end(self, hand: Hand, at: float, reasons: Iterable[str]) -> Record | None:
        """`at` is when the next deal began. What the table decided after that was taken back."""
        events = tuple(event for event in self.notes.events if event.at <= at)
        self.earlier_notes = self.notes = replace(self.notes, events=events)
        record = self.record(hand, at, reasons)
        self.notes = Notes(looks=self.notes.looks, most_viewers=self.notes.most_viewers)
        return record

    def reopen(self) -> None:
        since, self.notes = self.notes, replace(self.earlier_notes, looks=self.notes.looks)
        self.announce(since.announced)

    def record(self, hand: Hand, at: float, reasons: Iterable[str]) -> Record | None:
        """None for stray cards that never made a hand."""
        notes, start = self.notes, hand.began_at
        seats = [seat for seat in hand.seats if seat.dealt_in]
        if notes.began_at is None or not (len(seats) > 1 or hand.misdeal or hand.board):
            return None
        events = (*notes.events, *(Event(at, reason) for reason in reasons))
        return Record(
            number=hand.number,
            began_at=notes.began_at,
            game=hand.game.name,
            deck=hand.deck or "",
            boards=(*(_faces(cards_of(run)) for run in hand.runs[:-1]), _faces(hand.board)),
            rabbit=_faces(hand.rabbit),
            misdeal=hand.misdeal,
            published=notes.published,
            seats=tuple(
                SeatRecord(
                    seat.number,
                    notes.players.get(seat.number),
                    _faces(hand.hole(seat)),
                    _faces(hand.face_up(seat)),
                    _street(hand, seat) if seat.folded else None,
                    round((seat.folded_at or inf) - start, 3) if seat.folded else None,
                )
                for seat in seats
            ),
            events=tuple(Event(round(at - start, 3), reason) for at, reason in events),
            tape=tape.of(hand, notes, at, self.settings),
            reveal=_reveal(hand),
            bets=_bets(hand),
        )


def _street(hand: Hand, seat: Seat) -> str:
    """The betting knows best, since cards may reach the muck after the next street is out."""
    moves = betting.moves if (betting := cashier.course(hand)) else ()
    by_bets = [m.street for m in moves if m.seat == seat.number and m.verb == "fold"]
    street = min([street_of(dealt_by(hand.runs[0], seat.folded_at or 0)), *by_bets])
    return list(STREETS.values())[street]


def _reveal(hand: Hand) -> Reveal | None:
    if not hand.revealed or (at := hand.revealed_at) is None:
        return None
    return Reveal(round(at - hand.began_at, 3), dealt_by(hand.runs[0], at))


def _bets(hand: Hand) -> Bets | None:
    terms, seats = hand.ledger.terms, cashier.dealt_in(hand)
    if hand.misdeal or not (terms.blinds or terms.button.seat):
        return None
    if not (betting := cashier.course(hand)):
        return Bets(terms._replace(stacks=()), terms.button.order(seats))
    stacks = tuple((seat, stack) for seat, stack in terms.stacks if seat in seats)
    won = cashier.winnings(hand, hand.hole)
    return Bets(
        terms._replace(stacks=stacks), betting.order, betting.moves, chips(won) if won else None
    )


def _faces(cards: Iterable[Card]) -> Faces:
    return tuple(card.face for card in cards)


def _bounded(items: tuple[T, ...], most: int) -> tuple[T, ...]:
    return items if len(items) <= most else items[: most * 4 // 5] + items[-most // 5 :]
