"""Databases as earlier versions left them. A new format adds a dump, and changes none of these."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from table.hand import Card
from table.history import script
from table.settings import Settings
from table.sim import runner
from table.sim.script import parse
from table.storage import access, hands, players, tags
from table.storage.backup import restore
from table.storage.database import open_database
from table.storage.formats import MIGRATIONS
from tests.support import FLOP
from tests.table import nights

DUMPS = Path(__file__).parent / "formats"


@pytest.fixture
def format_2(tmp_path):
    with closing(sqlite3.connect(tmp_path / "table.db")) as database:
        database.executescript((DUMPS / "2.sql").read_text(encoding="utf-8"))
    return tmp_path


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
    assert [(r.number, r.misdeal, r.published) for r in (rabbit, misdeal)] == [
        (2, False, False),
        (3, True, True),
    ]


def test_a_tape_still_plays(format_2):
    record = nights.records(format_2)[1]
    (state,) = runner.run(parse(script.write(record, record.tape), Settings()))
    assert state.rabbit == ["Ah", "Kh", "Qh"]


def test_the_hand_in_play_goes_on(format_2):
    with open_database(format_2) as database:
        assert hands.in_play(database)
    lying = f"place seat1a Jc Jd\nplace seat2a Ac\n{FLOP}place board4 4d"
    before, after = nights.play(format_2, f"table muck=yes\n{lying}\nwait 1\nshow\nhost undo\nshow")
    assert (before.hand, before.board) == (4, ["2c", "9s", "Ts", "4d"])
    assert [seat.cards for seat in before.seats] == [["Jc", "Jd"], ["Ac", "Kc"], [], ["6h", "6s"]]
    assert (before.seats[3].status, after.seats[3].status) == ("folded", "live")
