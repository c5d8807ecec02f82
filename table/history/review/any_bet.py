"""The pot odds and the frequencies for any bet."""

from math import isclose

from table.theory.wager import Wager
from table.views import Shape
from table.wording import compared, counted, number, percent

_LEAST, _MOST = 0.01, 1_000_000_000_000


class Price(Shape):
    equity_needed: float
    """The share of the pot at which a call breaks even."""
    odds: float
    """What a call can win for each chip that it costs: the N of "N to 1"."""
    bluffs_per_value_bet: float
    bluff_share: float
    """The share of such bets that are bluffs."""
    calling_frequency: float
    """The share of the hands that can beat a bluff that must call."""
    outs_chance: float | None
    """That the next card is an out. This and `outs_enough` are null unless outs were given."""
    outs_enough: bool | None
    """Whether that chance covers the price."""
    pot_odds_sentence: str
    frequencies_sentence: str


def price_of(
    pot: float, bet: float, call: float | None = None, outs: int | None = None, unseen: int = 47
) -> Price:
    """The pot is before the bet. Give `call` if the caller can put in only so much of the bet.

    >>> price_of(100, 50).pot_odds_sentence
    'Calling 50 to win 150 is 3 to 1, so it needs to win 25% of the time.'
    """
    call = bet if call is None else call
    _check(pot, bet, call, outs, unseen)
    wager = Wager(pot, call, call)  # The rest of the bet is handed back.
    needed, odds = wager.bluff_share, (pot + call) / call
    sentence = (
        f"Calling {number(call)} to win {number(pot + call)} is {number(odds)} to 1, "
        "so it needs to win "
    )
    chance = enough = None
    if outs is None:
        sentence += f"{percent(needed)} of the time."
    else:
        chance = outs / unseen
        enough = chance > needed or isclose(chance, needed)
        has, needs = compared(chance, needed)
        sentence += (
            f"{needs} of the time, and with {counted(outs, 'out')} in {unseen} the "
            f"next card gives {has}, which is {'enough' if enough else 'too little'}."
        )
    return Price(
        equity_needed=needed,
        odds=odds,
        bluffs_per_value_bet=wager.bluffs_per_value_bet,
        bluff_share=wager.bluff_share,
        calling_frequency=wager.calling_frequency,
        outs_chance=chance,
        outs_enough=enough,
        pot_odds_sentence=sentence,
        frequencies_sentence=wager.sentence("bet", number(call), number(pot)),
    )


def _check(pot: float, bet: float, call: float, outs: int | None, unseen: int) -> None:
    for name, chips in (("pot", pot), ("bet", bet), ("call", call)):
        if not _LEAST <= chips <= _MOST:  # NaN fails this too.
            raise ValueError(f"Give the {name} as a number from {_LEAST} to {_MOST:,}.")
    if call > bet:
        raise ValueError("A call can't be more than the bet. Leave it out to call in full.")
    if unseen not in range(1, 53):
        raise ValueError("Give the unseen cards as a whole number from 1 to 52.")
    if outs is not None and outs not in range(int(unseen) + 1):
        raise ValueError(f"Give the outs as a whole number from 0 to {unseen}, the cards unseen.")
