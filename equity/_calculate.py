"""The checked entrance to the kernel."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from math import comb
from typing import cast

from equity._cards import BIT, Cards, parse_cards

MAX_PLAYERS = 10


@dataclass(frozen=True, slots=True)
class Result:
    """The odds, with one entry in each tuple for each hand."""

    boards: int
    """How many different boards can come."""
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

    Bad input raises a ValueError that names the cause.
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
    boards = comb(52 - len(seen), 5 - len(on_board))
    if not boards:
        raise ValueError(
            f"Too few cards are left to finish the board: {52 - len(seen)}. Name fewer dead cards."
        )

    wins, ties, pots = _engine()(
        [BIT[first] | BIT[second] for first, second in holes],
        sum(map(BIT.__getitem__, on_board)),
        sum(map(BIT.__getitem__, out)),
    )
    whole = sum(pots)
    return Result(boards, tuple(wins), tuple(ties), tuple([won / whole for won in pots]), True)


def _parse_hands(hands: Sequence[Cards]) -> list[tuple[str, ...]]:
    if isinstance(hands, str) or not isinstance(hands, Sequence):
        raise ValueError("Give the hands as a list, such as ['AsKs', 'QhQd'].")
    if not 2 <= len(hands) <= MAX_PLAYERS:
        problem = "Too many" if len(hands) > MAX_PLAYERS else "Too few"
        raise ValueError(
            f"{problem} players: {len(hands)}. Give 2 to {MAX_PLAYERS} separate hands."
        )
    holes = [parse_cards(hand) for hand in hands]
    for number, hole in enumerate(holes, start=1):
        if len(hole) != 2:
            raise ValueError(
                f"Hand {number} ({' '.join(hole[:9]) or 'empty'}) needs 2 cards and has "
                f"{len(hole)}. Keep each hand together, as in AsKs or 'As Ks'."
            )
    return holes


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
