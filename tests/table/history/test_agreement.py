"""The history says what happened, agrees with itself, and outlives a damaged row."""

import csv
import sqlite3
from contextlib import closing

import pytest
from pokerkit import HandHistory

from tests.in_process import run_here
from tests.support import FLOP, HEADS_UP
from tests.table.server.served import NEXT_DEAL, serve

BOARD = f"{FLOP}wait 2.5\nplace board4 3d\nwait 2.5\nplace board5 4h\nwait 6\n"
SIDE_POT = (
    "host blinds 1 2\nhost button 1\nhost stack 1 20\nhost stack 2 50\nhost stack 3 100\n"
    "place seat1a {}\nplace seat2a {}\nplace seat3a 7c 8d\nwait 1.5\n"
    "host all-in 1\nhost all-in 2\nhost call 3\n{}\n" + BOARD + NEXT_DEAL
)


def get(table, path):
    table.saved()
    return table.ask("GET", f"api/history/{path}", None)


@pytest.mark.parametrize("reveal", ["host reveal", ""])
@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [
        ("Ah Ad", "Kh Kd", [[1], [2]]),
        ("Kh Kd", "Ah Ad", [[2], [2]]),
        ("Ah Ad", "Ac As", [[1, 2], [2]]),
    ],
)
def test_it_says_who_won_which_pot(tmp_path, first, second, winners, reveal):
    with serve(tmp_path) as table:
        table.play(SIDE_POT.format(first, second, reveal))
        (hand,) = get(table, "hands").json()["hands"]
    assert hand["pots"] == [{"chips": 60, "seats": seats} for seats in winners]


def test_the_cover_of_a_report_leaves_out_misdeals_as_its_players_do(tmp_path):
    with serve(tmp_path) as table:
        table.play(f"{HEADS_UP}wait 1.5\nhost misdeal\n{NEXT_DEAL}host fold 1\nhost next")
        report = get(table, "report").json()
    assert {report["night"]["hands"], *(each["hands"] for each in report["players"])} == {1}


def test_a_race_that_was_split_is_in_both_panels(tmp_path):
    with serve(tmp_path) as table:
        table.play(
            f"place seat1a Ah Kd\nplace seat2a Ad Kh\nwait 1.5\nhost reveal\n{BOARD}{NEXT_DEAL}"
        )
        report = get(table, "report").json()
    assert [each["luck"]["races"] for each in report["players"]] == [1, 1]
    assert report["closest_race"]["equities"] == {"1": 0.5, "2": 0.5}


DAMAGE = [
    "UPDATE hands SET bets = '{\"terms\": [' WHERE number = 1",
    "UPDATE hands SET bets = replace(bets, '[3,', '[7,') WHERE number = 1",
    "UPDATE hands SET boards = '2c 9s Tx 3d 4h' WHERE number = 1",
    "UPDATE hands SET boards = '2c 9s' WHERE number = 1",
    "UPDATE hands SET boards = '2c 9s 9s 3d 4h' WHERE number = 1",
    "UPDATE hands SET game = 'holdel' WHERE number = 1",
    "UPDATE hands SET revealed_on = 2 WHERE number = 1",
    "UPDATE hand_seats SET shown = 'Ah A' WHERE hand = 1 AND seat = 1",
    "UPDATE hand_seats SET folded_on = 'flip' WHERE hand = 1 AND seat = 3",
    "INSERT INTO rulings VALUES (1, '[')",
]


@pytest.fixture(scope="module")
def two_hands(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound")
    with serve(folder) as table:
        table.play(SIDE_POT.format("Ah Ad", "Kh Kd", "host reveal") + "host fold 1\nhost next")
    return folder


def damaged(sound, folder, statement):
    with (
        closing(sqlite3.connect(sound / "table.db")) as source,
        closing(sqlite3.connect(folder / "table.db")) as copy,
    ):
        source.backup(copy)
        with copy:
            assert copy.execute(statement).rowcount


@pytest.mark.parametrize("statement", DAMAGE)
def test_a_damaged_row_costs_only_its_own_hand(two_hands, tmp_path, statement):
    damaged(two_hands, tmp_path, statement)
    with serve(tmp_path) as table:
        for path in ("hands/1", "hands/1/moves/2", "export?hand=1"):
            assert get(table, path).json()["detail"].startswith("Hand 1 is damaged")
        listed = get(table, "hands").json()
        assert ([hand["hand"] for hand in listed["hands"]], listed["damaged"]) == ([2], [1])
        assert all(get(table, path).is_success for path in ("nights", "report", "shuffles"))
        rows = csv.DictReader(get(table, "export").text.splitlines())
        assert {(row["hand"], row["ending"]) for row in rows} == {("1", "damaged"), ("2", "folds")}
        phh = get(table, "export?format=phh").text
        assert [hand.hand for hand in HandHistory.loads_all(phh)] == [2]


def test_the_terminal_says_so_too(two_hands, tmp_path):
    damaged(two_hands, tmp_path, DAMAGE[0])
    results = [
        run_here("hands", *words, "--data", tmp_path)
        for words in (["list"], ["show", "1"], ["export", tmp_path / "all.phhs"])
    ]
    assert all("Hand 1 is damaged" in result.stdout + result.stderr for result in results)
    assert [result.returncode for result in results] == [0, 2, 0]


def test_so_it_does_of_a_damaged_log(two_hands, tmp_path):
    damaged(two_hands, tmp_path, "UPDATE logs SET log = substr(log, 1, 99)")
    assert "are damaged" in run_here("hands", "script", "1", "--data", tmp_path).stderr
