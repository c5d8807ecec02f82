"""Sean Stern's method: the odds against the hands that would have paid to stay in."""

from typing import TYPE_CHECKING, NamedTuple

from equity import Game
from table.betting.moves import price
from table.theory.moment import Moment

if TYPE_CHECKING:
    from table.theory.holdings import Array

_ROUNDING = 1e-9


class Outlook(NamedTuple):
    final_pot: int
    cost: int  # The player has still to put this much into it.

    @property
    def price(self) -> float:
        return price(self.cost, self.final_pot - self.cost)

    def is_beaten_by(self, equity: float) -> bool:
        return equity > self.price + _ROUNDING


class Odds(NamedTuple):
    possible: "Array"  # This is a mask of the holdings, as each of `kept` is.
    kept: dict[int, "Array"]  # If an opponent has none, any hand is counted for them.
    equity: float
    exact: bool


class _Payment(NamedTuple):
    seat: int
    board: tuple[str, ...]
    price: float
    rivals: int


def is_for(game: Game) -> bool:
    return not game.hi_lo and game.discards_after is None


def obstacle(now: Moment) -> str | None:
    if not is_for(now.rules):
        return f"the method is not for {now.rules.title}"
    return "the method is for one board" if now.boards[1:] else None


def outlook(now: Moment, adding: int) -> Outlook:
    """The player adds this much, and all who are in match the largest stake, real or usual."""
    stacks, usual, live = now.stacks, now.played.usual_stakes, (now.seat, *now.opponents)
    level = max(max(now.totals[seat], round(usual.get(seat, 0))) for seat in live)
    level = max(level, now.totals[now.seat] + adding)
    level = min(level, stacks[now.seat], max(stacks[seat] for seat in now.opponents))
    left = sum(min(now.totals[seat], level) for seat in now.folded)
    pot = now.dead + left + sum(min(stacks[seat], level) for seat in live)
    return Outlook(pot, max(0, level - now.totals[now.seat]))


def odds(now: Moment, hand: tuple[str, ...]) -> Odds:
    # These load numpy, which the daemon's start and the calculator can do without.
    from table.theory.holdings import chances, is_sampled, possible
    from table.theory.range_odds import against

    game = now.played.game
    everything = possible(game, hand + now.board)
    kept = {seat: everything.copy() for seat in now.opponents}
    payments = [_payment(then) for then in now.earlier() if _paid(then) and then.seat in kept]
    for seat, board, paid, rivals in payments:
        kept[seat] &= chances(game, board)[rivals - 1] >= paid - _ROUNDING
    ranges = [mask if mask.any() else everything for mask in kept.values()]
    share, counted = against(game, hand, now.board, ranges)
    exact = counted and all(not is_sampled(game) and p.board and p.rivals == 1 for p in payments)
    return Odds(everything, kept, share, exact)


def _paid(then: Moment) -> bool:
    return then.move.verb in ("call", "bet", "raise")


def _payment(then: Moment) -> _Payment:
    """The price of a move, and how many hands it had to beat for that pot."""
    totals, level = then.totals.copy(), then.totals[then.seat] + then.move.chips
    if then.move.verb != "call":  # A bet sees a showdown only if somebody calls it.
        caller = then.likeliest_caller()
        level = totals[caller] = min(level, then.stacks[caller])
    chips = max(0, level - totals[then.seat])
    rivals = sum(totals[seat] >= level for seat in then.opponents)
    paid = price(chips, then.winnable(totals, then.seat, chips))
    return _Payment(then.seat, then.board, paid, max(1, rivals))
