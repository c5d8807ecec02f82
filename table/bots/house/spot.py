"""The terms of one decision, past or present, and of any seat."""

from table.betting.moves import Move, dead, matched, on_street, price, to_call, winnable
from table.bots.situation import Situation
from table.cards import BOARD_SIZES
from table.theory.wager import Wager

_BETS, _RAISE = (0.0, 0.6, 0.7, 0.75), 0.9  # These are shares of the pot, after a call.
_OPENING_RAISE = 2.5  # This is in big blinds, and each limper adds one.
_COMMITTED = 0.4  # A bet of more than this share of the chips at stake may as well be all in.
_SHOVE = 12  # With no more big blinds than this, it opens all in.
_CAP = 4


class Spot:
    def __init__(self, now: Situation, seat: int, street: int, before: tuple[Move, ...]) -> None:
        self._now, self._before = now, before
        self.seat, self.street, self.fixed = seat, street, now.limit == "fixed-limit"
        self.board, self.seats = now.board[: BOARD_SIZES[street]], len(now.stacks)
        out = {seat, *(move.seat for move in before if move.verb == "fold")}
        self.rivals = [n for n in now.stacks if n not in out]

        totals, self._bets, antes = matched(before), on_street(before, street), dead(before)
        behind = {n: stack - totals[n] - antes[n] for n, stack in now.stacks.items()}
        self.level = max(self._bets.values(), default=0)
        self.call = to_call(now.stacks, before, street, seat)
        self.pot = winnable(totals, seat, self.call) + antes.total()  # The seat can win this much,
        most = max(totals[n] + behind[n] for n in self.rivals)
        self.at_stake = min(behind[seat], most - totals[seat])  # and lose this much more.

        self.made = made = [move for move in before if move.street == street and not move.forced]
        self.raises = [move for move in made if move.aggressive]
        self.opening = not (street or self.raises)
        self.to_act = [n for n in self.rivals if behind[n] and all(m.seat != n for m in made)]
        # Before the flop, most of those who have yet to act will fold.
        self.waiting = [] if street else self.to_act
        self.entered = [n for n in self.rivals if n not in self.waiting]
        self.opponents = self.entered or self.rivals[-1:]  # It will probably play against these.
        self.deep = [n for n in self.opponents if self._bets[n] + behind[n] > self.level]
        self.owed = sum(min(self.level - self._bets[n], behind[n]) for n in self.entered)
        self.may_raise = self.at_stake > self.call and not (self.fixed and len(self.raises) >= _CAP)
        order = [*now.stacks]
        self.in_position = all(order.index(n) < order.index(seat) for n in self.deep)

    @property
    def price(self) -> float:
        return price(self.call, self.pot)

    @property
    def facing(self) -> Wager | None:
        if not (self.raises and self.call):
            return None
        uncalled = self.level - self._bets[self.seat] - self.call
        risk = max(self.call, self.raises[-1].chips - uncalled)
        return Wager(max(1, self.pot - risk), risk, self.call)

    @property
    def leader(self) -> int | None:
        """This seat made the last bet or raise of the street before."""
        led = (m.seat for m in self._before[::-1] if m.aggressive and m.street == self.street - 1)
        return next(led, None)

    @property
    def invested(self) -> bool:
        """Whether the seat has raised before the flop, or is later in for more than one raise."""
        own = [move for move in self._before if move.seat == self.seat]
        if not self.street:
            return any(move.aggressive for move in own)
        reraised = sum(move.aggressive and not move.street for move in self._before) > 1
        return reraised or any(move.street and move.chips for move in own)

    @property
    def antes(self) -> float:
        """They come to this many big blinds."""
        return sum(m.chips for m in self._before if m.forced and not m.to) / self._now.blinds[1]

    @property
    def usual_bet(self) -> int:
        """It is the same for every holding, so that its size tells nothing."""
        big_blind, own = self._now.blinds[1], self._bets[self.seat]
        all_in, pot = own + self.at_stake, self.pot + self.call
        if self.fixed:
            return min(all_in, self.level + big_blind * (2 if self.street > 1 else 1))
        to = self.level + max(big_blind, pot * (_RAISE if self.level else _BETS[self.street]))
        if self.opening:
            blind = max(self.level, big_blind)
            to = blind * (_OPENING_RAISE + len(self.entered)) if all_in > _SHOVE * blind else all_in
        if to - own > _COMMITTED * self.at_stake:
            to = all_in
        return round(min(to, self.level + pot) if self._now.limit == "pot-limit" else to)

    def wager(self, to: int) -> Wager:
        risk = min(to - self._bets[self.seat], self.at_stake)
        return Wager(max(1, self.pot), max(1, risk), max(1, risk - self.call))

    def reply(self, rival: int, to: int) -> "Spot":
        """Gives the rival's decision after a bet or a raise to this much. 0 is a check."""
        move = Move(self.seat, self.street, "check")
        if to:
            move = move._replace(verb="raise", chips=to - self._bets[self.seat], to=to)
        return Spot(self._now, rival, self.street, (*self._before, move))
