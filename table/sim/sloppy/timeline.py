"""The moves of one hand. People act at once, so each card has a path of its own."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import NamedTuple

from table.cards import Card, Spot
from table.commands import Command
from table.sim.decks import uid_of
from table.sim.moves import Lift, Move, Place
from table.sim.sloppy.habits import Habits, Span


class Cue(NamedTuple):
    at: float
    move: Move | Command


class Timeline:
    def __init__(self, spots: list[Spot], habits: Habits, rng: Random) -> None:
        self.spots, self.habits, self.rng = spots, habits, rng
        self.now = 0.0  # The play has got this far.
        self.story: list[tuple[float, str]] = []
        self._paths: dict[Card, list[tuple[float, Spot | None]]] = defaultdict(list)

    def chance(self, rate: float) -> bool:
        return self.rng.random() < rate

    def span(self, span: Span) -> float:
        return self.rng.uniform(*span)

    def wait(self, span: Span) -> float:
        self.now += self.span(span)
        return self.now

    def tell(self, at: float, what: str) -> None:
        self.story.append((at, what))

    def place(self, at: float, cards: Sequence[Card], spot: Spot | None) -> None:
        """Whatever these cards were going to do afterwards no longer happens."""
        for card in cards:
            path = self._paths[card]
            while path and path[-1][0] > at:
                path.pop()
            if spot or (path and path[-1][1]):
                path.append((at, spot))

    def lift(self, at: float, cards: Sequence[Card]) -> None:
        self.place(at, cards, None)

    def rest(self, at: float, cards: Sequence[Card], spot: Spot, span: Span) -> float:
        """Returns when they are off it again."""
        self.place(at, cards, spot)
        self.lift(until := at + self.span(span), cards)
        return until

    def slide(self, at: float, cards: Sequence[Card], not_over: Collection[Spot] = ()) -> float:
        """Sends them across the felt, perhaps over other spots. Returns when they arrive."""
        self.lift(at, cards)
        if self.chance(self.habits.slide):
            others = [spot for spot in self.spots if spot not in not_over]
            for spot in self.rng.sample(others, self.rng.choice((1, 1, 2))):
                at = self.rest(at + self.span((0.05, 0.2)), cards, spot, self.habits.slide_s)
        return at + self.span((0.1, 0.4))

    def where(self, at: float, card: Card) -> Spot | None:
        return next((spot for since, spot in reversed(self._paths[card]) if since <= at), None)

    def cues(self, dead: Collection[Card]) -> Iterator[Cue]:
        """A card with a dead sticker makes none."""
        for card, path in self._paths.items():
            if path and card not in dead:
                uid = uid_of(card)
                for at, spot in path:
                    yield Cue(at, Place(spot, uid) if spot else Lift(None, uid))
