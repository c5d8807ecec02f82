"""Every hold'em starting hand against every other, and what follows from that.

>>> HANDS[index("k♠ a♠")], BOARDS
('AsKs', 1712304)
"""

from equity.preflop._cycle import longest_cycle
from equity.preflop._findings import Finding, findings
from equity.preflop._matrix import BOARDS, HANDS, index, matrix
from equity.preflop._ranking import StartingHand, name, ranking

__all__ = [
    "BOARDS",
    "HANDS",
    "Finding",
    "StartingHand",
    "findings",
    "index",
    "longest_cycle",
    "matrix",
    "name",
    "ranking",
]
