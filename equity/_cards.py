"""Cards as people type them, and as the kernel holds them."""

import re
from collections.abc import Sequence
from typing import TypeAlias

Cards: TypeAlias = str | Sequence[str]

RANKS = "23456789TJQKA"
SUITS = "shdc"

DECK = tuple(rank + suit for suit in SUITS for rank in reversed(RANKS))
"""The 52 cards, suit by suit from the ace down."""

# A set of cards is one integer, with sixteen bits for each suit and a bit for each rank.
BIT = {card: 1 << (16 * SUITS.index(card[1]) + RANKS.index(card[0])) for card in DECK}

# Phones send U+FE0F after a suit symbol, to draw it in colour.
_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧,", "shdcshdc ", "\ufe0e\ufe0f")
_CARD = re.compile(r"(10|[2-9tjqka]) ?([shdc])|(\S{1,2})", re.IGNORECASE | re.ASCII)


def parse_cards(cards: Cards) -> tuple[str, ...]:
    """Spell cards the standard way, or raise a ValueError naming what is not a card.

    >>> parse_cards("as, 10h K♦")
    ('As', 'Th', 'Kd')
    """
    if not isinstance(cards, str):
        try:
            cards = " ".join(cards)
        except TypeError:
            raise ValueError(f"Cards are text such as 'AsKs', not {cards!r}.") from None
    elif len(cards) == 4 and cards[:2] in BIT and cards[2:] in BIT:
        return cards[:2], cards[2:]  # the usual hand: parsing it would show in the time for odds
    parsed = []
    for rank, suit, junk in _CARD.findall(" ".join(cards.translate(_SYMBOLS).split())):
        if junk:
            raise ValueError(
                f"{junk!r} is not a card. Write a rank "
                "(2 to 10, T, J, Q, K, A) and then a suit (s, h, d, c), as in As or 10h."
            )
        parsed.append(("T" if rank == "10" else rank.upper()) + suit.lower())
    return tuple(parsed)


def parse_hand(cards: Cards) -> tuple[str, ...]:
    """The same, but ?? is allowed. Unknown cards come last."""
    if isinstance(cards, str) and "??" in cards:
        return parse_cards(cards.replace("??", " ")) + ("??",) * cards.count("??")
    if isinstance(cards, list | tuple) and "??" in cards:
        return parse_cards([card for card in cards if card != "??"]) + ("??",) * cards.count("??")
    return parse_cards(cards)
