"""The shuffle check, which docs/shuffles.md explains."""

from collections.abc import Mapping, Sequence

from table.history.shuffles import recurrence, seats
from table.history.shuffles.deals import Deal, by_deck
from table.history.shuffles.findings import DeckShuffles, ShuffleFinding, Shuffles

__all__ = ["FALSE_ALARM_RATE", "DeckShuffles", "ShuffleFinding", "Shuffles", "by_deck", "check"]

FALSE_ALARM_RATE = 0.01


def check(by_name: Mapping[str, Sequence[Deal]]) -> Shuffles:
    """Takes what `by_deck` gives, which is a small part of the records' size."""
    decks = [
        DeckShuffles(
            name=name,
            hands=len(dealt),
            recurrence=recurrence.find(dealt, FALSE_ALARM_RATE / 2),
            seats=seats.find(dealt, FALSE_ALARM_RATE / 2),
        )
        for name, dealt in sorted(by_name.items())
    ]
    return Shuffles(false_alarm_rate=FALSE_ALARM_RATE, decks=decks)
