"""Databases as earlier versions left them. A release adds a dump, and changes none of these."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from table.history import report
from table.storage.backup import restore
from table.storage.database import open_database
from table.storage.schema import MIGRATIONS
from tests.table import nights

DUMPS = Path(__file__).parent / "formats"


def undump(number, folder):
    with closing(sqlite3.connect(folder / "table.db")) as database:
        database.executescript((DUMPS / f"{number}.sql").read_text(encoding="utf-8"))
    return folder


@pytest.fixture
def format_3(tmp_path):
    return undump(3, tmp_path)


def test_the_oldest_format_that_opens_has_a_dump():
    assert (DUMPS / f"{min(MIGRATIONS)}.sql").exists()


def figures(folder):
    with open_database(folder) as database:
        night = report.of(database, None)
    assert night.players == night.totals
    return {row.player.name: (row.hands, row.wins, row.luck.races, row.net) for row in night.totals}


@pytest.mark.parametrize("as_a_backup", [False, True])
def test_bets_and_the_report(format_3, as_a_backup):
    if as_a_backup:
        restore(format_3 / "new", format_3 / "table.db")
    folder = format_3 / "new" if as_a_backup else format_3
    side_pot, incomplete = nights.records(folder)
    assert [move.to for move in side_pot.bets.moves] == [1, 2, 100, 20, 50]
    assert (side_pot.bets.won, side_pot.reveal.board) == (((1, 60), (2, 60)), 0)
    assert incomplete.bets.won is None
    assert figures(folder) == {
        "Mo": (2, 1, 1, 40),
        "Mary Ann": (2, 1, 1, 10),
        "Zoë": (1, 0, 1, -50),
    }


def test_the_betting_in_play_goes_on(format_3):
    lying = "table muck=yes\nplace seat1a 7c 7d\nplace seat2a Ac Kc\nplace seat3a 6h 6s\nwait 1"
    (seen,) = nights.play(format_3, f"{lying}\nhost call 3\nshow room")
    assert (seen.hand, seen.pot, seen.betting.limit) == (3, 16, "pot-limit")
    assert [seat.stack for seat in seen.seats] == [58, 53, 43, None]
