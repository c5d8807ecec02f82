"""Counts the boards that each player wins. docs/odds.md explains the method.

Boards with one result make a *column*, which has a best strength, its winners and a weight. A set
of cards is an integer with sixteen bits for each suit, and a set of players has a bit for each.
`t` is a game's tables, and `s` is a thread's scratch record.

Nothing here checks its input or allocates. Loops over columns have no branch, and cast each step
back to sixteen bits, or they would not be vectorised. Kernels that call each other stay in this
one file, because numba's cache does not notice a change in another.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy import uint16 as u16
from numpy import uint32 as u32

from equity._jit import bit_count, entry, inner, lowest_bit
from equity._patterns import TERM, Array, every
from equity._tables import FIVES, FOURS, OFF_SUIT, PAIRINGS, PATTERNS, SUBSETS, THREES

Record: TypeAlias = Any
Lane: TypeAlias = Any  # It is a sixteen-bit integer.

SHARES = 2520  # So many parts of a pot split evenly between up to ten players.
BATCH = 2048

_TWOS, _PADDED = 91, 96  # The patterns of two are padded to whole vectors.
_COLUMNS = np.dtype([(name, "u2", PATTERNS) for name in ("best", "winners", "weight")])
SCRATCH = np.dtype(
    [
        ("patterns", _COLUMNS),
        ("flushes", _COLUMNS),  # These hold one suit at a time.
        ("row", "u2", SUBSETS),
        ("deals", "i8", (BATCH, 11)),  # Each is a board, and then the hands.
        ("counts", "i8", (BATCH, 10, 3)),  # Each is boards won alone, boards shared, parts of pots.
        ("deal", "i8"),
        ("players", "i8"),
        ("pairs", "i8"),  # Each player has one pair of hole cards, or in Omaha six.
        ("width", "i8"),  # From the flop on, there are this many columns.
        ("pattern", "u2", _PADDED),  # This lists patterns of two.
        ("ways", "u2", _PADDED),  # Each of those can be dealt in so many ways.
        ("owner", "u2", 60),  # Each pair has its player's bit.
        ("rows", "u1", (60, 5)),  # The index is [pair, suit or _PLAIN].
    ]
)

# These are not literals, because numba compiles a function again for each literal passed to it.
_PLAIN: Any = np.int64(4)
_NO_CARDS: Any = np.int64(0)

_LOW, _HIGH = (1 << every(2).astype(u16)).T.copy()
_RANKS = 0x1FFF
_EACH_SUIT = 0x0001_0001_0001_0001
_DECK = _RANKS * _EACH_SUIT


@entry
def count(tables: Array, scratch: Array, deals: int, players: int, dead: int) -> None:
    """For the first so many of the scratch record's deals, fill in its counts.

    With one player there is nothing to win, so each category of hand is counted as a player.
    """
    t, s = tables[0], scratch[0]
    s.players = players
    for deal in range(deals):
        for player in range(10):
            s.counts[deal, player, 0] = s.counts[deal, player, 1] = s.counts[deal, player, 2] = 0
        s.deal, board = deal, s.deals[deal, 0]
        unseen = _DECK & ~(board | dead | _find_rows(s))
        if board:
            _count_from_flop(t, s, board, unseen)
        else:
            _count_before_flop(t, s, unseen)


@inner
def _find_rows(s: Record) -> int:
    """Note the rows of the tables for each pair of hole cards. Returns all those cards."""
    held = s.pairs = 0
    for player in range(s.players):
        rest = s.deals[s.deal, 1 + player]
        held |= rest
        while rest:
            a = lowest_bit(rest)
            rest = others = rest & rest - 1
            while others:
                b = lowest_bit(others)
                others &= others - 1
                s.owner[s.pairs] = 1 << player
                s.rows[s.pairs, _PLAIN] = _two(a & 15, b & 15)
                for suit in range(4):
                    s.rows[s.pairs, suit] = _two(
                        a & 15 if a >> 4 == suit else OFF_SUIT,
                        b & 15 if b >> 4 == suit else OFF_SUIT,
                    )
                s.pairs += 1
    return held


@inner
def _count_before_flop(t: Record, s: Record, unseen: int) -> None:
    """Settle each pattern as if there were no flushes, and then correct for them."""
    # Deal a pattern's cards one by one, and divide out the orders in which equal ranks can come.
    for c in range(PATTERNS):
        ordered = u16(1)
        for n in range(5):
            ordered = u16(ordered * u16(_left(t.cards[n, c], unseen) - (t.cards[n, c] >> 13)))
        s.patterns.weight[c] = u32(ordered * t.unorder[c]) >> 15
    _find_winners(s, s.patterns, t.plain, _PLAIN)

    for suit in range(4):
        spare = _spare(t, s, suit)
        if spare < 0:
            continue
        _find_winners(s, s.flushes, t.flush, suit)
        suited, others = u16(unseen >> 16 * suit), unseen & ~(_RANKS << 16 * suit)
        for c in range(SUBSETS):
            s.flushes.weight[c] = (s.flushes.best[c] > 0) & (u16(t.ranks[c] & ~suited) == 0)
        _correct_unpaired(t, s, suited, others, spare)
        if spare >= 1:
            _correct_four_suited(t, s, others)
        if spare >= 2:
            _correct_three_suited(t, s, others)
        _tally(t, s, s.flushes, SUBSETS if spare else FIVES)
    _tally(t, s, s.patterns, PATTERNS)


@inner
def _spare(t: Record, s: Record, suit: int) -> int:
    """Returns how many board cards may be off the suit and leave someone a flush, or else -1."""
    most = 0
    for player in range(s.players):
        most = max(most, bit_count(s.deals[s.deal, 1 + player] >> 16 * suit & _RANKS))
    if t.two_must_play:
        return 2 if most >= 2 else -1
    return most


@inner
def _find_winners(s: Record, columns: Record, table: Array, kind: int) -> None:
    """Find each column's best strength and its winners."""
    width = table.shape[1]
    for c in range(width):
        columns.best[c] = columns.winners[c] = 0
    for pair in range(s.pairs):
        row, owner = s.rows[pair, kind], s.owner[pair]
        if table[row, 0]:  # Most of an Omaha hand's pairs make no flush at all.
            for c in range(width):
                _keep_best(columns, c, table[row, c], owner)


