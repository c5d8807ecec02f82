"""Whether a betting decision was sound: by the cards, by what the player knew, and in theory."""

from table.history.review.any_bet import Price, price_of
from table.history.review.decision import Review, review
from table.theory.moment import Played

__all__ = ["Played", "Price", "Review", "price_of", "review"]
