"""Counts the boards that each set of players wins. docs/odds.md explains the method.

Nothing here checks its input. A set of cards is an integer with sixteen bits for each suit, and
a set of players has a bit for each player. Kernels that call each other stay in this one file,
because numba's cache does not notice a change in another.
"""

from math import comb
from typing import TypeAlias

import numpy as np
from numba import njit
from numpy.typing import NDArray

from equity._tables import TERM, Table

Ints: TypeAlias = NDArray[np.int64]

SHARES = 2520  # a pot in this many parts splits evenly between any number of players up to ten

_RANK_BITS = 0x1FFF
_PATTERNS = comb(13 + 4, 5)
_CHOOSE = np.array([[comb(n, k) for k in range(6)] for n in range(5)], np.uint16)
_SIZE = np.array([bits.bit_count() for bits in range(1 << 13)], np.uint8)


@njit(cache=True, nogil=True)
def count(
    hands: Ints, board: int, dead: int, plain: Table, flush: Table, add_two: Table, add_one: Table
) -> Ints:
    """For each player: boards won alone, boards shared, and parts of the pot won."""
    players = len(hands)
    seen = board | dead
    rows = np.empty(players, np.int64)
    for player in range(players):
        seen |= hands[player]
        rows[player] = _pattern(hands[player])

    totals = np.zeros(1 << players, np.int64)
    if board:
        _visit_boards(totals, hands, rows, board, seen, plain, flush, add_two)
    else:
        _count_patterns(totals, hands, rows, seen, plain, flush, add_two, add_one)

    result = np.zeros((3, players), np.int64)
    for winners in range(1, len(totals)):
        if totals[winners]:
            for player in range(players):
                if winners >> player & 1:
                    result[0 if _SIZE[winners] == 1 else 1, player] += totals[winners]
                    result[2, player] += totals[winners] * (SHARES // _SIZE[winners])
    return result


@njit(cache=True)
def _pattern(cards: int) -> int:
    number = size = 0
    for rank in range(13):
        for suit in range(4):
            if cards >> (16 * suit + rank) & 1:
                number += TERM[size, rank]
                size += 1
    return number


@njit(cache=True)
def _visit_boards(
    totals: Ints,
    hands: Ints,
    rows: Ints,
    board: int,
    seen: int,
    plain: Table,
    flush: Table,
    add_two: Table,
) -> None:
    """From the flop on there are under a thousand boards, so play each one out."""
    # Any three of the board serve as the flop. Its other cards head the list of cards to come.
    cards = np.empty(52, np.int64)
    flop = on_board = listed = 0
    for card in range(64):
        if board >> card & 1:
            on_board += 1
            if on_board <= 3:
                flop |= 1 << card
            else:
                cards[listed] = card
                listed += 1
    for card in range(64):
        if card & 15 < 13 and not seen >> card & 1:
            cards[listed] = card
            listed += 1

    first = _pattern(flop)
    for i in range(listed if on_board == 3 else 1):
        for j in range(i + 1, 2 if on_board == 5 else listed):
            turn, river = cards[i] & 15, cards[j] & 15
            pattern = add_two[first, min(turn, river) + TERM[1, max(turn, river)]]
            full = flop | 1 << cards[i] | 1 << cards[j]
            shift = 0  # of the only suit that could make a flush
            for suit in range(1, 4):
                if _SIZE[full >> 16 * suit & _RANK_BITS] >= 3:
                    shift = 16 * suit
            best = winners = 0
            for player in range(len(hands)):
                suited = (full | hands[player]) >> shift & _RANK_BITS
                strength = max(plain[rows[player], pattern], flush[suited])
                if strength >= best:
                    winners = (winners if strength == best else 0) | 1 << player
                    best = strength
            totals[winners] += 1


@njit(cache=True)
def _count_patterns(
    totals: Ints,
    hands: Ints,
    rows: Ints,
    seen: int,
    plain: Table,
    flush: Table,
    add_two: Table,
    add_one: Table,
) -> None:
    """Before the flop: settle each pattern as if there were no flushes, then correct for them."""
    best = np.zeros(_PATTERNS, np.uint16)
    winners = np.zeros(_PATTERNS, np.uint16)
    for player in range(len(hands)):
        row, bit = plain[rows[player]], np.uint16(1 << player)
        for p in range(_PATTERNS):
            # Without branches and in sixteen bits, so that it is vectorised.
            kept = winners[p] if row[p] <= best[p] else np.uint16(0)
            winners[p] = kept | (bit if row[p] >= best[p] else np.uint16(0))
            best[p] = max(best[p], row[p])

    ways = np.empty((6, _PATTERNS), np.uint16)
    _weigh(ways, 5, seen)
    weights = ways[5]
    for suit in range(4):
        _weigh(ways, 2, seen | _RANK_BITS << 16 * suit)
        _move_flushes(
            totals, weights, best, hands, 16 * suit, seen, ways[1], ways[2], flush, add_two, add_one
        )
    for p in range(_PATTERNS):
        totals[winners[p]] += weights[p]


@njit(cache=True)
def _weigh(ways: Table, up_to: int, seen: int) -> None:
    """Set ways[size, pattern] to the number of ways to deal that pattern from the unseen cards.

    In colexicographic order, the patterns that end in some copies of a rank are the smaller
    patterns of lower ranks, in their own order, with those copies added.
    """
    ways[0, 0] = 1
    for rank in range(13):
        left = 4
        for suit in range(4):
            left -= seen >> (16 * suit + rank) & 1
        for size in range(1, up_to + 1):
            start = np.int64(TERM[size - 1, rank])
            for copies in range(1, size + 1):
                length = 1 if copies == size else np.int64(TERM[size - copies - 1, rank])
                factor = _CHOOSE[left, copies]
                source, target = ways[size - copies], ways[size, start:]
                for p in range(length):
                    target[p] = source[p] * factor
                start += length


@njit(cache=True)
def _move_flushes(
    totals: Ints,
    weights: Table,
    best: Table,
    hands: Ints,
    shift: int,
    seen: int,
    one_off_suit: Table,
    two_off_suit: Table,
    flush: Table,
    add_two: Table,
    add_one: Table,
) -> None:
    """Hand the boards that a flush in one suit wins from their patterns to the flush's owners."""
    held = np.empty(len(hands), np.int64)
    most = 0
    for player in range(len(hands)):
        held[player] = hands[player] >> shift & _RANK_BITS
        most = max(most, _SIZE[held[player]])
    live = np.empty(13, np.int64)
    n = 0
    for rank in range(13):
        if not seen >> (shift + rank) & 1:
            live[n] = rank
            n += 1

    for a in range(n):
        for b in range(a + 1, n):
            for c in range(b + 1, n):
                bits3 = 1 << live[a] | 1 << live[b] | 1 << live[c]
                three = live[a] + TERM[1, live[b]] + TERM[2, live[c]]
                if most == 2:
                    strength, owners = _best_flush(held, bits3, flush)
                    totals[owners] += _take(weights, best, strength, add_two, three, two_off_suit)
                for d in range(c + 1, n):
                    bits4, four = bits3 | 1 << live[d], three + TERM[3, live[d]]
                    if most >= 1:
                        strength, owners = _best_flush(held, bits4, flush)
                        totals[owners] += _take(
                            weights, best, strength, add_one, four, one_off_suit
                        )
                    for e in range(d + 1, n):
                        # Five different ranks allow no full house, so the best flush wins.
                        strength, owners = _best_flush(held, bits4 | 1 << live[e], flush)
                        totals[owners] += 1
                        weights[four + TERM[4, live[e]]] -= 1


@njit(cache=True, inline="always")
def _best_flush(held: Ints, on_board: int, flush: Table) -> tuple[int, int]:
    best = owners = 0
    for player in range(len(held)):
        strength = flush[np.uint64(held[player] | on_board)]
        kept = owners if strength <= best else 0
        owners = kept | (1 << player if strength >= best else 0)
        best = max(best, strength)
    return best, owners


@njit(cache=True, inline="always")
def _take(weights: Table, best: Table, strength: int, add: Table, suited: int, ways: Table) -> int:
    """Take the boards that complete the suited cards off their patterns, where the flush wins."""
    taken = 0
    for off_suit in range(add.shape[1]):
        pattern = add[suited, off_suit]
        boards = ways[off_suit] * (best[pattern] < strength)
        weights[pattern] -= boards
        taken += boards
    return taken
