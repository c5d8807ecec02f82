"""The price of a call, against the cards that were really held."""

from itertools import pairwise
from math import isclose
from statistics import fmean

import equity
from table.betting.moves import price
from table.theory.moment import NO_BOARD, Moment
from table.views import Shape
from table.wording import compared, listed, percent

_OUTCOMES = {
    True: ("paid", "have paid"),
    False: ("did not pay", "not have paid"),
    None: ("broke even", "have broken even"),
}


class PotOdds(Shape):
    call: int | None
    """What it cost to stay in, whatever the player did. Null if there was no bet to call."""
    pot: int
    """What the player could win: with the bet, but without the call."""
    price: float | None
    """The equity that the call needed."""
    equity: float | None
    """The player's average share of that pot and the call, side pots counted one by one.

    Null unless every hand that was still in is public.
    """
    paid: bool | None
    """Whether the equity covered the price."""
    ignores_later_betting: bool
    """Whether anyone could still have acted after a call."""
    sentence: str


def pot_odds(now: Moment) -> PotOdds:
    name, call = now.name(now.seat), now.call
    pot = now.winnable(now.totals, now.seat, call)
    needed, unsettled = price(call, pot), _more_to_come(now)
    unknown = _unknown(now)
    share = None if unknown else _share(now)
    paid = None
    offer = f"Calling {now.amount(call)} to win {now.amount(pot)} needed"
    if not call:
        had = "" if share is None else f", and had {percent(share)} against the hands still in"
        sentence = f"{name} had no bet to call{had}."
    elif share is None:
        sentence = f"{offer} {percent(needed)}, but {unknown}, so the true odds can't be given."
    else:
        even = isclose(share, needed)
        paid = even or share > needed
        had, needs = compared(share, needed)
        did, would = _OUTCOMES[None if even else paid]
        outcome = f"the call {did}" if now.move.verb == "call" else f"a call would {would}"
        sentence = (
            f"{offer} {needs}, and {name} had {had} against the hands still in, so {outcome} "
            f"in the long run{', ignoring later betting' if unsettled else ''}."
        )
    return PotOdds(
        call=call or None,
        pot=pot,
        price=needed or None,
        equity=share,
        paid=paid,
        ignores_later_betting=unsettled,
        sentence=sentence,
    )


def _unknown(now: Moment) -> str | None:
    """Why there can be no true odds."""
    if now.rules.discards_after is not None and now.move.street <= now.rules.discards_after:
        return "the discards were still to be chosen"
    hidden = [now.name(seat) for seat in (now.seat, *now.opponents) if seat not in now.played.cards]
    if len(hidden) > 2:
        return f"{len(hidden)} of the hands were never shown"
    if hidden:
        return f"{listed(hidden)} never showed"
    return None if now.board_known else NO_BOARD


def _share(now: Moment) -> float:
    """A short stack can win only up to its own level, so each pot has odds of its own."""
    stacks, totals = now.stacks, now.totals.copy()
    totals[now.seat] += now.call
    top = totals[now.seat]
    levels = sorted({0, top, *(min(stacks[seat], top) for seat in now.opponents)})
    pots = {
        high: sum(min(total, high) - min(total, low) for total in totals.values())
        for low, high in pairwise(levels)
    } or {0: 1}  # The player has put in nothing, so everyone is a rival.
    pots[min(pots)] += now.dead
    won = sum(
        chips * _equity(now, [seat for seat in now.opponents if stacks[seat] >= level])
        for level, chips in pots.items()
    )
    return won / sum(pots.values())


def _equity(now: Moment, rivals: list[int]) -> float:
    if not rivals:
        return 1.0
    cards, seats = now.played.cards, (now.seat, *rivals)
    dead = [card for seat, hand in cards.items() if seat not in seats for card in hand]
    hands = [cards[seat] for seat in seats]
    out = {*dead, *now.played.thrown, *(card for board in now.boards for card in board)}
    each = (equity.calculate(hands, b, sorted(out - {*b}), now.played.game) for b in now.boards)
    return fmean(result.equities[0] for result in each)


def _more_to_come(now: Moment) -> bool:
    able = [seat for seat in now.opponents if now.behind(seat)]
    acted = {move.seat for move in now.this_street if not move.forced}
    level = max(now.totals.values(), default=0)
    if any(now.totals[seat] < level for seat in able):
        return True
    with_chips = len(able) + (now.behind(now.seat) > now.call)
    last = now.move.street == len(now.rules.rounds) - 1
    return with_chips > 1 and (not last or not acted.issuperset(able))
