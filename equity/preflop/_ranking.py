"""The 169 starting hands, against a random hand."""

from collections import Counter
from dataclasses import dataclass

from equity._cards import Cards
from equity._patterns import Array
from equity.preflop._matrix import BOARDS, HANDS, check, index


@dataclass(frozen=True, slots=True)
class StartingHand:
    name: str
    """A name such as AA, AKs or AKo."""
    combinations: int
    win: float
    tie: float
    equity: float


def ranking(wins: Array) -> tuple[StartingHand, ...]:
    """Ranks them by equity against a random hand, the most first."""
    check(wins)
    names = [name(hand) for hand in HANDS]
    ranked = []
    for each, combinations in Counter(names).items():
        n = names.index(each)  # Suits make no difference against a random hand.
        rivals = wins[n] >= 0
        win, loss = float(wins[n, rivals].mean()) / BOARDS, float(wins[rivals, n].mean()) / BOARDS
        ranked.append(StartingHand(each, combinations, win, 1 - win - loss, (1 + win - loss) / 2))
    return tuple(sorted(ranked, key=lambda hand: -hand.equity))


def name(cards: Cards) -> str:
    """The starting hand that two cards are, such as AA, AKs or AKo."""
    hand = HANDS[index(cards)]
    return hand[::2] + ("" if hand[0] == hand[2] else "s" if hand[1] == hand[3] else "o")
