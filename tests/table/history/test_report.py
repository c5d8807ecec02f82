"""The night's report, through its route."""

import math

import pytest

from tests.table.history.stories import coin_flip, hand, side_pot, walk

# The published equities of AKs against QQ, and of AA against KK, with no suit in common.
ACE_KING, ACES = 0.4621, 0.8126
ALL_IN_ON_THE_TURN = (
    "call 2",
    "check 1",
    "2c9sTs",
    "check 1",
    "check 2",
    "4d",
    "all-in 1",
    "call 2",
)


def near(share):
    return pytest.approx(share, abs=1e-4)


def column(report, name, of="players"):
    return {row["player"]["name"]: row[name] for row in report[of]}


def test_hands_flops_and_wins(history):
    unshown = hand("5c5d 6h6d 7c2d", "fold 3", "KdQc9h4s2h")
    late_fold = hand("5c5d 6h6d 7c2d", "KdQc9h", "fold 1", "fold 2")
    misdeal = hand("5c5d 6h6d", "misdeal")
    report = history([coin_flip(), walk(), unshown, late_fold, misdeal])("report")
    assert column(report, "hands") == {"Al": 4, "Jo": 2, "Mo": 4}
    assert column(report, "flops") == {"Al": 3, "Jo": 1, "Mo": 3}
    assert column(report, "wins") == {"Al": 1, "Jo": 1, "Mo": 1}
    assert column(report, "unshown") == {"Al": 1, "Jo": 0, "Mo": 1}
    assert set(column(report, "net").values()) == {None}


def test_chips_count_only_where_the_betting_is_complete(history):
    stopped = hand("5c5d 6h6d", "call 2", "KdQc9h4s2h", "reveal", stacks=(50, 50))
    report = history([side_pot("reveal"), stopped])("report")
    assert column(report, "net") == {"Al": 10, "Jo": -50, "Mo": 40}
    assert column(report, "with_bets") == {"Al": 1, "Jo": 1, "Mo": 1}
    assert column(report, "wins") == {"Al": 2, "Jo": 0, "Mo": 1}


@pytest.mark.parametrize(
    ("steps", "stacks", "won", "expected"),
    [
        (("reveal", "2c9sTs", "4d", "3s"), None, 1, ACE_KING),
        (("2c9sTs", "4d", "reveal", "3h"), None, 0, 15 / 44),
        ((*ALL_IN_ON_THE_TURN, "reveal", "3s", "@4 3h"), (9, 9), 0.5, 15 / 44),
        (("all-in 2", "call 1", "2c9sTs4d3s", "reveal"), (9, 9), 1, ACE_KING),
    ],
    ids=["before the flop", "on the turn", "run twice", "all in, and shown at the end"],
)
def test_luck_is_the_pots_won_against_the_equity_when_the_cards_were_turned_over(
    history, steps, stacks, won, expected
):
    luck = column(history([hand("AsKs QhQd", *steps, stacks=stacks)])("report"), "luck")
    assert (luck["Mo"]["won"], luck["Mo"]["expected"]) == (won, near(expected))
    assert (luck["Al"]["won"], luck["Al"]["expected"]) == (1 - won, near(1 - expected))
    assert (luck["Mo"]["races"], luck["Mo"]["verdict"]) == (1, "too few")


@pytest.mark.parametrize("ending", [("reveal",), ()])
def test_cards_turned_over_on_the_river_or_never_are_no_race(history, ending):
    report = history([hand("AsKs QhQd", "2c9sTs4d3s", *ending)])("report")
    assert column(report, "luck")["Mo"]["races"] == 0
    assert report["closest_race"] is None
    assert bool(report["best_hand"]) == bool(report["worst_beat"]) == bool(ending)


@pytest.mark.parametrize(
    ("won", "lost", "verdicts"),
    [(9, 0, ["too few"] * 2), (8, 2, ["lucky", "unlucky"]), (7, 3, ["ordinary"] * 2)],
)
def test_a_verdict_needs_ten_races_and_more_than_chance_gives(history, won, lost, verdicts):
    held = hand("AsKs QhQd", "reveal", "2c9sTs4d3h")
    luck = column(history([coin_flip()] * won + [held] * lost)("report"), "luck")
    assert [luck[name]["verdict"] for name in ("Mo", "Al")] == verdicts
    spread = math.sqrt((won + lost) * ACE_KING * (1 - ACE_KING))
    assert luck["Mo"]["margin"] == pytest.approx(2 * spread, abs=1e-3)


def test_the_worst_beat_the_best_hand_and_the_closest_race(history):
    cracked = hand("AsAh KdKc", "reveal", "2c7d9h", "4s", "Kh")
    quads = hand("7c2d 5c5d", "5h5sKd9c3h", "reveal")
    chopped = hand("AsKd AhKc", "reveal", "2c7d9h4s3h")
    never_shown = hand("AsKs 2h2d", "QsJsTs2c2s")
    report = history([cracked, coin_flip(), quads, chopped, never_shown])("report")

    beat, best, race = (report[name] for name in ("worst_beat", "best_hand", "closest_race"))
    assert (beat["hand"]["hand"], beat["seat"], beat["street"]) == (1, 1, "turn")
    assert beat["equities"] == {"1": near(42 / 44), "2": near(2 / 44)}
    assert (best["hand"]["hand"], best["seat"], best["among"]) == (3, 2, 4)
    assert sorted(best["best_five"]) == ["5c", "5d", "5h", "5s", "Kd"]
    assert (race["hand"]["hand"], race["seat"], race["among"]) == (2, 2, 3)
    assert race["equities"] == {"1": near(ACE_KING), "2": near(1 - ACE_KING)}


def test_a_favourite_who_is_outflopped_is_beaten_from_the_start(history):
    beat = history([hand("AsAh KdKc", "reveal", "Kh7d2c4s9h")])("report")["worst_beat"]
    assert (beat["street"], beat["board"], beat["equities"]["1"]) == ("preflop", [], near(ACES))


def test_totals_run_across_nights(history):
    get = history([coin_flip(), side_pot("reveal")], [walk()], [coin_flip()])
    first, last = get("report", night=1), get("report")
    assert [(r["night"]["night"], r["night"]["hands"]) for r in (first, last)] == [(1, 2), (3, 1)]
    assert (last["nights"], column(last, "hands", "totals")) == (3, {"Al": 4, "Mo": 4})
    assert column(last, "net", "totals") == {"Al": 10, "Mo": 40}
    assert column(last, "luck", "totals")["Mo"]["races"] == 3
    assert get("report", night=4)["detail"] == "There is no night 4. They run from 1 to 3."
