"""The terms of one decision, past or present, and of any seat."""

from table.betting.moves import Move, dead, matched, on_street, price, to_call, winnable
from table.bots.situation import Situation
from table.cards import BOARD_SIZES
from table.theory.wager import Wager

_BET, _RAISE = 0.7, 0.9  # These are shares of the pot, after a call.
_OPENING_RAISE = 2.5  # This is in big blinds, and each limper adds one.
_COMMITTED = 0.45  # A bet of more than this share of the chips at stake may as well be all in.


class Spot:
    def __init__(self, now: Situation, seat: int, street: int, before: tuple[Move, ...]) -> None:
        self.seat, self.street, self.fixed = seat, street, now.limit == "fixed-limit"
        self.board, self._big_blind = now.board[: BOARD_SIZES[street]], now.blinds[1]
        out = {seat, *(move.seat for move in before if move.verb == "fold")}
        self.rivals = [n for n in now.stacks if n not in out]
        self._totals, self._bets = totals, bets = matched(before), on_street(before, street)
        antes = dead(before)
        self._dead = antes.total()
        self._behind = {n: stack - totals[n] - antes[n] for n, stack in now.stacks.items()}
        self.call = to_call(now.stacks, before, street, seat)
        made = [move for move in before if move.street == street and not move.forced]
        self.raises = sum(move.aggressive for move in made)
        self.opening = not (street or self.raises)
        acted = {move.seat for move in made}
        # Before the flop, most of those who have yet to act will fold.
        self.waiting = [n for n in self.rivals if not street and n not in acted and self._behind[n]]
        self.entered = [n for n in self.rivals if n not in self.waiting]
        order = [*now.stacks]
        self.last_to_act = all(order.index(n) < order.index(seat) for n in self.opponents)
        self.level = max(bets.values(), default=0)
        bettor = next((move for move in reversed(made) if move.aggressive), None)
        self.facing = None
        if bettor and self.call:
            risk = max(self.call, bettor.chips - (self.level - bets[seat] - self.call))
            self.facing = Wager(max(1, self.pot - risk), risk, self.call)

    @property
    def opponents(self) -> list[int]:
        """The hand is likely to be played against these."""
        return self.entered or self.rivals[-1:]

    @property
    def pot(self) -> int:
        """It has only what the seat can win."""
        return winnable(self._totals, self.seat, self.call) + self._dead

    @property
    def price(self) -> float:
        return price(self.call, self.pot)

    @property
    def at_stake(self) -> int:
        """The seat can lose this many more chips."""
        own = self._totals[self.seat]
        most = max(self._totals[n] + self._behind[n] for n in self.rivals)
        return min(self._behind[self.seat], most - own)

    @property
    def usual_bet(self) -> int:
        """It is the same for every holding, so that its size tells nothing."""
        if self.fixed:
            to = self.level + self._big_blind * (2 if self.street > 1 else 1)
        elif self.opening:
            to = round(self.level * (_OPENING_RAISE + len(self.entered)))
        else:
            to = self.level + round((self.pot + self.call) * (_RAISE if self.level else _BET))
        to, own = max(to, self.level + self._big_blind), self._bets[self.seat]
        committed = not self.fixed and to - own > _COMMITTED * self.at_stake
        return own + self.at_stake if committed else min(to, own + self.at_stake)

    def wager(self, to: int) -> Wager:
        risk = min(to - self._bets[self.seat], self.at_stake)
        return Wager(max(1, self.pot), max(1, risk), max(1, risk - self.call))
