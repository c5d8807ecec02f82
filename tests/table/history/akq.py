"""Solves a one-street game from its rules, by an exact linear programme over pure strategies."""

from fractions import Fraction
from itertools import permutations, product
from typing import NamedTuple

AKQ = tuple(permutations("AKQ", 2))  # the bettor's card, and the caller's
POLARISED = (("A", "K"), ("Q", "K"))


class Solution(NamedTuple):
    bets: dict[str, Fraction]  # by card
    calls: dict[str, Fraction]
    value: Fraction  # to the bettor, over the whole hand


def solve(mine, theirs, to, dead=0, deals=AKQ):
    """The bettor has put in `mine`, and may fold, match `theirs`, or make it `to`.

    The caller may then fold or call. Others have left `dead` in the pot.
    """

    def payoff(cards, action, answer):
        if action == "fold":
            return -mine
        if action == "bet" and answer == "fold":
            return theirs + dead
        stake = to if action == "bet" else theirs
        return stake + dead if min(cards, key="AKQ".index) == cards[0] else -stake

    held, faced = (sorted(set(cards)) for cards in zip(*deals, strict=True))
    bettors, callers = _plans(held, ["fold", "match", "bet"]), _plans(faced, ["fold", "call"])
    matrix = [
        [
            Fraction(sum(payoff((a, b), bettor[a], caller[b]) for a, b in deals), len(deals))
            for caller in callers
        ]
        for bettor in bettors
    ]
    rows, columns = _equilibrium(matrix)
    # Each side's best reply: if they agree, neither strategy can be exploited at all.
    most = max(_dot(row, columns) for row in matrix)
    least = min(_dot(column, rows) for column in zip(*matrix, strict=True))
    assert most == least
    return Solution(
        {card: _dot([plan[card] == "bet" for plan in bettors], rows) for card in held},
        {card: _dot([plan[card] == "call" for plan in callers], columns) for card in faced},
        most,
    )


def _plans(cards, actions):
    return [dict(zip(cards, plan, strict=True)) for plan in product(actions, repeat=len(cards))]


def _dot(a, b):
    return sum(x * y for x, y in zip(a, b, strict=True))


def _equilibrium(matrix):
    """The simplex method with Bland's rule: maximise sum(y), where (matrix + shift) y <= 1."""
    height, width, shift = len(matrix), len(matrix[0]), 1 - min(map(min, matrix))
    table = [
        [*(cell + shift for cell in row), *(int(i == j) for j in range(height)), 1]
        for i, row in enumerate(matrix)
    ]
    table.append([-1] * width + [0] * (height + 1))
    basis = list(range(width, width + height))
    while (enter := next((j for j, cost in enumerate(table[-1]) if cost < 0), None)) is not None:
        leave = min(
            (i for i in range(height) if table[i][enter] > 0),
            key=lambda i: (Fraction(table[i][-1], table[i][enter]), basis[i]),
        )
        pivot = [Fraction(cell, table[leave][enter]) for cell in table[leave]]
        table = [
            [cell - row[enter] * by if by else cell for cell, by in zip(row, pivot, strict=True)]
            for row in table
        ]
        table[leave], basis[leave] = pivot, enter
    total, chosen = table[-1][-1], dict(zip(basis, (row[-1] for row in table), strict=False))
    return (
        [dual / total for dual in table[-1][width:-1]],
        [chosen.get(j, 0) / total for j in range(width)],
    )
