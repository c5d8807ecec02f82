"""How a home player bets: by a rough feel for the hand, on a scale of 0 to 1."""

from itertools import combinations
from random import Random

import equity
from equity import Category
from table.cards import RANKS, Faces
from table.sim.sloppy.betting import BIG_BLIND, Turn, Verb
from table.sim.sloppy.habits import Habits

WEAK = 0.35  # A bet with less than this is a bluff.

_RANK = {rank: n / 12 for n, rank in enumerate(RANKS)}
_MADE = {
    Category.HIGH_CARD: 0.15,
    Category.PAIR: 0.48,
    Category.TWO_PAIR: 0.76,
    Category.THREE_OF_A_KIND: 0.86,
}


def feel(hole: Faces, board: Faces, game: equity.Game) -> float:
    # Four cards or a short deck make good hands common, and the players know it.
    common = 0.08 * (len(hole) - 2) + 0.1 * bool(game.stripped)
    if not board:
        return max(_two_cards(*two) for two in combinations(hole, 2)) - common
    made = equity.best_hand(hole, board, game.name)
    worth = _MADE.get(made.category, 0.95)
    if len({face[0] for face in board}) < len(board):
        worth -= 0.22  # Everyone has the board's pair.
    elif made.category is Category.PAIR:
        worth += 0.2 * all(_RANK[made.cards[0][0]] >= _RANK[face[0]] for face in board)
    suits = [face[1] for face in (*hole, *board)]
    drawing = len(board) < 5 and any(suits.count(face[1]) == 4 for face in hole)
    return max(worth, 0.55 * drawing) - common


def decide(turn: Turn, worth: float, habits: Habits, rng: Random) -> tuple[Verb, int]:
    worth += rng.gauss(0, 0.12)
    raised = turn.high > BIG_BLIND
    bluffs = rng.random() < habits.bluff / (4 if turn.call else 1)
    if turn.raises and (bluffs or worth > (0.76 + 0.16 * raised if turn.call else 0.6)):
        to = turn.high + round((turn.pot + turn.call) * rng.uniform(0.35, 1))
        if to > 0.7 * turn.raises[-1] or rng.random() < habits.shove:
            return "all-in", turn.raises[-1]
        return "bet", max(to, turn.raises[0])
    if not turn.call:
        return "check", 0
    price, risk = turn.call / (turn.pot + turn.call), turn.call / turn.chips
    return ("call" if worth > 0.24 + 0.4 * price + 0.06 * raised + 0.22 * risk else "fold"), 0


def _two_cards(one: str, other: str) -> float:
    low, high = sorted((_RANK[one[0]], _RANK[other[0]]))
    if low == high:
        return 0.6 + 0.45 * high
    return 0.35 * high + 0.3 * low + 0.12 * (one[1] == other[1]) + 0.08 * (high - low < 0.2)
