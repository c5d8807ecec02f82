"""Whether the cards of one hand come back in the deck's next.

Which cards get seen depends on the play, so the hypergeometric law does not quite hold for them.
But play is blind to suits: after a fair shuffle, a hand was as likely to fall in any of the 24
relabellings of its suits as in the one it did. Counting in all 24 gives each count's exact law.
"""

from collections.abc import Sequence
from itertools import combinations, pairwise, permutations

import numpy as np
from numpy.typing import NDArray

from table.history.shuffles.chance import Count, oddest, total
from table.history.shuffles.deals import FEWEST, Cards, Deal
from table.history.shuffles.findings import ShuffleFinding

ENOUGH = 6  # Once chance would repeat this many pairs, a single riffle seldom passes.

BOARD_AGAIN = "a card of the hand before came back on the board {}"
DEALT_AGAIN = "a card of the hand before came back to a player {}"
TOGETHER = "two cards that lay together in the hand before came out close together {}"

# By card, then relabelling. The first changes nothing.
RELABELLED = np.array(
    [[card - card % 4 + suits[card % 4] for suits in permutations(range(4))] for card in range(52)]
)
UNSEEN, BOARD = -2, -1  # Other places are seats, counted round those that were dealt in.


def find(deals: Sequence[Deal], rate: float) -> ShuffleFinding:
    steps = [(a, b) for a, b in pairwise(deals) if b.follows and _seen(a) and _seen(b)]
    hands = len(steps)
    if hands >= FEWEST:
        board, holes, together = counts(steps)
        if odd := oddest([[together, board, holes]], rate):
            sentence = f"In {hands:,} hands, {odd}: the deck may need more shuffling."
            return ShuffleFinding(verdict="suspect", hands=hands, sentence=sentence)
        if together.expected >= ENOUGH:
            sentence = (
                f"Nothing was found in {hands:,} hands ({board}), "
                "but a deck that gets only a few riffles could still pass."
            )
            return ShuffleFinding(verdict="fair", hands=hands, sentence=sentence)
    sentence = (
        f"Too few hands to say: {hands:,} could be compared with the hand before, "
        "and it takes a few hundred, or a few dozen with publishing on."
    )
    return ShuffleFinding(verdict="too few", hands=hands, sentence=sentence)


def counts(steps: Sequence[tuple[Deal, Deal]]) -> tuple[Count, Count, Count]:
    """Each step is a deal and the next."""
    places = np.array([_places(this) for _, this in steps], np.int8)
    players = np.array([len(this.holes) for _, this in steps], np.int8)

    def count(what: str, step: NDArray[np.int_], hits: NDArray[np.bool_], either: bool) -> Count:
        """`hits` has a row for each card or pair, and a column for each relabelling."""
        scores = np.array([np.bincount(step[hit], minlength=len(steps)) for hit in hits.T])
        law = total(tuple((np.bincount(score) / len(score)).tolist()) for score in scores.T)
        return Count.of(what, int(scores[0].sum()), law, either_way=either)

    # The used cards may be cut out of reach, so too few is as telling as too many.
    step, card = np.array(
        [(n, card) for n, (last, _) in enumerate(steps) for card in _seen(last)]
    ).T
    place = places[step[:, None], RELABELLED[card]]
    board = count(BOARD_AGAIN, step, place == BOARD, either=True)
    holes = count(DEALT_AGAIN, step, place > BOARD, either=True)

    # A deep enough cut hides where the used cards went, but not that they went there together.
    pairs = [(n, *pair) for n, (last, _) in enumerate(steps) for pair in _gathered_together(last)]
    step, *two = np.array(pairs, int).reshape(-1, 3).T
    one, other = (places[step[:, None], RELABELLED[card]] for card in two)
    apart = np.minimum(abs(one - other), players[step, None] - abs(one - other))
    in_near_seats = (one > BOARD) & (other > BOARD) & (apart >= 1) & (apart <= 2)
    on_the_board = (one == BOARD) & (other == BOARD)
    return board, holes, count(TOGETHER, step, in_near_seats | on_the_board, either=False)


def _piles(deal: Deal) -> list[Cards]:
    return [deal.board, *deal.holes.values()]


def _seen(deal: Deal) -> Cards:
    return sum(_piles(deal), ())


def _gathered_together(deal: Deal) -> list[tuple[int, int]]:
    return [pair for pile in _piles(deal) for pair in combinations(pile, 2)]


def _places(deal: Deal) -> list[int]:
    places = [UNSEEN] * len(RELABELLED)
    for place, pile in enumerate(_piles(deal), BOARD):
        for card in pile:
            places[card] = place
    return places
