"""Exact poker odds.

>>> odds = calculate(["AsKs", "QhQd"])
>>> odds.boards, odds.wins, odds.ties
(1712304, (787966, 917606), (6732, 6732))
"""

from equity._calculate import Result, calculate
from equity._cards import DECK, parse_cards

__all__ = ["DECK", "Result", "calculate", "parse_cards"]
