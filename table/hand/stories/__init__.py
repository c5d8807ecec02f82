"""The stories that could explain a hand so far, and what they say between them."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from table.hand.state import RIVER, Story
from table.hand.stories import likelihoods as p
from table.hand.stories.evidence import Evidence

# It gives one seat's equity against another's, on a street.
Ahead: TypeAlias = Callable[[int, int, int], float]


class Result(NamedTuple):
    winners: frozenset[int]  # There are none if the cards can't say.
    chance: float
    story: Story  # This is the likeliest that has those winners.


@lru_cache(maxsize=16)
def weigh(seen: Evidence) -> tuple[Story, ...]:
    """The likeliest comes first. It takes two seats."""
    # numpy is slow to import, and most commands follow no hand.
    from table.hand.stories import weighing

    return weighing.weigh(seen)


def chance_in(stories: tuple[Story, ...], seat: int) -> float:
    return sum(story.chance * story.has_in(seat) for story in stories)


def chance_of_winning(stories: tuple[Story, ...], seat: int) -> float:
    return sum(story.chance for story in stories if story.winner == seat)


def with_cards(
    stories: tuple[Story, ...], left_on: Mapping[int, int], ahead: Ahead, street: int
) -> list[Result]:
    """Weighs a finished hand's stories again, now with the cards. The likeliest comes first.

    `left_on` has the seats that may have won, each with the street on which its cards left, and
    `street` is the last that was dealt.
    """
    by_winners = defaultdict[frozenset[int], list[tuple[float, Story]]](list)
    for story in stories:
        if (
            story.winner
            and story.winner in left_on
            and (story.ending == "folds" or street == RIVER)
        ):
            winners, fit = _fit(story, story.winner, left_on, ahead)
        else:
            winners, fit = frozenset(), 1.0
        by_winners[winners].append((story.chance * fit, story))
    total = sum(weight for told in by_winners.values() for weight, _ in told)
    results = [
        Result(winners, sum(w for w, _ in told) / total, max(told, key=lambda each: each[0])[1])
        for winners, told in by_winners.items()
    ]
    return sorted(results, key=lambda result: -result.chance)


def _fit(
    story: Story, winner: int, left_on: Mapping[int, int], ahead: Ahead
) -> tuple[frozenset[int], float]:
    """Weak hands fold, and the best hand at a showdown wins. Also gives who shares the pot."""
    rivals = [seat for seat in left_on if seat != winner]
    # Of the seats at a showdown, one was bound to have the best hand.
    fit, winners = 1 + sum(map(story.has_in, rivals)), {winner}
    for seat in rivals:
        lead = ahead(winner, seat, min(left_on[seat], story.street)) - 1 / 2
        folded = min(max(1 + p.FOLD_SLOPE * lead, 2 * p.BLUFFED), 2 - 2 * p.BLUFFED)
        stayed = story.has_in(seat)
        beaten = ahead(winner, seat, RIVER) if stayed else 0
        fit *= (1 - stayed) * folded + stayed * max(beaten, p.MISREAD)
        if beaten == 1 / 2 and stayed > 1 / 2:
            winners.add(seat)
    return frozenset(winners), fit
