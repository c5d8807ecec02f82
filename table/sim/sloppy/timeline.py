"""The moves of one hand. People act at once, so the moves are written in any order."""

from collections.abc import Collection
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from table.cards import Card, Spot
from table.sim.decks import uid_of
from table.sim.moves import Lift, Move, Place
from table.sim.sloppy.habits import Habits, Span


class Kind(Enum):
    DEALT = auto()  # A card arrives where it belongs.
    PASSING = auto()  # A card lies where it won't stay.
    OTHER = auto()


class Cue(NamedTuple):
    at: float
    move: Move
    kind: Kind = Kind.OTHER


class Timeline:
    def __init__(self, spots: list[Spot], habits: Habits, rng: Random) -> None:
        self.spots, self.habits, self.rng = spots, habits, rng
        self.dead: set[Card] = set()  # Their stickers are dead.
        self.cues: list[Cue] = []

    def chance(self, rate: float) -> bool:
        return self.rng.random() < rate

    def span(self, span: Span) -> float:
        return self.rng.uniform(*span)

    def place(self, at: float, spot: Spot, card: Card, kind: Kind = Kind.OTHER) -> None:
        if card not in self.dead:
            self.cues.append(Cue(at, Place(spot, uid_of(card)), kind))

    def lift(self, at: float, card: Card) -> None:
        self.cues.append(Cue(at, Lift(None, uid_of(card))))

    def rest(self, at: float, spot: Spot, cards: list[Card], span: Span) -> float:
        """Returns when they are off it again."""
        until = at + self.span(span)
        for card in cards:
            self.place(at, spot, card, Kind.PASSING)
            self.lift(until, card)
        return until + self.span((0.05, 0.2))

    def slide(self, at: float, cards: list[Card], not_over: Collection[Spot] = ()) -> float:
        """Perhaps over other spots. Returns when they have got past."""
        if self.chance(self.habits.slide):
            others = [spot for spot in self.spots if spot not in not_over]
            for spot in self.rng.sample(others, self.rng.choice((1, 1, 2))):
                at = self.rest(at, spot, cards, self.habits.slide_s)
        return at
