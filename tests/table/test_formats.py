"""Databases as earlier versions left them. A new format adds a dump, and changes none of these."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from table.cards import Card
from table.history import report, script
from table.settings import Settings
from table.sim import runner
from table.sim.script import parse
from table.storage import access, logs, players, tags
from table.storage.backup import restore
from table.storage.database import open_database
from table.storage.formats import MIGRATIONS
from tests.support import FLOP
from tests.table import nights

DUMPS = Path(__file__).parent / "formats"


def undump(number, folder):
    with closing(sqlite3.connect(folder / "table.db")) as database:
        database.executescript((DUMPS / f"{number}.sql").read_text(encoding="utf-8"))
    return folder


@pytest.fixture
def format_2(tmp_path):
    return undump(2, tmp_path)


@pytest.fixture
def format_3(tmp_path):
    return undump(3, tmp_path)


def test_todays_format_has_a_dump():
    assert (DUMPS / f"{len(MIGRATIONS)}.sql").exists()


def test_decks_players_and_keys(format_2):
    with open_database(format_2) as database:
        cards = tags.load(database)
        assert (len(cards), cards[bytes.fromhex("045A0C89AD4602")]) == (104, Card("A", "As"))
        assert sorted(tags.load_controls(database).values()) == ["misdeal", "next", "reveal"]
        assert players.seated(database) == {1: (2, "Mary Ann"), 2: (3, "Zoë '; --")}
        assert players.names(database)[1] == "Gone Home"
        assert access.key(database, "live") == "not-a-real-live-key"
        assert access.key(database, "host") == "not-a-real-host-key"
        assert access.address(database) == "http://table.local:8080/"


@pytest.mark.parametrize("as_a_backup", [False, True])
def test_hands(format_2, as_a_backup):
    if as_a_backup:
        restore(format_2 / "new", format_2 / "table.db")
    twice, rabbit, misdeal = nights.records(format_2 / "new" if as_a_backup else format_2)
    assert twice.boards == (("2c", "9s", "Ts", "4d", "3s"), ("2c", "9s", "Ts", "4d", "3h"))
    assert [seat[:5] for seat in twice.seats] == [
        (1, 2, ("As", "Ks"), ("As", "Ks"), None),
        (2, 3, ("Qh", "Qd"), ("Qh", "Qd"), None),
        (3, 1, ("7c", "8c"), (), "preflop"),
    ]
    assert twice.events[-1].reason == "run 2 begins: a new river after a full board"
    assert (rabbit.deck, rabbit.boards, rabbit.rabbit) == ("B", ((),), ("Ah", "Kh", "Qh"))
    assert [len(record.events) for record in (twice, rabbit, misdeal)] == [11, 7, 2]
    assert [(r.number, r.misdeal, r.privacy.published) for r in (rabbit, misdeal)] == [
        (2, False, False),
        (3, True, True),
    ]


def test_a_tape_still_plays(format_2):
    record = nights.records(format_2)[1]
    (state,) = runner.run(parse(script.write(record, record.tape), Settings()))
    assert state.rabbit == ["Ah", "Kh", "Qh"]


def test_the_hand_in_play_goes_on(format_2):
    with open_database(format_2) as database:
        assert logs.in_play(database)
    lying = f"place seat1a Jc Jd\nplace seat2a Ac\n{FLOP}place board4 4d"
    before, after = nights.play(format_2, f"table muck=yes\n{lying}\nwait 1\nshow\nhost undo\nshow")
    assert (before.hand, before.board) == (4, ["2c", "9s", "Ts", "4d"])
    assert [seat.cards for seat in before.seats] == [["Jc", "Jd"], ["Ac", "Kc"], [], ["6h", "6s"]]
    assert (before.seats[3].status, after.seats[3].status) == ("folded", "live")


def figures(folder):
    with open_database(folder) as database:
        night = report.of(database, None)
    assert night.players == night.totals
    return {row.player.name: (row.hands, row.wins, row.luck.races, row.net) for row in night.totals}


def test_hands_from_before_the_report_are_in_it(format_2):
    assert figures(format_2) == {
        "Gone Home": (1, 0, 0, None),
        "Mary Ann": (2, 1, 1, None),
        "Zoë '; --": (2, 2, 1, None),
    }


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
