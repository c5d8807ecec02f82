"""The stories that could explain a hand so far, and what they say between them."""

from functools import lru_cache

from table.hand.state import Story
from table.hand.stories.evidence import Evidence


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
