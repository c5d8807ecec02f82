"""The dealer's work with the stub: burns, streets, second runs and rabbit hunts."""

from table.cards import BOARD, STREETS, Card, Spot, faces
from table.sim.sloppy.middle import Middle
from table.sim.sloppy.timeline import Timeline


class Board:
    def __init__(self, stub: list[Card], timeline: Timeline, middle: Middle, boards: int) -> None:
        self.runs: list[list[Card]] = [[] for _ in range(boards)]  # Two boards are dealt abreast.
        self._two_boards = boards > 1
        self.rabbit: list[Card] = []
        self.burns: list[Card] = []
        self._stub, self._t, self._habits, self._middle = stub, timeline, timeline.habits, middle

    @property
    def complete(self) -> bool:
        return len(self.runs[-1]) == len(BOARD)

    def deal_street(self, last_turn_at: float) -> None:
        """A street that comes too soon comes during the last turn."""
        t, run = self._t, self.runs[0]
        if t.chance(self._habits.wrong_card):
            self._deal_wrongly(t.span((last_turn_at, t.now + 1)), _next_spots(run))
        t.wait((0.7, 3.5))  # The bets are pulled in.
        run += (cards := self._street(run))
        if self._two_boards:
            on_top = t.chance(self._habits.on_top)
            t.wait((0.5, 3) if on_top else self._habits.moved_s)
            t.lift(t.now, [] if on_top else cards)
            self.runs[1] += self._street(self.runs[1])

    def run_out(self) -> None:
        t, shared = self._t, list(self.runs[0])
        twice = t.chance(self._habits.run_twice)
        while not self.complete:
            self.deal_street(t.wait((0, 3)))
        if not twice or self._two_boards or self._spare(shared) < 0:
            return
        t.tell(t.wait((1.5, 5)), "it is run twice")
        if below := t.chance(self._habits.second_row):
            t.tell(t.now, "the second run goes below the first, off the spots")
        elif t.chance(0.7):  # Otherwise the second run goes on top of the first.
            t.lift(t.now, self.runs[0][len(shared) :])
        self.runs.append(shared)
        while not self.complete:
            t.wait((0.5, 3))
            shared += self._street(shared, on_spots=not below)

    def hunt_rabbit(self) -> None:
        t = self._t
        t.tell(t.now, "a rabbit hunt begins")
        while len(board := self.runs[0] + self.rabbit) < len(BOARD):
            self.rabbit += self._street(board)
            t.wait((0.3, 2))
            if t.chance(0.2):
                break

    def _street(self, board: list[Card], on_spots: bool = True) -> list[Card]:
        t, spots = self._t, _next_spots(board)
        if on_spots:
            self._middle.make_room(t.now, spots)
        if self._spare(board) > 0:
            self._burn(spots[0])
        cards = [self._stub.pop() for _ in spots]
        t.wait(self._habits.card_s)
        t.tell(t.now, f"the {STREETS[len(board) + len(cards)]} is {' '.join(faces(cards))}")
        if on_spots:
            t.now = self._lay(t.now, cards, spots)
        return cards

    def _burn(self, next_spot: Spot) -> None:
        t, burn = self._t, [self._stub.pop()]
        self.burns += burn
        if t.chance(self._habits.burn_on_board):
            t.now = t.rest(t.now, burn, next_spot, self._habits.burn_s)
        else:
            self._middle.muck(t.now, burn, use_muck=0.3)

    def _lay(self, at: float, cards: list[Card], spots: tuple[Spot, ...]) -> float:
        """Returns when the last of them is in its place."""
        t, laid = self._t, list(zip(cards, spots, strict=True))
        if len(cards) > 1 and t.chance(self._habits.packet):
            t.tell(at, "the flop is laid as a packet")
            laid = laid[:: t.rng.choice((1, -1))]
            t.place(at, cards, laid[0][1])
            at += t.span(self._habits.packet_s)
        for card, spot in laid:
            t.place(at := at + t.span((0.05, 0.5)), [card], spot)
        return at

    def _deal_wrongly(self, at: float, spots: tuple[Spot, ...]) -> None:
        """The cards are shuffled back into the stub, so they may come again."""
        t, cards = self._t, self._stub[-len(spots) :]
        t.tell(at, f"{' '.join(faces(cards))} is dealt in error")
        t.now = max(t.now, self._lay(at, cards, spots))
        t.lift(t.wait(self._habits.wrong_card_s), cards)
        t.rng.shuffle(self._stub)
        t.wait((2, 10))

    def _spare(self, board: list[Card]) -> int:
        """How many more cards the stub has than this board needs. Omaha can leave it only 12."""
        boards = self.runs if self._two_boards else [board]
        return len(self._stub) - sum(len(BOARD) - len(each) for each in boards)


def _next_spots(board: list[Card]) -> tuple[Spot, ...]:
    return BOARD[len(board) : max(3, len(board) + 1)]
