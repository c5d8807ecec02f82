import errno
import os
import shlex
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from table.cli import create_app
from table.errors import UserError
from table.storage import backup, drafts, link_keys, players
from table.storage.backup import restore
from table.storage.backup import rows as backup_rows
from table.storage.database import damage, open_database
from table.storage.lock import sole_use
from table.storage.schema import layout, migrate

LOCAL = ("keys", "notes", "hand_in_play", "delayed")


def back_up(folder, file):
    return backup.back_up(folder, file).file


def play(folder, name):
    """Puts a row that is particular to the name in every table."""
    with open_database(folder) as database:
        players.seat(database, 1, name)
        link_keys.remember_address(database, f"address of {name}")
        database.executescript(f"""
            PRAGMA secure_delete = OFF;
            INSERT INTO keys VALUES ('live', 'key of {name}');
            INSERT INTO tags VALUES (x'01', '{name}', 'As');
            INSERT INTO control_tags VALUES (x'02', '{name}');
            INSERT INTO hands VALUES (1, 0.5, 'holdem', '{name}', '', '', 0, 0, 1.5, 3, '{name}');
            INSERT INTO nights VALUES ({ord(name[0])}, 1);
            INSERT INTO totals VALUES (1, '', 1, {"0, " * 13} {ord(name[0])});
            INSERT INTO tallies VALUES (1, 1, 1, 1, {"0, " * 19} {ord(name[0])}, '');
            INSERT INTO hand_seats (hand, seat, player, cards, shown)
            VALUES (1, 1, 1, '{name}', '');
            INSERT INTO phones VALUES ('{name}', 1);
            INSERT INTO bots VALUES (1, '{name}');
            INSERT INTO hand_events VALUES (1, 1, 0, '{name}');
            INSERT INTO rulings VALUES (1, '{name}');
            INSERT INTO logs VALUES (1, CAST('{name}' AS BLOB));
            INSERT INTO tapes VALUES (1, CAST('{name}' AS BLOB));
            INSERT INTO stakes VALUES (1, '{name}');
            INSERT INTO results VALUES (0.5, 1, NULL, 1, 2, '{name}', 1);
            INSERT INTO seasons VALUES ({ord(name[0])});
            INSERT INTO dates VALUES (0.5, '{name}', 0, 'none', NULL);
            INSERT INTO sealed VALUES (x'01', CAST('{name}' AS BLOB));
            INSERT INTO delayed VALUES (1, CAST('hidden by {name}' AS BLOB));
            INSERT INTO hand_in_play VALUES (1, CAST('{"hidden " * 3000}' AS BLOB));
            REPLACE INTO hand_in_play VALUES (1, CAST('hidden from {name}' AS BLOB));
        """)
    return folder


def rows(path):
    with closing(sqlite3.connect(path / "table.db" if path.is_dir() else path)) as database:
        return {table: database.execute(f"SELECT * FROM {table}").fetchall() for table in layout()}


def shared(tables):
    return tables | {table: [] for table in LOCAL}


def restored(tables, file):
    return rows(file) | {table: tables[table] for table in LOCAL}


def renumber(path, version):
    with closing(sqlite3.connect(path)) as database:
        database.execute(f"PRAGMA user_version = {version}")


@pytest.fixture
def home(tmp_path):
    return play(tmp_path / "home", "Ann")


@pytest.fixture
def file(tmp_path):
    return back_up(play(tmp_path / "away", "Bob"), tmp_path / "bob.db")


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def test_a_backup_is_one_private_file_with_everything_but_the_secrets(home, stick):
    assert all(rows(home).values()), "a new table needs a row in play()"
    assert b"hidden hidden" in (home / "table.db").read_bytes()  # in its free pages
    made = back_up(home, stick / "night.db")
    assert rows(made) == shared(rows(home))
    assert [
        word for word in (b"hidden", b"key of", b"address of") if word in made.read_bytes()
    ] == []
    assert (list(stick.iterdir()), stat.S_IMODE(made.stat().st_mode)) == ([made], 0o600)


def test_a_backup_of_a_running_table_has_what_is_committed(home, stick):
    with sole_use(home), open_database(home) as database:
        players.rename(database, "Ann", "Anne")
        database.execute("DELETE FROM hands")
        made = rows(back_up(home, stick))
    assert (made["players"], len(made["hands"])) == ([(1, "Anne")], 1)


def test_backups_into_a_folder_get_names_of_their_own(home, stick, monkeypatch):
    monkeypatch.setattr(drafts.time, "strftime", lambda _: "-today")
    names = [back_up(home, stick).name for _ in range(2)]
    assert names == ["pokertable-today.db", "pokertable-today-2.db"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("home/table.db", "exists already"),
        ("home/table.db-wal", "for itself"),
        ("nowhere/night.db", "no folder"),
        ("n" * 300, "too long"),
    ],
    ids=range(4),
)
def test_where_a_backup_may_not_go(home, name, message):
    with pytest.raises(UserError, match=message):
        back_up(home, home.parent / name)


def test_there_must_be_something_to_back_up(stick):
    with pytest.raises(UserError, match="to back up"):
        back_up(stick, stick)
    assert not list(stick.iterdir())


def failing(number):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    return fail


