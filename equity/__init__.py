"""Exact poker odds, for hold'em, Omaha and short deck. `equity.preflop` has the heads-up matrix.

>>> odds = calculate(["AsKs", "QhQd"])
>>> odds.boards, odds.wins, odds.ties
(1712304, (787966, 917606), (6732, 6732))
"""

from equity._calculate import WORK, calculate
from equity._cards import DECK, parse_cards
from equity._commentary import BestHand, Outs, best_hand, categories, next_cards, outs, strengths
from equity._games import GAMES, Game
from equity._result import Result
from equity._strength import Category

__all__ = [
    "DECK",
    "GAMES",
    "WORK",
    "BestHand",
    "Category",
    "Game",
    "Outs",
    "Result",
    "best_hand",
    "calculate",
    "categories",
    "next_cards",
    "outs",
    "parse_cards",
    "strengths",
]
