"""The table keeps recent backups by itself."""

import os
import shutil

import pytest

from table.server.backups.automatic import GAP_S
from table.storage import backup, recent
from table.storage.backup import rotation
from table.storage.database import open_database
from tests.forked import QuickDemo
from tests.support import HEADS_UP
from tests.table.backups.tables import A_HAND, HOLES, deck, holes, pokertable, query
from tests.table.server.served import serve

pytestmark = pytest.mark.usefixtures("one_api")


@pytest.fixture
def sticks(tmp_path, monkeypatch):
    """Any folder there counts as mounted, but for one."""
    (sticks := tmp_path / "media").mkdir()
    (sticks / "unmounted").mkdir()
    monkeypatch.setenv("POKERTABLE_STICKS", str(sticks))
    monkeypatch.setattr(os.path, "ismount", lambda path: path.name != "unmounted")
    return sticks


def look(table):
    table.run(table.services.automatic_backups.look())
    return table.ask("GET", "api/host/backups").json()["places"]


def test_the_last_hand_is_backed_up_here_and_sealed_on_a_stick(tmp_path, sticks):
    with serve(here := tmp_path / "here") as table:
        (home,) = look(table)
        assert (home["stick"], home["seconds_ago"], home["problem"]) == (None, 0, None)
        table.play(A_HAND)
        (sticks / "sda1").mkdir()
        home, stick = look(table)
        assert (home["up_to_date"], stick["up_to_date"], stick["stick"]) == (False, True, "sda1")
        table.clock.sleep(GAP_S)
        assert [place["up_to_date"] for place in look(table)] == [True, True]
        shutil.rmtree(sticks / "sda1" / "pokertable-backups")  # as if swapped for another
        look(table)
    (on_the_stick,) = [file for file in sticks.rglob("*") if file.is_file()]
    assert (holes(on_the_stick), deck(on_the_stick)) == ([("",), ("",)], {})
    assert [holes(file) for file in recent.files(here / "backups")] == [HOLES, []]

    shutil.rmtree(here)
    assert recent.latest(here) == on_the_stick
    pokertable("restore", on_the_stick, "--data", here)
    assert holes(here) == HOLES


def test_a_stop_backs_up_what_came_after_the_last_backup(tmp_path):
    with QuickDemo("--manual", "--data", tmp_path) as demo:
        demo.sim(f"{HEADS_UP}wait 0.5\nhost fold 1").raise_for_status()
    assert holes(recent.files(tmp_path / "backups")[0]) == HOLES


def test_a_failure_is_shown_and_stops_nothing(tmp_path, sticks, monkeypatch):
    (sticks / "sda1").mkdir()
    (sticks / "sda1" / "pokertable-backups").symlink_to(tmp_path)
    with serve(tmp_path / "here") as table, monkeypatch.context() as patch:
        patch.setattr(backup, "back_up", lambda *_: {}["As Ks"])
        home, stick = look(table)
        assert ("KeyError" in home["problem"], "As" in home["problem"]) == (True, False)
        assert "is a link" in stick["problem"]
        patch.undo()
        shutil.rmtree(sticks / "sda1")
        table.clock.sleep(GAP_S)
        assert [place["problem"] for place in look(table)] == [None]


def add(folder, place):
    return rotation.add(place, 0, lambda file: backup.back_up(folder, file)).file


def numbers(place):
    return [int(file.name.split("-")[1]) for file in recent.files(place)]


def test_the_latest_are_kept_and_no_file_of_anyone_elses_is_touched(old, tmp_path, monkeypatch):
    monkeypatch.setattr(rotation, "MOST", 2)
    (place := tmp_path / "place").mkdir()
    theirs = [place / "auto-000001-2020.db", place / "holiday.jpg"]
    for file in theirs:
        file.write_text("mine")
    theirs.append(backup.back_up(old, place / "friday.db").file)
    for _ in range(3):
        add(old, place)
    assert numbers(place) == [4, 3]
    monkeypatch.setattr(rotation, "MOST_BYTES", 1)
    latest = add(old, place)
    assert set(place.iterdir()) == {*theirs, latest}


@pytest.mark.parametrize(
    "loss",
    ["DELETE FROM hands", "DELETE FROM tags", "UPDATE hands SET began_at = 5"],
    ids=["hands", "decks", "another table"],
)
def test_those_of_an_emptied_database_never_push_out_a_good_one(old, loss, monkeypatch):
    monkeypatch.setattr(rotation, "MOST", 2)
    place = old / "backups"
    add(old, place)
    add(old, place)
    with open_database(old) as database, database:
        database.execute(loss)
    for _ in range(3):
        add(old, place)
    assert numbers(place) == [5, 4, 2]


def test_a_backup_never_fills_the_disk(old, monkeypatch):
    add(old, old / "backups")
    monkeypatch.setattr(rotation, "SPARE_BYTES", 1 << 60)
    with serve(old, enrolled=False) as table:
        assert "no room" in look(table)[0]["problem"]
    assert query(recent.latest(old), "SELECT count(*) FROM hands") == [(1,)]
