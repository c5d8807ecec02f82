"""Finding each deal, and who was dealt what, on nights with a careless dealer."""

import re
from random import Random

import pytest

import equity
from table.settings import Settings
from table.sim import runner, script
from tests.table.soak import Night, score


@pytest.mark.parametrize(("game", "setup"), [("holdem", "no-muck"), ("omaha", "muck")])
def test_each_deal_is_found_and_no_card_is_at_a_wrong_seat(game, setup):
    for played in Night(6, hands=6, game=game, setup=setup, kind="lively").play():
        counts = score.judge(played)
        assert not any(counts[miss] for miss in (score.INVENTED, score.MISSED, score.WRONG_SEAT))


def test_who_was_dealt_what_does_not_depend_on_the_faces():
    def holes(text):
        (hands,) = runner.run(script.parse(text, Settings()))
        return [[set(seat.cards) for seat in hand.seats] for hand in hands]

    deck = list(equity.GAMES["holdem"].deck)
    other = dict(zip(deck, Random(0).sample(deck, len(deck)), strict=True))
    night = Night(1, hands=5, setup="muck", kind="lively").script("no")
    relabelled = re.sub(r"(?<=[AB]:)\w\w", lambda face: other[face[0]], night)
    expected = [[{other[face] for face in seat} for seat in hand] for hand in holes(night)]
    assert len(expected) == 5
    assert holes(relabelled) == expected