def test_a_failed_backup_leaves_nothing(home, stick, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    with pytest.raises(UserError, match="the disk is full"):
        back_up(home, stick)
    assert not list(stick.iterdir())


def test_a_backup_onto_a_disk_without_links(home, stick, monkeypatch):
    monkeypatch.setattr(Path, "hardlink_to", failing(errno.EPERM))
    made = back_up(home, stick)
    assert (list(stick.iterdir()), rows(made)) == ([made], shared(rows(home)))


def test_a_file_that_appears_meanwhile_is_not_overwritten(home, stick, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: (stick / "night.db").write_text("mine"))
    with pytest.raises(UserError, match="exists already"):
        back_up(home, stick / "night.db")
    assert [file.read_text() for file in stick.iterdir()] == ["mine"]


def test_restoring_under_a_running_table_loses_nothing(home, file):
    before, original = rows(home), file.read_bytes()
    with sole_use(home), open_database(home) as daemon:
        version = daemon.execute("PRAGMA data_version").fetchone()
        saved = restore(home, file).kept_at
        assert daemon.execute("PRAGMA data_version").fetchone() != version
        assert players.seated(daemon)[1].name == "Bob"
    assert (rows(home), file.read_bytes()) == (restored(before, file), original)
    assert (saved.parent, rows(saved)) == (home, shared(before))


def test_no_hand_can_end_between_the_saving_and_the_restoring(home, file, monkeypatch):
    refusals = []

    def write(_):
        try:
            daemon.executescript("DELETE FROM tapes")
        except sqlite3.OperationalError as error:
            refusals.append(str(error))

    monkeypatch.setattr(os, "fsync", write)
    with closing(sqlite3.connect(home / "table.db", timeout=0)) as daemon:
        restore(home, file)
    assert set(refusals) == {"database is locked"}


def test_restoring_on_a_new_pi(tmp_path, file):
    assert restore(tmp_path / "new" / "pi", file).kept_at is None
    assert rows(tmp_path / "new" / "pi") == rows(file)


def test_a_copy_of_a_whole_database_does_not_bring_its_secrets(home, file):
    before, away = rows(home), file.parent / "away"
    restore(home, away / "table.db")
    assert (rows(home), list(away.iterdir())) == (restored(before, file), [away / "table.db"])


@pytest.mark.usefixtures("next_format")
def test_an_older_backup_is_migrated_on_a_copy(home, stick):
    with closing(sqlite3.connect(stick / "old.db")) as database:
        migrate(database, 3)
        database.executescript("INSERT INTO tags VALUES (x'07', 'old', 'Td')")
    original = (stick / "old.db").read_bytes()
    restore(home, stick / "old.db")
    assert (rows(home)["tags"], rows(home)["hands"]) == ([(b"\7", "old", "Td")], [])
    assert (stick / "old.db").read_bytes() == original


def scribble_on_the_tapes(path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript("UPDATE tapes SET tape = CAST('this page' AS BLOB)")
    whole = bytearray(path.read_bytes())
    whole[whole.index(b"this page") // 4096 * 4096] = 0xFF
    path.write_bytes(whole)


def another_programs(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as database:
        database.executescript("PRAGMA application_id = 7; CREATE TABLE shopping (list)")


def link_to_the_live_database(path):
    path.unlink()
    path.symlink_to(path.parent / "home" / "table.db")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (Path.unlink, "no file"),
        (lambda path: path.write_text(""), "is empty"),
        (lambda path: path.write_text("shopping list" * 99), "not a database"),
        (scribble_on_the_tapes, "damaged"),
        (lambda path: renumber(path, 999), "newer.*upgrade"),
        (another_programs, "another program"),
        (link_to_the_live_database, "own database"),
    ],
)
def test_a_bad_backup_changes_nothing(home, file, spoil, message):
    def everything():
        return {path: path.read_bytes() for path in home.parent.rglob("*") if path.is_file()}

    spoil(file)
    before = everything()
    with pytest.raises(UserError, match=message):
        restore(home, file)
    assert everything() == before


def test_a_damaged_database_is_replaced_once_the_table_stops_and_its_keys_are_kept(home, file):
    before = rows(home)
    scribble_on_the_tapes(home / "table.db")
    with sole_use(home), pytest.raises(UserError, match="Stop the table, and restore again"):
        restore(home, file)
    assert list(home.iterdir()) == [home / "table.db"]
    assert "damaged" in restore(home, file).problem
    assert (damage(home), rows(home)) == (None, restored(before, file))
    assert stat.S_IMODE((home / "table.db").stat().st_mode) == 0o600


@pytest.mark.parametrize("version", [999, None], ids=["newer", "sound"])
def test_a_kill_at_any_step_leaves_the_old_database_or_the_new(home, file, monkeypatch, version):
    if version:
        renumber(home / "table.db", version)
    old, moments = rows(home), []

    def watched(step):
        def watch(*arguments):
            step(*arguments)
            moments.append(shutil.copytree(home, home.with_name(f"moment {len(moments)}")))

        return watch

    monkeypatch.setattr(backup_rows, "copy", watched(backup_rows.copy))
    monkeypatch.setattr(os, "fsync", watched(os.fsync))
    restore(home, file)
    assert len(moments) > 10
    for moment in moments:
        assert rows(moment) in (old, restored(old, file))


def pokertable(*arguments):
    return (
        CliRunner().invoke(create_app(), list(map(str, arguments)), catch_exceptions=False).stdout
    )


def test_the_commands_say_how_to_go_back(home, file, stick):
    before = rows(home)
    with pytest.raises(UserError, match="no folder"):
        pokertable("backup", f"{stick}/unmounted/", "--data", home)

    _, undo = pokertable("restore", file, "--data", home).split("run: pokertable ")
    assert rows(home) != before
    pokertable(*shlex.split(undo))
    assert rows(home) == before
