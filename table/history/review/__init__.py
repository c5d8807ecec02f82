"""Whether a betting decision was sound: by the cards, by what the player knew, and in theory."""

from table.history.review.calculator import Price, price_of
from table.history.review.decision import Review, review
from table.history.review.frequencies import Frequencies
from table.history.review.moment import Played
from table.history.review.own_view import Opponent, OwnView
from table.history.review.pot_odds import PotOdds

__all__ = [
    "Frequencies",
    "Opponent",
    "OwnView",
    "Played",
    "PotOdds",
    "Price",
    "Review",
    "price_of",
    "review",
]
