"""How often to bluff and to call, so that neither player can be exploited."""

from table.theory.moment import Moment
from table.theory.wager import Wager
from table.views import Shape


class Frequencies(Shape):
    """The figures are from a model of two players on the river, and null if there was no bet."""

    pot: int | None = None
    """What a bluff would win."""
    risk: int | None = None
    """What it would lose: all that the bettor put in with this move, as far as it can be called."""
    call: int | None = None
    """What the caller must add. Against a raise that is less than the risk."""
    bluffs_per_value_bet: float | None = None
    bluff_share: float | None = None
    """The share of such bets that are bluffs."""
    calling_frequency: float | None = None
    """The share of the hands that can beat a bluff that must call."""
    sentence: str


def frequencies(now: Moment) -> Frequencies:
    bets = [
        then
        for then in (*now.earlier(), now)
        if then.move.street == now.move.street and then.move.verb in ("bet", "raise")
    ]
    if not bets:
        why = "A blind is forced" if now.call else "Nobody had bet"
        return Frequencies(sentence=f"{why}, so there was no bluff to make or to catch.")
    bet = bets[-1]
    caller = bet.likeliest_caller() if bet is now else now.seat
    # What the caller can't match is handed back, so it was never at risk.
    level = min(bet.totals[bet.seat] + bet.move.chips, now.stacks[caller])
    risk, call = level - bet.totals[bet.seat], level - bet.totals[caller]
    if min(risk, call) <= 0:
        return Frequencies(sentence="Nobody had the chips to call any more, so it was no bluff.")
    pot = bet.winnable(bet.totals, caller, call)
    wager = Wager(pot, risk, call)
    return Frequencies(
        pot=pot,
        risk=risk,
        call=call,
        bluffs_per_value_bet=wager.bluffs_per_value_bet,
        bluff_share=wager.bluff_share,
        calling_frequency=wager.calling_frequency,
        sentence=wager.sentence(bet.move.verb, now.amount(risk), now.amount(pot)),
    )