@inner
def _keep_best(columns: Record, c: int, strength: Lane, bit: Lane) -> None:
    best, winners = columns.best[c], columns.winners[c]
    kept = winners if strength <= best else u16(0)
    columns.winners[c] = kept | (bit if strength >= best else u16(0))
    columns.best[c] = max(best, strength)


@inner
def _correct_unpaired(t: Record, s: Record, suited: Lane, others: int, spare: int) -> None:
    """Five different ranks allow no full house, so they lose every board that has a flush."""
    for c in range(FIVES):
        none, one, two = u16(1), u16(0), u16(0)  # These count the deals with so many off the suit.
        for n in range(5):
            on, off = u16(u16(t.cards[n, c] & suited) != 0), _left(t.cards[n, c], others)
            none, one, two = u16(none * on), u16(one * on + none * off), u16(two * on + one * off)
        s.patterns.weight[c] -= none + one * u16(spare >= 1) + two * u16(spare >= 2)


@inner
def _correct_four_suited(t: Record, s: Record, others: int) -> None:
    """A flush wins whatever the fifth card is, unless it pairs the board for a better hand."""
    for c in range(FIVES, FIVES + FOURS):
        s.row[c] = s.flushes.weight[c]
        s.flushes.weight[c] *= u16(bit_count(others))
    for n in range(4):
        for c in range(FIVES, FIVES + FOURS):
            p = c + n * FOURS
            boards = u16(s.row[c] * _left(t.cards[n, p], others))
            beaten = boards if s.patterns.best[p] > s.flushes.best[c] else u16(0)
            s.flushes.weight[c] -= beaten
            s.patterns.weight[p] -= boards - beaten


@inner
def _correct_three_suited(t: Record, s: Record, others: int) -> None:
    """Corrects likewise for two more cards, whose columns are too scattered to be vectorised."""
    _complete(s, _NO_CARDS, others)
    for three in range(THREES):
        c = FIVES + FOURS + three
        if s.flushes.weight[c]:
            strength, won = s.flushes.best[c], bit_count(others) * (bit_count(others) - 1) // 2
            for n in range(PAIRINGS):
                p, boards = t.paired[three, n], s.ways[t.pairing[three, n]]
                beaten = boards * (s.patterns.best[p] > strength)
                won -= beaten
                s.patterns.weight[p] -= boards - beaten
            s.flushes.weight[c] = won


