"""The calculator."""

import subprocess
import sys

import pytest
from pytest import approx  # noqa: PT013

from table.history.review import price_of
from table.wording import compared, percent


def test_nine_outs_are_38_to_9_against():
    assert price_of(29, 9).odds == approx(38 / 9)
    even = price_of(29, 9, outs=9)
    assert even.outs_chance == approx(even.equity_needed)
    assert even.outs_enough


def test_15_for_a_call_of_4_is_too_little_for_nine_outs_and_19_is_enough():
    short, enough = (price_of(pot - 4, 4, outs=9) for pot in (15, 19))
    assert (short.equity_needed, short.outs_enough) == (approx(4 / 19), False)
    assert (enough.equity_needed, enough.outs_enough) == (approx(4 / 23), True)
    assert short.pot_odds_sentence == (
        "Calling 4 to win 15 is 3.75 to 1, so it needs to win 21% of the time, and with 9 outs in "
        "47 the next card gives 19%, which is too little."
    )


def test_a_short_caller_is_priced_on_what_they_can_match():
    assert price_of(100, 500, call=50) == price_of(100, 50)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"pot": 0}, "pot"),
        ({"pot": float("inf")}, "pot"),
        ({"bet": float("nan")}, "bet"),
        ({"call": -1}, "call"),
        ({"call": 6}, "more than the bet"),
        ({"outs": 48}, "outs"),
        ({"outs": 1.5}, "outs"),
        ({"unseen": 0}, "unseen"),
    ],
)
def test_the_calculator_says_what_is_wrong(given, cause):
    with pytest.raises(ValueError, match=cause):
        price_of(**{"pot": 10, "bet": 5} | given)


def test_the_calculator_loads_neither_numba_nor_numpy():
    code = (
        "import sys; from table.history.review import price_of; price_of(2, 1, outs=9); "
        "assert not {'numba', 'numpy'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_percentages_claim_no_more_than_is_known():
    shares = [percent(share) for share in (0, 0.004, 0.5, 0.996, 1)]
    assert shares == ["0%", "under 1%", "50%", "over 99%", "100%"]
    estimates = [percent(share, exact=False) for share in (0, 0.5, 1)]
    assert estimates == ["under 1%", "about 50%", "over 99%"]
    assert compared(0.252, 0.25) == ("25.2%", "25.0%")
    assert compared(0.2502, 0.25) == ("25.02%", "25.00%")
    assert compared(0.25, 0.25) == ("25%", "25%")
