import pytest
from hypothesis import given
from hypothesis import strategies as st

import equity


@pytest.mark.parametrize(
    "typed",
    [
        "AsTh",
        "as th",
        "AS 10H",
        "as,10h",
        " As ,\tTh, ",
        "A♠T♥",
        "A♠\ufe0f 10♥\ufe0f",
        "A♤\xa0T♡",
        "A ♠ 10 ♥",
        ["as", "10h"],
    ],
)
def test_cards_as_people_type_them(typed):
    assert equity.parse_cards(typed) == ("As", "Th")
    assert equity.calculate([typed, "QhQd"]) == equity.calculate(["AsTh", "QhQd"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((["AsKs", "asQd"],), "As appears twice"),
        ((["AsAs", "QhQd"],), "As appears twice"),
        ((["AsKs", "QhQd"], "2c 3c qh"), "Qh appears twice"),
        ((["AsKs", "QhQd"], "2c3c4c", "4c"), "4c appears twice"),
        ((["AsKs", "Qh????"],), "needs 2 cards and has 3"),
        ((["AsKs", "QhQd"], "2c3c??"), "is not a card"),
        ((["AsKs", "QhQd"], "2c3c"), "2c 3c has 2"),
        ((["AsKs", "QhQd"], "2c3c4c5c6c7c"), "has 6"),
        ((["AsKs"],), "Too few players: 1"),
        (([equity.DECK[n : n + 2] for n in range(0, 22, 2)],), "Too many players: 11"),
        ((["AsKs", "Qh"],), r"Hand 2 \(Qh\) needs 2 cards"),
        ((["AsKs", ""],), r"Hand 2 \(empty\)"),
        ((["AsKs", "QhQx"],), "'Qx'"),
        ((["AsKs", "1h2h"],), "'1h'"),
        ((["AsKs", 7],), "not 7"),
        (("AsKs QhQd",), "as a list"),
        ((["AsKs", "AhKh"], "", equity.DECK[2:13] + equity.DECK[15:48]), "Too few cards"),
        ((["AsKs", "QhQd"], "", "", "bridge"), "no game 'bridge'"),
    ],
)
def test_bad_input_is_refused_by_name(arguments, message):
    with pytest.raises(ValueError, match=message):
        equity.calculate(*arguments)


@given(st.text() | st.text("AKT10shdc♠, \u017f\u212a"))
def test_any_text_gives_real_cards_or_a_value_error(text):
    try:
        cards = equity.parse_cards(text)
    except ValueError:
        return
    assert set(cards) <= set(equity.DECK)
