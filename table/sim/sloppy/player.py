"""What a player does with the cards, between getting them and giving them up."""

from random import Random
from typing import NamedTuple, Self

from table.cards import Card, seat_spots
from table.sim.sloppy.habits import Habits
from table.sim.sloppy.middle import Middle
from table.sim.sloppy.timeline import Timeline


class Manner(NamedTuple):
    """One player's own rates for the habits of these names."""

    lift: float
    hold: float
    push: float
    use_muck: float
    loose: float

    @classmethod
    def draw(cls, habits: Habits, rng: Random) -> Self:
        lift, hold = rng.choices(
            [(1.0, 0.8), (0.0, 0.0), (habits.lift, habits.hold)],
            [habits.holders, habits.benders, 1 - habits.holders - habits.benders],
        )[0]
        push = 1.0 if rng.random() < habits.pushers else habits.push
        use_muck = 0.5 if rng.random() < habits.forgetful else habits.use_muck
        return cls(lift, hold, push, use_muck, rng.gauss(habits.loose, 0.05))


class Player:
    def __init__(self, seat: int, manner: Manner, timeline: Timeline, middle: Middle) -> None:
        self.seat, self.manner = seat, manner
        self.cards: list[Card] = []
        self.dealt: list[Card] = []
        self.seen_at = 0.0  # The player knows the hand by then.
        self._t, self._habits, self._middle = timeline, timeline.habits, middle
        self._spots = seat_spots(seat)
        self._short = False  # The latest card stopped short.
        self._down_at = 0.0  # The latest look ends then.
        self._peek_at = 0.0  # The next one begins then.

    def receive(self, at: float, card: Card) -> None:
        self.dealt.append(card)
        self._take(at, card)

    def draw(self, times: list[float], cards: list[Card]) -> None:
        """New cards are soon looked at, with the rest."""
        self.fidget(times[0])
        self._peek_at = 0.0
        for at, card in zip(times, cards, strict=True):
            self._take(at, card)

    def discard(self, at: float, cards: list[Card], look: bool) -> float:
        """They are chosen from the hand, or slid out from the rest. Returns when they are given."""
        t, habits = self._t, self._habits
        self.fidget(at)
        if look:
            self._peek(at, at := at + t.span((0.5, 2.5)))
        self.cards = [card for card in self.cards if card not in cards]
        thrown_at = at
        if t.where(at, cards[0]) and t.chance(habits.linger):
            t.tell(at, f"seat {self.seat} is slow to throw the discard in")
            thrown_at += t.span(habits.linger_s)
        for packet in [[card] for card in cards] if t.chance(habits.one_by_one) else [cards]:
            self._middle.muck(thrown_at, packet, self.manner.use_muck)
            thrown_at += t.span((0.2, 0.8))
        return at

    def _take(self, at: float, card: Card) -> None:
        t, habits = self._t, self._habits
        self.cards.append(card)
        at = t.slide(at, [card], self._spots)
        self._peek_at = max(self._peek_at, at + t.span((0.3, 5)))
        self.seen_at = self._peek_at + t.span((0.5, 1.5))
        # A dealer who falls short of a seat once is likely to do so again.
        self._short = t.chance(0.5 if self._short else habits.short)
        if self._short:
            t.tell(at, f"seat {self.seat}'s {card.face} stops short")
        self._lay(at + self._short * t.span(habits.late_s), card, t.chance(0.8))
        if t.chance(habits.grab * self.manner.lift):
            t.lift(min(at + t.span((0.1, 1)), self._peek_at), [card])

    def fidget(self, until: float) -> None:
        while self._peek_at < until:
            self._peek(self._peek_at)

    def see_street(self, at: float) -> None:
        """A new card sends some players back to their own."""
        self.fidget(at)
        if self._down_at < at and self._t.chance(0.3):
            self._peek_at = min(self._peek_at, at + self._t.span((0.5, 3)))

    def think(self, since: float, until: float) -> None:
        """The longer the decision takes, the likelier it is made with the cards in hand."""
        t = self._t
        self.fidget(at := t.span((since, (2 * since + until) / 3)))
        if at > self.seen_at and t.chance(min(0.7, (until - since) / 15)):
            self._peek(at, max(until, self._down_at))

    def show(self, at: float) -> None:
        t = self._t
        self.fidget(at)
        if t.chance(self.manner.push):
            t.tell(at, f"seat {self.seat} tables the hand in the middle")
            self._middle.table(at, self.cards)
        else:
            t.tell(at, f"seat {self.seat} turns the hand over in place")
            t.lift(at, self.cards)
            self._put_down(at + t.span((0.3, 1.2)))
        self._peek_at = float("inf")

    def throw_in(self, at: float) -> float:
        """Returns when the cards land."""
        self.fidget(at)
        self._peek_at = float("inf")
        return self._middle.muck(at, self.cards, self.manner.use_muck)

    def _peek(self, at: float, held_until: float = 0.0) -> None:
        t, habits = self._t, self._habits
        down_at = at + t.span(habits.peek_s)
        if t.chance(self.manner.lift):
            t.lift(at, self.cards)
            held = t.span(habits.hold_s) if t.chance(self.manner.hold) else t.span((0, 1))
            self._put_down(down_at := max(down_at, held_until) + held)
        elif strays := [card for card in self.cards if t.where(at, card) not in self._spots]:
            for card in strays:
                self._lay(down_at, card, apart=True)
        self._down_at = down_at
        self._peek_at = down_at + t.rng.expovariate(1 / habits.peek_every_s)

    def _put_down(self, at: float) -> None:
        if not self._t.chance(self._habits.astray):
            apart = self._t.chance(0.5)
            for card in self.cards:
                self._lay(at, card, apart)

    def _lay(self, at: float, card: Card, apart: bool) -> None:
        """Cards that are not laid apart make one pile."""
        t = self._t
        if t.chance(self._habits.wander):
            beside = [spot for spot in t.spots if spot.seat in (self.seat - 1, self.seat + 1)]
            at = t.rest(at, [card], t.rng.choice(beside), self._habits.wander_s)
        t.place(at, [card], self._spots[apart and self.cards.index(card) % 2])
