"""What a player does with a hand, between getting it and giving it up."""

from table.cards import Card, seat_spots
from table.sim.sloppy.timeline import Kind, Timeline

_DOWN_S = 1.2  # Cards that are put down on purpose lie at least this long.


class Player:
    def __init__(self, seat: int, timeline: Timeline) -> None:
        self.seat = seat
        self.cards: list[Card] = []
        self.ready_at = 0.0  # The player can give the hand up by then.
        self._timeline = timeline
        self._grabbed: list[Card] = []

    def receive(self, at: float, card: Card) -> None:
        t, habits = self._timeline, self._timeline.habits
        spot = seat_spots(self.seat)[len(self.cards) % 2 if t.chance(0.8) else t.rng.randrange(2)]
        self.cards.append(card)
        if t.chance(habits.unread):
            t.dead.add(card)
        at = t.slide(at, [card], seat_spots(self.seat))
        late = t.chance(habits.late)
        at += t.span(habits.late_s) if late else 0
        t.place(at, spot, card, Kind.DEALT)
        if not late and t.chance(habits.grab):
            t.lift(at + t.span(habits.grab_s), card)
            self._grabbed.append(card)
        self.ready_at = max(self.ready_at, at + _DOWN_S)

    def fidget(self, until: float, may_keep_hold: bool) -> None:
        """Goes on until the hand is given up. One that can't be held is put down first."""
        t, habits = self._timeline, self._timeline.habits
        at = self.ready_at
        last = until if may_keep_hold else until - _DOWN_S
        if self._grabbed:
            at += t.span((0, 2))
            if at >= last and may_keep_hold:
                return
            self._put_down(at := min(at, last), self._grabbed)
            at += _DOWN_S
        while (at := at + t.rng.expovariate(1 / habits.peek_every_s)) < last - habits.peek_s[0]:
            cards = self.cards if t.chance(0.7) else [t.rng.choice(self.cards)]
            for card in cards:
                t.lift(at, card)
            at += t.span(habits.hold_s if t.chance(habits.hold) else habits.peek_s)
            if t.chance(habits.wander) and at + habits.wander_s[1] + 1 < last:
                beside = [spot for spot in t.spots if spot.seat in (self.seat - 1, self.seat + 1)]
                at = t.rest(at, t.rng.choice(beside), cards[:1], habits.wander_s)
            if at >= last and may_keep_hold:
                return
            self._put_down(at := min(at, last), cards)
            at += _DOWN_S

    def lift(self, at: float) -> None:
        for card in self.cards:
            self._timeline.lift(at, card)

    def _put_down(self, at: float, cards: list[Card]) -> None:
        for card in cards:
            self._timeline.place(at, self._timeline.rng.choice(seat_spots(self.seat)), card)
