"""No-limit betting: whose turn it is, and what may be bet."""

from collections import deque
from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

SMALL_BLIND, BIG_BLIND = 1, 2

Verb: TypeAlias = Literal["fold", "check", "call", "bet", "all-in"]


class Action(NamedTuple):
    at: float
    seat: int
    verb: Verb
    to: int = 0  # A bet or an all-in makes the seat's bet on this street so much.


class Turn(NamedTuple):
    seat: int
    call: int
    chips: int  # The seat has so many behind.
    pot: int
    high: int  # This is the street's highest bet.
    raises: range  # The seat may make its bet any of these.


class Betting:
    def __init__(self, stacks: dict[int, int]) -> None:
        """The seats run from the button's left to the button. Each can cover the big blind."""
        self.live = list(stacks)
        self.staked = dict.fromkeys(stacks, 0)
        self.actions: list[Action] = []
        self.aggressor: int | None = None  # This seat made the last bet of the latest round.
        self._chips, self._bets = dict(stacks), dict.fromkeys(stacks, 0)
        self._least_raise = BIG_BLIND
        self._acted: set[int] = set()  # They may not raise until someone makes a full raise.
        # Heads up, the button posts the small blind.
        small, big = self.live[:2] if len(stacks) > 2 else self.live[::-1]
        self._put_in(small, SMALL_BLIND)
        self._put_in(big, BIG_BLIND)
        self._opens_after = big

    @property
    def all_in(self) -> bool:
        """Whether two or more are left, and there can be no more betting."""
        return len(self.live) > 1 and sum(self._chips[seat] > 0 for seat in self.live) < 2

    def round(self) -> Iterator[Turn]:
        """Each turn must be answered with `act`."""
        self.aggressor = None
        waiting = deque(self.clockwise(self._opens_after))
        while waiting and len(self.live) > 1:
            turn = self._turn(seat := waiting.popleft())
            if turn.chips:
                yield turn
                if self._bets[seat] > turn.high:
                    waiting = deque(self.clockwise(seat)[:-1])
        self._bets = dict.fromkeys(self._bets, 0)
        self._opens_after, self._least_raise, self._acted = [*self._bets][-1], BIG_BLIND, set()

    def act(self, action: Action) -> None:
        seat, high = action.seat, max(self._bets.values())
        self.actions.append(action)
        if action.verb == "fold":
            self.live.remove(seat)
        else:
            self._put_in(seat, max(high, action.to))
        if action.to > high:
            self.aggressor = seat
        if action.to - high >= self._least_raise:
            self._least_raise, self._acted = action.to - high, set()
        self._acted.add(seat)

    def clockwise(self, after: int) -> list[int]:
        return sorted(self.live, key=lambda seat: (seat <= after, seat))

    def _turn(self, seat: int) -> Turn:
        chips, bet, high = self._chips[seat], self._bets[seat], max(self._bets.values())
        answerable = any(self._chips[s] + self._bets[s] > high for s in self.live if s != seat)
        raises, most = range(0), chips + bet
        if most > high and answerable and seat not in self._acted:
            raises = range(min(high + self._least_raise, most), most + 1)
        return Turn(seat, min(high - bet, chips), chips, sum(self.staked.values()), high, raises)

    def _put_in(self, seat: int, to: int) -> None:
        chips = min(to - self._bets[seat], self._chips[seat])
        self._chips[seat] -= chips
        self._bets[seat] += chips
        self.staked[seat] += chips
