"""What the check reports. It is public: fields may be added, never changed."""

from typing import Literal

from table.views import Shape


class ShuffleFinding(Shape):
    verdict: Literal["too few", "fair", "suspect"]
    """`fair` means only that nothing was found."""
    hands: int
    """The hands that it rests on."""
    sentence: str
    """The finding in plain words, with its figures."""


class DeckShuffles(Shape):
    name: str
    hands: int
    """The hands dealt with this deck, less misdeals."""
    recurrence: ShuffleFinding
    """Whether the cards of one hand come back in the deck's next."""
    seats: ShuffleFinding
    """Whether some cards favour a seat."""


class Shuffles(Shape):
    false_alarm_rate: float
    """The most often that one look finds a well-shuffled deck suspect, by either check."""
    decks: list[DeckShuffles]
    """In order of name."""
