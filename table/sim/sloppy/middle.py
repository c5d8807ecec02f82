"""The middle of the table, where cards are thrown in, tabled and swept up."""

from collections.abc import Collection, Iterable

from table.cards import BOARD, MUCK, Card, Spot
from table.sim.sloppy.timeline import Timeline


class Middle:
    def __init__(self, timeline: Timeline) -> None:
        self._t, self._habits = timeline, timeline.habits
        self._muck = MUCK if MUCK in timeline.spots else None
        # These cards reached a board spot, and go on to the muck reader or to no spot.
        self._strays: list[tuple[list[Card], Spot | None]] = []

    def muck(self, at: float, cards: list[Card], use_muck: float) -> float:
        """Returns when they land."""
        t, habits = self._t, self._habits
        pile = self._muck if t.chance(use_muck) else None
        at = landed_at = t.slide(at, cards, [MUCK])
        if t.chance(habits.on_board):
            at = t.rest(at, cards, self._stray(at, cards, pile), habits.on_board_s)
        t.place(at, cards, pile)
        if t.chance(habits.muck_cleared):
            t.lift(at + t.span((0.7, 8)), cards)
        return landed_at

    def table(self, at: float, cards: list[Card]) -> None:
        """A tabled hand is pushed up to the board, and stays there."""
        t = self._t
        at = t.slide(at, cards)
        if t.chance(2 * self._habits.on_board):
            t.place(at, cards, self._stray(at, cards, None))

    def make_room(self, at: float, spots: Collection[Spot]) -> None:
        for cards, pile in self._strays:
            if self._t.where(at, cards[0]) in spots:
                self._t.place(at, cards, pile)

    def sweep(self, packets: Iterable[tuple[float, list[Card]]]) -> None:
        """Gathers each packet, though not before the time that comes with it."""
        t, start, swept = self._t, self._t.now, list[Card]()
        t.tell(start, "the sweep starts")
        pile = self._muck if t.chance(self._habits.scoop) else None
        spread = 0, t.span(self._habits.sweep_s)
        for free_at, cards in packets:
            at = max(free_at, start + t.span(spread))
            if cards and t.where(at, cards[0]) == MUCK:
                t.place(at, cards, MUCK)
            else:
                t.place(at := t.slide(at, cards), cards, pile)
            swept += cards
            t.now = max(t.now, at)
        t.lift(t.wait((0.5, 4) if pile else (0, 0.5)), swept)
        self._strays.clear()

    def _stray(self, at: float, cards: list[Card], pile: Spot | None) -> Spot:
        spot = self._t.rng.choice(BOARD)
        self._t.tell(at, f"{' '.join(card.face for card in cards)} land on {spot.name}")
        self._strays.append((cards, pile))
        return spot
