"""Hands whose winner was unknown or was named by the host, and boards with an unread card."""

import csv
import io
from dataclasses import replace

import pytest

from table import doubt
from table.history.export import phh
from table.secrecy import HISTORY, visible
from table.settings import Settings
from table.sim import runner, script
from tests.table.history.stories import coin_flip, hand, side_pot
from tests.table.history.test_export import replayed
from tests.table.history.test_report import column
from tests.table.nights import bug_report, play, recording, records

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pokerkit")

UNREAD_FLOP = ("2c??9h", "4d", "3s")
ALL_IN = ("all-in 2", "call 1")
# Either seat 2 folded on the river, or the hands were picked up after a showdown.
WHO_WON = """
place seat1a Kd Qd\nplace seat2a As Ah\nwait 4
place board1 2c\nplace board2 7s\nplace board3 9h\nwait 6
place board4 4d\nwait 6\nplace board5 Jc\nwait 16
lift seat2a\nwait 2\nlift seat1a\nwait 2.5\nlift all\nwait 1
"""
NEXT_DEAL = "place seat1a B:2h 3h\nplace seat2a B:4d 5d\nwait 3\n"


def unread(*steps, stacks=None):
    """No card can settle this showdown."""
    return hand("AsKs QhQd", *steps, *UNREAD_FLOP, stacks=stacks)


def sheet(get, *columns):
    rows = csv.DictReader(io.StringIO(get("export", format="csv")))
    return [tuple(row[name] for name in columns) for row in rows]


def winners(seats):
    return [seat["seat"] for seat in seats if seat["winner"]]


def highlights(report):
    return [name for name in ("worst_beat", "best_hand", "closest_race") if report[name]]


def test_no_winner_is_claimed_for_an_unsure_hand(history):
    get = history([unread(*ALL_IN, "reveal", stacks=(9, 9))])
    (listed,) = get("hands")["hands"]
    assert (listed["ending"], listed["betting"]) == ("unsure", "unpaid")
    assert listed["boards"] == [["2c", "??", "9h", "4d", "3s"]]
    assert [(seat["unsure"], seat["net"]) for seat in listed["seats"]] == [(True, None)] * 2
    frames = get("hands/1")["frames"]
    assert frames[-1]["snapshot"]["result"] == {"kind": "unsure", "seats": [1, 2]}
    assert not frames[-1]["snapshot"]["betting"]["incomplete"]
    assert not any(winners(frame["snapshot"]["seats"]) for frame in frames)
    report = get("report")
    assert (column(report, "wins"), highlights(report)) == ({"Al": 0, "Mo": 0}, [])
    assert column(report, "unshown") == {"Al": 1, "Mo": 1}
    assert sheet(get, "ending", "won", "race_equity") == [("unsure", "", "")] * 2
    assert get("shuffles")["decks"][0]["hands"] == 1
    told, _, paid = replayed(text := get("export", format="phh", hand=1))
    assert (told.user_defined_fields, paid) == ({"_betting": "unpaid", "_result": "unsure"}, [])
    assert "d db 2c??9h" in text


def test_the_hosts_winner_stands_against_the_cards_and_makes_no_figures_of_luck(history):
    get = history([doubt.awarded(coin_flip(), (2,))])
    (listed,) = get("hands")["hands"]
    assert (listed["ending"], winners(listed["seats"])) == ("awarded", [2])
    last = get("hands/1")["frames"][-1]
    assert (last["caption"], winners(last["snapshot"]["seats"])) == (
        "The host named the winner",
        [2],
    )
    report = get("report")
    assert (column(report, "wins"), highlights(report)) == ({"Al": 1, "Mo": 0}, [])
    assert column(report, "luck")["Al"]["races"] == 0
    assert sheet(get, "won", "race_share", "hand_name") == [("0", "", ""), ("1", "", "")]


def test_a_winner_that_the_cards_bear_out_changes_no_figure(history):
    plain, named = (history([r])("report") for r in (coin_flip(), doubt.awarded(coin_flip(), (1,))))
    assert named["players"] == plain["players"]
    assert highlights(named) == highlights(plain) != []
    assert named["best_hand"]["hand"]["seats"] == plain["best_hand"]["hand"]["seats"]


def test_a_decision_on_an_unread_board_is_reviewed_without_odds(history):
    steps = ("call 2", "check 1", "reveal", *UNREAD_FLOP[:2], "bet 1 4", "call 2")
    get = history([hand("AsKs QhQd", *steps, stacks=(9, 9))])
    last = max(frame["move"] or 0 for frame in get("hands/1")["frames"])
    review = get(f"hands/1/moves/{last}")
    for part in ("pot_odds", "own_view"):
        assert review[part]["equity"] is None
        assert "the board was not fully read" in review[part]["sentence"]


@pytest.mark.parametrize(
    ("record", "named", "paid"),
    [
        (coin_flip, (2,), [2]),
        (coin_flip, (1, 2), [1, 2]),
        (lambda: side_pot("reveal"), (3,), [3]),
        (unread, (2,), []),
        (lambda: unread(*ALL_IN, stacks=(9, 9)), (2,), []),
        (lambda: unread(*ALL_IN, "reveal", stacks=(9, 9)), (2,), []),
        (unread, (1, 2), []),
        (lambda: hand("AsKs QhQd", "2c9sTs", "fold 1"), (1, 2), []),
        (lambda: replace(coin_flip(), game="omaha"), (1, 2), []),
    ],
)
def test_pokerkit_pays_the_hosts_winners_or_nobody(record, named, paid):
    told, _, found = replayed(phh.write(visible(doubt.awarded(record(), named), HISTORY), {}))
    notes = told.user_defined_fields
    assert (found, notes["_awarded"]) == (paid, list(named))
    assert notes.get("_result") == (None if paid else "awarded")


@pytest.mark.parametrize(
    ("night", "line"),
    [
        (WHO_WON + NEXT_DEAL, "expect room last unsure 1 2"),
        (f"{WHO_WON}host winner 2 hand 2\n{NEXT_DEAL}", "expect last winner 2"),
        (f"{WHO_WON}{NEXT_DEAL}host winner 1 2 hand 2", "expect last winner 1 2"),
        (WHO_WON.replace("place board2 7s\n", "") + NEXT_DEAL, "board 2c ?? 9h"),
    ],
    ids=["unsure", "answered at once", "answered later", "unread"],
)
def test_a_bug_report_plays_out_as_the_hand_did(tmp_path, night, line):
    play(tmp_path, f"table bus=no muck=no\n{NEXT_DEAL}host next\nlift all\nwait 5\n{night}")
    text = bug_report(records(tmp_path)[1], recording(tmp_path, 2))
    assert line in text
    list(runner.run(script.parse(text.replace("\ntable ", "\ntable bus=no "), Settings())))
