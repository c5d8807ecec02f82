"""The review of one move."""

from table.history.review.frequencies import Frequencies, frequencies
from table.history.review.own_view import OwnView, own_view
from table.history.review.pot_odds import PotOdds, pot_odds
from table.theory.moment import Moment, Played
from table.views import Shape


class Review(Shape):
    pot_odds: PotOdds
    """The price of calling, against the cards that were really held."""
    own_view: OwnView
    """What the player could have worked out, by Sean Stern's method."""
    frequencies: Frequencies
    """How often to bluff and to call, for the bet that this move made or faced."""


def review(played: Played, move: int) -> Review:
    if not 0 <= move < len(played.moves):
        raise ValueError(
            f"There is no move {move}: this hand has {len(played.moves)}, counted from 0."
        )
    if played.moves[move].forced:
        raise ValueError(
            f"Move {move} is a blind or an ante, and no decision. Choose a later move."
        )
    now = Moment(played, move)
    if not now.opponents:
        raise ValueError(f"Everyone else had folded by move {move}. Choose an earlier one.")
    return Review(pot_odds=pot_odds(now), own_view=own_view(now), frequencies=frequencies(now))