@inner
def _count_from_flop(t: Record, s: Record, board: int, unseen: int) -> None:
    """Counts as before the flop, on the patterns of the last two cards, and appends each flush."""
    flop = board  # Any three of the board will serve.
    for _ in range(bit_count(board) - 3):
        flop &= flop - 1
    columns, after, first = s.patterns, board ^ flop, _three(flop)
    for c in range(_PADDED):
        columns.best[c] = columns.winners[c] = columns.weight[c] = 0
    listed = _complete(s, after, unseen)
    for n in range(listed):
        columns.weight[s.pattern[n]] = s.ways[n]
    for pair in range(s.pairs):
        row, owner = s.rows[pair, _PLAIN], s.owner[pair]
        if after:
            for n in range(listed):
                c = s.pattern[n]
                _keep_best(columns, c, t.plain[row, t.board[first, c]], owner)
        else:  # Gathering the row first lets the rest be vectorised.
            for c in range(_TWOS):
                s.row[c] = t.plain[row, t.board[first, c]]
            for c in range(_PADDED):
                _keep_best(columns, c, s.row[c], owner)

    s.width, to_come = _PADDED, 5 - bit_count(board)
    for suit in range(4):
        suited, others = unseen & _RANKS << 16 * suit, unseen & ~(_RANKS << 16 * suit)
        spare = _spare(t, s, suit) - bit_count(board & ~(_RANKS << 16 * suit))
        if spare >= to_come:
            _add_flush(t, s, suit, flop, after, others)
        while suited and spare >= 0 and to_come:
            card = suited & -suited
            suited = rest = suited ^ card
            if spare >= to_come - 1:
                _add_flush(t, s, suit, flop, after | card, others)
            while rest and to_come == 2:
                _add_flush(t, s, suit, flop, card | rest & -rest, others)
                rest &= rest - 1
    _tally(t, s, columns, s.width)


@inner
def _add_flush(t: Record, s: Record, suit: int, flop: int, after: int, others: int) -> None:
    """Give a flush the boards that it wins, of those that other suits complete."""
    columns, won = s.patterns, 0
    strength, owners = _best_flush(t, s, suit, t.subset[(flop | after) >> 16 * suit & _RANKS])
    for n in range(_complete(s, after, others)):
        boards = s.ways[n] * (strength > columns.best[s.pattern[n]])
        columns.weight[s.pattern[n]] -= boards
        won += boards
    columns.best[s.width], columns.winners[s.width], columns.weight[s.width] = strength, owners, won
    s.width += 1


@inner
def _complete(s: Record, dealt: int, cards: int) -> int:
    """List the patterns of two that some cards make with those dealt, and the ways to deal each."""
    rest = dealt & dealt - 1
    if rest:
        s.pattern[0], s.ways[0] = _two(lowest_bit(dealt) & 15, lowest_bit(rest) & 15), 1
        return 1
    if dealt:
        for rank in range(13):
            s.pattern[rank] = _two(lowest_bit(dealt) & 15, rank)
            s.ways[rank] = bit_count(cards & _EACH_SUIT << rank)
        return 13
    for n in range(_TWOS):
        low, high = _left(_LOW[n], cards), _left(_HIGH[n], cards)
        s.pattern[n] = n
        s.ways[n] = u16(low * (low - 1)) >> 1 if _LOW[n] == _HIGH[n] else u16(low * high)
    return _TWOS


@inner
def _best_flush(t: Record, s: Record, suit: int, subset: int) -> tuple[int, int]:
    best = owners = 0
    for pair in range(s.pairs):
        strength = t.flush[s.rows[pair, suit], subset]
        owners = owners * (strength <= best) | s.owner[pair] * (strength >= best)
        best = max(best, strength)
    return best, owners


@inner
def _tally(t: Record, s: Record, columns: Record, width: int) -> None:
    """Makes one pass for each set of winners that occurs, which also finds the next set down."""
    if s.players == 1:  # See `count`.
        for c in range(width):
            columns.winners[c] = 1 << t.category[columns.best[c]]
    winners = u16((1 << (9 if s.players == 1 else s.players)) - 1)
    while winners:
        boards, following = u32(0), u16(0)
        for c in range(width):
            these, weight = columns.winners[c], columns.weight[c]
            boards = u32(boards + (weight if these == winners else u16(0)))
            following = max(following, these if (these < winners) & (weight > 0) else u16(0))
        sharing, rest = bit_count(winners), np.int64(winners)
        while rest:
            s.counts[s.deal, lowest_bit(rest), min(1, sharing - 1)] += boards
            s.counts[s.deal, lowest_bit(rest), 2] += boards * (SHARES // sharing)
            rest &= rest - 1
        winners = following


@inner
def _left(card: Lane, cards: int) -> Lane:
    """How many of the cards have the rank whose bit is set in `card`."""
    left = u16(0)
    for suit in range(4):
        left = u16(left + (u16(card & u16(cards >> 16 * suit)) != 0))
    return left


@inner
def _two(a: int, b: int) -> int:
    """The pattern of two ranks."""
    return min(a, b) + (max(a, b) * (max(a, b) + 1) >> 1)


@inner
def _three(cards: int) -> int:
    """The pattern of three cards."""
    rest = cards & cards - 1
    a, b, c = lowest_bit(cards) & 15, lowest_bit(rest) & 15, lowest_bit(rest & rest - 1) & 15
    low, high = min(a, b, c), max(a, b, c)
    return int(low + TERM[1, a + b + c - low - high] + TERM[2, high])
