"""What the cards add to the stories of a finished hand."""

import pytest

from table.hand import Story
from table.hand.stories.cards import Holding, likeliest
from table.hand.stories.likelihoods import SURE_WITH_CARDS

WEAK, STRONG = (0.35, 0.2, 0.15, 0.1), (0.85, 0.9, 0.9, 0.95)


def either_folded(street, first=0.5):
    return Story(first, "folds", street, 1), Story(1 - first, "folds", street, 2)


def test_a_strong_hand_that_left_first_was_likelier_held_than_folded():
    result = likeliest(either_folded(1, first=0.3), {1: Holding(1, STRONG), 2: Holding(1, WEAK)})
    assert result.winners == {1}


@pytest.mark.parametrize("street", range(4))
def test_no_cards_settle_a_toss_up_by_themselves(street):
    holdings = {1: Holding(street, STRONG, 9), 2: Holding(street, WEAK, 1)}
    assert 1 / 2 < likeliest(either_folded(street), holdings).chance < SURE_WITH_CARDS


def test_an_unread_hand_does_not_stop_the_others_from_counting():
    stories = either_folded(1, first=0.9)
    result = likeliest(stories, {1: Holding(1, STRONG), 2: Holding(1)})
    assert (result.winners, result.chance > SURE_WITH_CARDS) == ({1}, True)


def showdown():
    return Story(0.5, "showdown", 3, 1, ((2, 1.0),)), Story(0.5, "showdown", 3, 2, ((1, 1.0),))


@pytest.mark.parametrize(("strengths", "winners"), [((5, 9), {2}), ((9, 9), {1, 2})])
def test_the_best_hand_wins_a_showdown_and_equal_hands_share_it(strengths, winners):
    holdings = {n: Holding(3, STRONG, strength) for n, strength in enumerate(strengths, start=1)}
    result = likeliest(showdown(), holdings)
    assert (result.winners, result.chance > SURE_WITH_CARDS) == (winners, True)


def test_nobody_is_sure_to_have_beaten_an_unread_hand_at_a_showdown():
    result = likeliest(showdown(), {1: Holding(3, STRONG, 9), 2: Holding(3)})
    assert result.chance < SURE_WITH_CARDS
