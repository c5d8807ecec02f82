"""Pot odds."""

import pytest
from pytest import approx  # noqa: PT013

import equity
from table.history.review import review
from tests.table.history.review.spots import (
    LIMPED,
    THREE_WAY,
    TO_RIVER,
    TO_TURN,
    last,
    peer_equity,
    played,
)


def test_a_draw_is_priced_against_the_hand_that_it_faced():
    cards, board = {1: "AsKs", 2: "QhQd"}, "2c9sTs 3d 4d"
    found = last(f"{TO_TURN} / 2 bet 4, 1 call 4", board, cards).pot_odds
    assert (found.call, found.pot, found.price) == (4, 8, approx(1 / 3))
    assert found.equity == approx(peer_equity(["AsKs", "QhQd"], "2c9sTs3d"))
    assert found.sentence == (
        "Calling 4 to win 8 needed 33%, and Ann had 34% against the hands still in, so the call "
        "paid in the long run, ignoring later betting."
    )


def test_folded_cards_are_dead_if_they_are_public():
    betting, cards = "1 blind 1, 2 blind 2, 3 fold, 1 fold", {1: "AsKs", 2: "7h7d"}
    private, public = (last(betting, "", cards | more).pot_odds for more in ({}, {3: "7s7c"}))
    assert private.equity == approx(equity.calculate(["AsKs", "7h7d"]).equities[0])
    assert public.equity == approx(equity.calculate(["AsKs", "7h7d"], dead="7s7c").equities[0])
    assert "a call would have paid" in public.sentence


def test_a_side_pot_can_pay_for_a_lost_main_pot():
    cards, board = {1: "9h9d", 2: "AsKs", 3: "QhQd"}, "2c9sTs3d"
    betting = f"{THREE_WAY} / 1 bet 10, 2 raise 200, 3 call 100"
    found = last(betting, board, cards, stacks={1: 12, 3: 102}).pot_odds
    main = peer_equity(["QhQd", "9h9d", "AsKs"], board)
    side = peer_equity(["QhQd", "AsKs"], board, "9h9d")
    assert (found.call, found.pot) == (100, 116)  # half of Bob's raise is out of reach
    assert found.equity == approx((36 * main + 180 * side) / 216)
    assert main < found.price < found.equity
    assert found.paid
    assert not found.ignores_later_betting


@pytest.mark.parametrize(
    ("betting", "stacks", "ignores"),
    [
        (f"{TO_RIVER} / 2 bet 4, 1 call 4", {}, False),
        (f"{TO_TURN} / 2 bet 4, 1 call 4", {}, True),
        (f"{TO_TURN} / 2 bet 4, 1 call 4", {2: 6}, False),
        (f"{TO_TURN} / 2 bet 9, 1 call 4", {1: 6}, False),
        (f"{THREE_WAY} / 1 bet 4, 2 call 4, 3 call 4", {3: 6}, True),  # either may yet fold
        (f"{THREE_WAY} / 1 check, 2 check, 3 check / 1 bet 4, 2 call 4", {}, True),
        (f"{TO_TURN} / 2 check, 1 check / 2 check", {}, True),
    ],
)
def test_it_says_when_later_betting_is_ignored(betting, stacks, ignores):
    assert last(betting, stacks=stacks).pot_odds.ignores_later_betting == ignores


def test_a_fold_is_priced_at_what_the_player_had_left():
    found = last(f"{LIMPED} / 2 bet 500, 1 fold", stacks={1: 12}).pot_odds
    assert (found.call, found.pot) == (10, 14)


def test_a_check_has_no_price_and_is_never_a_fold():
    found = last(TO_RIVER, "AcKcQd9h", {1: "2s3h", 2: "AsAh"}, usual={2: 500})
    assert (found.pot_odds.call, found.pot_odds.paid, found.pot_odds.equity) == (None, None, 0)
    assert found.own_view.equity < found.own_view.price
    assert found.own_view.verdict == "continue"


def test_private_hands_give_no_figure():
    betting, board = f"{TO_RIVER} / 2 bet 4, 1 call 4", "2c9sTs3d4d"
    mine, theirs = (last(betting, board, {seat: "AsKs"}) for seat in (1, 2))
    for found, hidden in ((mine, "Bob"), (theirs, "Ann")):
        assert (found.pot_odds.equity, found.pot_odds.paid) == (None, None)
        assert f"{hidden} never showed" in found.pot_odds.sentence
    assert theirs.own_view == last(betting, board).own_view
    assert (theirs.own_view.equity, theirs.own_view.verdict) == (None, None)
    assert "never shown" in theirs.own_view.sentence
    # The player could not see the other hand, so showing it changes nothing.
    assert mine.own_view == last(betting, board, {1: "AsKs", 2: "QhQd"}).own_view


def test_a_board_that_was_not_read_gives_no_figure():
    found = last(f"{TO_TURN} / 2 bet 4, 1 call 4", "2c9sTs", {1: "AsKs", 2: "QhQd"})
    assert found.pot_odds.equity is found.own_view.equity is None
    assert "board" in found.pot_odds.sentence


@pytest.mark.parametrize(("move", "cause"), [(0, "blind"), (4, "no move 4"), (-1, "no move -1")])
def test_only_a_decision_can_be_reviewed(move, cause):
    with pytest.raises(ValueError, match=cause):
        review(played(LIMPED), move)
