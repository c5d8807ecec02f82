"""The checked entrance to the kernel."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from math import comb
from operator import add
from typing import cast

from equity import _unknown
from equity._cards import BIT, Cards, parse_cards, parse_hand

MAX_PLAYERS = 10


@dataclass(frozen=True, slots=True)
class Result:
    """The odds, with one entry in each tuple for each hand."""

    boards: int
    """How many different boards can come, once for each way of dealing any unknown cards."""
    wins: tuple[int, ...]
    """Boards that the hand wins alone."""
    ties: tuple[int, ...]
    """Boards on which it shares the pot."""
    equities: tuple[float, ...]
    """Its average share of the pot, where each of k winners gets 1/k."""
    exact: bool
    """Whether every board was counted."""


def calculate(
    hands: Sequence[Cards], board: Cards = "", dead: Cards = "", game: str = "holdem"
) -> Result:
    """Count how often each of 2 to 10 hands wins. Dead cards are those known not to come.

    >>> calculate(["AsKs", "QhQd"], board="2c 9s 10s", dead="Qs Js").wins
    (453, 450)

    A hand may have ?? for an unknown card. Bad input raises a ValueError that names the cause.
    """
    if game != "holdem":
        raise ValueError(f"There is no game {game!r}. Choose holdem.")
    holes = _parse_hands(hands)
    on_board, out = parse_cards(board) if board else (), parse_cards(dead) if dead else ()
    if len(on_board) not in (0, 3, 4, 5):
        raise ValueError(
            f"A board has 3, 4 or 5 cards, or none, and {' '.join(on_board[:9])} has "
            f"{len(on_board)}."
        )
    seen = [card for cards in (*holes, on_board, out) for card in cards]
    if len(set(seen)) < len(seen):
        twice = next(card for n, card in enumerate(seen) if card in seen[:n])
        raise ValueError(f"{twice} appears twice. A card can be in only one place.")
    left = 52 - 2 * len(holes) - len(on_board) - len(out)
    if left < 5 - len(on_board):
        raise ValueError(
            f"Too few cards are left to finish the board: {max(0, left)}. Name fewer dead cards."
        )

    bit = BIT.__getitem__
    known = [sum(map(bit, hole)) for hole in holes]
    others = sum(map(bit, on_board)), sum(map(bit, out))
    boards, exact = comb(left, 5 - len(on_board)), True
    if len(seen) + left == 52:
        wins, ties, pots = _engine()(known, *others)
    else:
        free, lacking = [BIT[c] for c in BIT if c not in seen], [2 - len(hole) for hole in holes]
        exact = _unknown.count(len(free), lacking) <= _unknown.MAX_DEALS
        deals = (_unknown.every_deal if exact else _unknown.some_deals)(free, lacking)
        counts = [_engine()(list(map(add, known, deal)), *others) for deal in deals]
        wins, ties, pots = (
            [*map(sum, zip(*row, strict=True))] for row in zip(*counts, strict=True)
        )
        boards *= len(counts)
    whole = sum(pots)
    return Result(boards, tuple(wins), tuple(ties), tuple([won / whole for won in pots]), exact)


def _parse_hands(hands: Sequence[Cards]) -> list[tuple[str, ...]]:
    if isinstance(hands, str) or not isinstance(hands, Sequence):
        raise ValueError("Give the hands as a list, such as ['AsKs', 'QhQd'].")
    if not 2 <= len(hands) <= MAX_PLAYERS:
        problem = "Too many" if len(hands) > MAX_PLAYERS else "Too few"
        raise ValueError(
            f"{problem} players: {len(hands)}. Give 2 to {MAX_PLAYERS} separate hands."
        )
    holes = [parse_hand(hand) for hand in hands]
    for number, hole in enumerate(holes, start=1):
        if len(hole) != 2:
            raise ValueError(
                f"Hand {number} ({' '.join(hole[:9]) or 'empty'}) needs 2 cards and has "
                f"{len(hole)}. Keep each hand together, as in AsKs or 'As Ks'."
            )
    return [hole if "??" not in hole else tuple(c for c in hole if c != "??") for hole in holes]


@cache
def _engine() -> Callable[[list[int], int, int], list[list[int]]]:
    """Importing numba is slow, so only a program that asks for odds pays for it."""
    import numpy as np

    from equity import _kernel, _tables

    tables = _tables.build()

    def count(hands: list[int], board: int, dead: int) -> list[list[int]]:
        counts = _kernel.count(np.array(hands, np.int64), board, dead, *tables)
        return cast("list[list[int]]", counts.tolist())

    return count
