"""Who shows, who mucks, and who wins."""

import equity
from table.cards import Card, faces
from table.sim.sloppy import strategy
from table.sim.sloppy.betting import Betting
from table.sim.sloppy.player import Player
from table.sim.sloppy.timeline import Timeline


class Showdown:
    def __init__(
        self, players: dict[int, Player], betting: Betting, game: equity.Game, timeline: Timeline
    ) -> None:
        self.mucked_at: dict[int, float] = {}
        self.shown: list[int] = []
        self._players, self._betting, self._game, self._t = players, betting, game, timeline
        # The last to bet shows first, or else the first after the button.
        self._in = list(betting.live)
        if betting.aggressor:
            self._in = betting.clockwise(betting.aggressor - 1)

    def turn_up(self) -> None:
        """Most hands are tabled before an all-in is run out."""
        for seat in self._in:
            if self._t.chance(self._t.habits.face_up):
                self._show(seat, self._t.wait((0.2, 2)))

    def settle(self, runs: list[list[Card]]) -> tuple[tuple[int, ...], ...]:
        """The rest show or muck in turn. Returns the main pot's winners on each run."""
        t = self._t
        strengths = [{seat: self._strength(seat, run) for seat in self._in} for run in runs]
        t.wait((0.3, 1.5))
        for seat in [seat for seat in self._in if seat not in self.shown]:
            if len(self._in) == 1:
                break
            at = t.wait((0.3, 3))
            if self._mucks(seat, runs[0], strengths):
                t.tell(at, f"seat {seat} mucks unseen")
                self._players[seat].throw_in(at)
                self._in.remove(seat)
                self.mucked_at[seat] = at
            else:
                self._show(seat, at)
        return tuple(self._best(run) for run in strengths)

    def _best(self, strengths: dict[int, int]) -> tuple[int, ...]:
        best = max(strengths[seat] for seat in self._in)
        return tuple(seat for seat in sorted(self._in) if strengths[seat] == best)

    def _mucks(self, seat: int, board: list[Card], strengths: list[dict[int, int]]) -> bool:
        t, staked = self._t, self._betting.staked
        # Only a rival who is in all of this seat's pots can take them all.
        rivals = [other for other in self._in if other != seat and staked[other] >= staked[seat]]
        if not (shown := [other for other in rivals if other in self.shown]):
            worth = strategy.feel(faces(self._players[seat].cards), faces(board), self._game)
            bluffed = seat == self._betting.aggressor and worth < strategy.WEAK
            return bluffed and bool(rivals) and t.chance(t.habits.give_up)
        beaten = all(any(run[other] > run[seat] for other in shown) for run in strengths)
        return t.chance(t.habits.muck_unseen if beaten else t.habits.misread)

    def _show(self, seat: int, at: float) -> None:
        self._players[seat].show(at)
        self.shown.append(seat)

    def _strength(self, seat: int, board: list[Card]) -> int:
        hole = faces(self._players[seat].cards)
        return equity.best_hand(hole, faces(board), self._game.name).strength
