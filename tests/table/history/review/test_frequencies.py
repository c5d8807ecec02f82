"""The frequencies, against games solved from their rules."""

from fractions import Fraction

import pytest
from pytest import approx  # noqa: PT013

from table.history.review import price_of, review
from tests.table.history import akq
from tests.table.history.review.spots import (
    LIMPED,
    THREE_WAY,
    last,
    played,
)


def test_the_akq_game_bluffs_a_third_of_queens_and_calls_with_a_third_of_kings():
    bets, calls, value = akq.solve(1, 1, to=2)
    assert bets == {"A": 1, "K": 0, "Q": Fraction(1, 3)}
    assert calls == {"A": 1, "K": Fraction(1, 3), "Q": 0}
    assert value == Fraction(1, 18)


def assert_solves(figures, solution):
    bets, calls, _ = solution
    catchers = [often for card, often in calls.items() if card != "Q"]
    assert figures.bluffs_per_value_bet == approx(bets["Q"] / bets["A"])
    assert figures.bluff_share == approx(bets["Q"] / sum(bets.values()))
    assert figures.calling_frequency == approx(sum(catchers) / len(catchers))


@pytest.mark.parametrize(("pot", "bet"), [(2, 1), (10, 1), (12, 4), (100, 75), (20, 19)])
def test_the_frequencies_are_the_akq_games(pot, bet):
    assert_solves(price_of(pot, bet), akq.solve(pot // 2, pot // 2, to=pot // 2 + bet))


def test_an_overbet_needs_a_caller_without_aces():
    assert akq.solve(1, 1, to=6).bets["Q"] == 0  # aces alone call often enough
    assert_solves(price_of(2, 5), akq.solve(1, 1, to=6, deals=akq.POLARISED))


@pytest.mark.parametrize(("stack", "to"), [(1000, 22), (14, 14)])
def test_a_raise_risks_more_than_it_costs_to_call(stack, to):
    hand = played(
        "1 blind 1, 2 blind 2, 3 call 2, 1 fold, 2 check / 2 bet 4, 3 raise 20, 2 fold",
        stacks={2: stack},
    )
    made, faced = (review(hand, move).frequencies for move in (6, 7))
    assert made == faced
    assert (made.pot, made.risk, made.call) == (9, to - 2, to - 6)
    assert_solves(made, akq.solve(2, 6, to, dead=1, deals=akq.POLARISED))


def test_a_reraise_does_not_risk_what_it_had_already_bet():
    found = last(f"{LIMPED} / 2 bet 4, 1 raise 12, 2 raise 36").frequencies
    assert_solves(found, akq.solve(6, 14, to=42, deals=akq.POLARISED))
    assert found.sentence == (
        "When a raise risks 36 to win 20, neither player can be exploited if 33% of such raises "
        "are bluffs and 36% of the hands that can beat a bluff call."
    )


@pytest.mark.parametrize(
    ("betting", "why"),
    [
        ("1 blind 1, 2 blind 2, 1 fold", "A blind"),
        (f"{LIMPED} / 2 bet 2, 1 call 2 / 2 check", "No"),
    ],
)
def test_no_bet_has_no_frequencies(betting, why):
    found = last(betting).frequencies
    assert found.calling_frequency is None
    assert found.sentence.startswith(why)


def test_a_raise_that_nobody_can_call_is_no_bluff():
    hand = played(f"{THREE_WAY} / 1 bet 10, 2 raise 50, 3 fold", stacks={1: 12, 3: 8})
    assert review(hand, 9).frequencies.call is None
    assert review(hand, 10).frequencies.call == 6  # all that Cy has, which is less than the bet
