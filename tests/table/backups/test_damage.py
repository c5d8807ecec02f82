"""A damaged backup is refused by name, and a damaged or empty database is offered a backup."""

import os
import shlex
import sqlite3
from contextlib import closing
from random import Random

import pytest

from table.errors import UserError
from table.storage import backup
from tests.in_process import run_here
from tests.table.backups.tables import HOLES, files, holes, pokertable, query

SOAK = [pytest.mark.soak]


@pytest.fixture
def whole(old):
    pokertable("backup", file := old.with_name("whole.db"), "--data", old)
    return file


def refusal(folder, file):
    with pytest.raises(UserError) as refused:
        backup.restore(folder, file)
    return str(refused.value).removeprefix(f"{file} ")


def places(file, every):
    """The header and the checksum, and a sample of the rest."""
    size = file.stat().st_size
    some = {*range(100), *range(8130, 8200), size - 1, *Random(1).sample(range(size), 150)}
    return range(size) if every else sorted(some)


@pytest.mark.parametrize("every", [False, pytest.param(True, marks=SOAK)])
@pytest.mark.parametrize("kind", ["whole", "sealed"])
def test_a_backup_with_any_byte_flipped_is_refused(old, kind, every, request):
    file, rng = request.getfixturevalue(kind), Random(2)
    before, sound = files(old), file.read_bytes()
    with file.open("r+b", buffering=0) as spoilt:
        for at in places(file, every):
            for wrong in {sound[at] ^ 1 << rng.randrange(8), 0 if sound[at] else 2}:
                os.pwrite(spoilt.fileno(), bytes([wrong]), at)
                assert "is damaged" in refusal(old, file), at
            os.pwrite(spoilt.fileno(), sound[at : at + 1], at)
    assert files(old) == before
    assert query(file, "PRAGMA integrity_check") == [("ok",)]
    backup.restore(old, file)


@pytest.mark.parametrize("every", [False, pytest.param(True, marks=SOAK)])
def test_a_backup_that_is_cut_off_anywhere_is_refused(old, whole, every):
    before, pages = files(old), range(0, whole.stat().st_size, 4096)
    for size in sorted({*places(whole, every), *pages}, reverse=True):
        os.truncate(whole, size)
        assert "has been cut short" in refusal(old, whole), size
    assert files(old) == before


def test_a_newer_backup_is_refused(old, whole):
    before = files(old)
    with closing(sqlite3.connect(whole)) as database:
        database.execute("PRAGMA user_version = 99")
    assert refusal(old, whole).startswith("was written by a newer smart-poker-table")
    assert files(old) == before


def test_a_backup_that_was_copied_in_as_the_database_is_one_from_then_on(whole, tmp_path):
    (folder := tmp_path / "by hand").mkdir()
    whole.rename(folder / "table.db")
    pokertable("players", "seat", "2", "Ann", "--data", folder)
    pokertable("restore", folder / "table.db", "--data", tmp_path / "new")
    assert holes(tmp_path / "new") == HOLES


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda path: os.truncate(path, 0), "The database is empty"),
        (os.unlink, "The database is missing"),
        (lambda path: os.truncate(path, 20000), "The database is damaged"),
    ],
    ids=["empty", "missing", "damaged"],
)
def test_the_table_does_not_start_on_it_and_offers_the_latest_backup(old, spoil, problem):
    (old / "backups").mkdir()
    names = "auto-000009-2030-01-01.db", "auto-000010-1970-01-01.db", "auto-000011-1970-01-01.db"
    for name in names:
        pokertable("backup", old / "backups" / name, "--data", old)
    os.truncate(old / "backups" / names[-1], 9000)
    spoil(old / "table.db")
    before = files(old)
    assert run_here("hands", "list", "--data", old).stderr.startswith(f"Error: {problem}")
    said = run_here("serve", "--data", old).stderr
    assert (said.startswith(f"Error: {problem}"), files(old)) == (True, before)

    command = shlex.split(said.splitlines()[1].partition(": pokertable ")[2])
    assert command[1].endswith(names[1])
    pokertable(*command)
    assert holes(old) == HOLES


def test_or_to_start_afresh(old):
    os.truncate(old / "table.db", 0)
    said = run_here("serve", "--data", old).stderr
    assert "restore a backup: pokertable restore FILE" in said
    pokertable(*shlex.split(said.splitlines()[2].partition(": pokertable ")[2]))
    assert "No hand is over yet" in pokertable("hands", "list", "--data", old)
    assert run_here("restore", "--data", old).returncode == 2


def test_the_deck_of_a_damaged_database_still_opens_a_seal(old, sealed):
    query(old, "DROP TABLE hand_events")
    pokertable("restore", sealed, "--data", old)
    assert holes(old) == HOLES


def test_what_an_interrupted_backup_left_is_removed_by_the_next(old, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    (stick / ".pokertable-old.partial").write_text("half a backup")
    (stick / ".pokertable-new.partial").mkdir()
    (stick / "mine.partial").touch()
    pokertable("backup", stick / "night.db", "--data", old)
    assert sorted(file.name for file in stick.iterdir()) == ["mine.partial", "night.db"]
