"""What an opponent might hold, and each holding's own chance against random hands."""

from functools import cache, lru_cache
from itertools import combinations
from math import comb
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

import equity

Array: TypeAlias = NDArray[Any]

_MOST_HOLDINGS = 2_000  # Omaha has 270,725, and a range must fit in 30,000 characters.
_MOST_BOARDS = 1_200  # A flop has 1,176 ways to finish.
_MOST_BOARDS_IF_SAMPLED = 300
_MOST_RIVALS = 9


def places(cards: tuple[str, ...]) -> Array:
    """An array has each card as its place in `equity.DECK`."""
    return np.array([equity.DECK.index(card) for card in cards], int)


def is_sampled(game: str) -> bool:
    """Whether the game has too many holdings to list."""
    rules = equity.GAMES[game]
    return comb(len(rules.deck), rules.hole_cards) > _MOST_HOLDINGS


@cache
def holdings(game: str) -> Array:
    """Every one, or a sample if there are too many."""
    deck, size = places(equity.GAMES[game].deck), equity.GAMES[game].hole_cards
    if is_sampled(game):
        return np.unique(np.sort(_dealt(deck, size, _MOST_HOLDINGS)), axis=0)
    return np.array([*combinations(deck, size)])


def possible(game: str, seen: tuple[str, ...]) -> Array:
    """Which holdings have none of these cards."""
    return np.asarray(~np.isin(holdings(game), places(seen)).any(axis=1))


def place_of(hand: tuple[str, ...]) -> int:
    """Finds two cards among hold'em's holdings."""
    return int((holdings("holdem") == np.sort(places(hand))).all(axis=1).argmax())


@cache
def starting_hands(game: str) -> Array:
    """Numbers the holdings of two cards, with one number for those that differ only in suits."""
    cards = np.array(equity.DECK)[holdings(game)]
    kinds = [f"{min(a[0], b[0])}{max(a[0], b[0])}{a[1] == b[1]}" for a, b in cards]
    return np.unique(kinds, return_inverse=True)[1]


def boards(game: str, board: tuple[str, ...], seen: tuple[str, ...] = (), most: int = 0) -> Array:
    """Every way to finish the board, or a sample if there are too many."""
    rules, to_come = equity.GAMES[game], 5 - len(board)
    deck = np.setdiff1d(places(rules.deck), places(board + seen))
    most = most or (_MOST_BOARDS_IF_SAMPLED if is_sampled(game) else _MOST_BOARDS)
    if comb(len(deck), to_come) > most:
        rest = _dealt(deck, to_come, most)
    else:
        rest = np.array([*combinations(deck, to_come)], int)
    return np.hstack([np.tile(places(board), (len(rest), 1)), rest])


@lru_cache(maxsize=16)  # A replay asks about the same boards move after move.
def chances(game: str, board: tuple[str, ...]) -> Array:
    """[random hands - 1, holding]: its equity, as its owner would see it.

    Each random hand avoids the holding's cards, but is taken to be independent of the others.
    """
    held = holdings(game)
    won, dealt = np.zeros((_MOST_RIVALS, len(held))), np.zeros(len(held))
    for row in equity.strengths(held, boards(game, board), game):
        beats, holds = _standing(row, held)
        # Each of k winners gets 1/k, which comes to the mean of beats^j * holds^(rivals - j).
        terms = power = (row > 0).astype(float)
        dealt += terms
        for total in won:
            power = power * beats
            terms = terms * holds + power
            total += terms
    if not board and not is_sampled(game):
        won, dealt = _pooled(won, game), _pooled(dealt[None], game)
    shares: Array = won / np.maximum(dealt, 1) / np.arange(2, _MOST_RIVALS + 2)[:, None]
    return shares


def levels(strengths: Array) -> Array:
    """Ranks the holdings on one board from 1 up. One that clashes with the board has 0."""
    present = np.bincount(strengths) > 0
    present[0] = True
    return np.asarray((present.cumsum() - 1)[strengths])


def _standing(row: Array, held: Array) -> tuple[Array, Array]:
    """Gives the share of possible rivals that each holding beats, and that it beats or ties."""
    level = levels(row)
    width, cards = level.max() + 1, held.T
    by_card = np.bincount((cards * width + level).ravel(), minlength=52 * width).reshape(52, -1)
    by_card[:, 0] = 0  # These clash with the board.
    by_card = by_card.cumsum(axis=1)
    everyone = by_card.sum(axis=0) // len(cards)

    def up_to(top: Array) -> Array:
        count: Array = everyone[top] - by_card.take(cards * width + top).sum(axis=0)
        return count

    itself = len(cards) - 1  # A holding is taken off once for each of its cards.
    met = up_to(np.full_like(level, width - 1)) + itself
    return up_to(level - 1) / met, (up_to(level) + itself) / met


def _pooled(rows: Array, game: str) -> Array:
    """Before the flop suits are alike, so AsKs shares its sample with AhKh."""
    kind = starting_hands(game)
    return np.array([np.bincount(kind, row)[kind] for row in rows])


def _dealt(deck: Array, size: int, count: int) -> Array:
    """Whole decks are dealt out, so that each card comes about as often as any other."""
    per_deck = len(deck) // size
    decks = np.random.default_rng(0).permuted(np.tile(deck, (count // per_deck, 1)), axis=1)
    return decks[:, : per_deck * size].reshape(-1, size)
