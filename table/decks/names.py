"""How decks and cards are named to people."""

import re

from table.errors import UserError

_RANKS = dict(
    zip(
        "23456789TJQKA",
        "two three four five six seven eight nine ten jack queen king ace".split(),  # noqa: SIM905
        strict=True,
    )
)
_SUITS = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}


def deck_name(typed: str) -> str:
    """In capitals, so that "red" and "Red" are one deck."""
    if not re.fullmatch(r"\w[\w -]{0,23}", name := typed.strip().upper()):
        raise UserError(
            f"{typed[:40]!r} can't name a deck. Use 1 to 24 letters, digits, spaces or hyphens."
        )
    return name


def spoken(face: str) -> str:
    return f"{_RANKS[face[0]]} of {_SUITS[face[1]]}"
