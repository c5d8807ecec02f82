import os
import resource
import shutil
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Barrier

import pytest

from table.cards import Card
from table.cli.options import lock_folder
from table.errors import UserError
from table.storage import backup, integrity, link_keys, players, schema, tags
from table.storage.database import damage, open_database
from table.storage.lock import sole_use

CARDS = {b"\x04\x00\x00\x00": Card("'; --", "As")}
ADDRESS = "http://table.example/"


def fill(folder, hands=50):
    with open_database(folder) as database:
        tags.add(database, CARDS)
        link_keys.remember_address(database, ADDRESS)
        with database:
            database.executemany(
                "INSERT INTO hands VALUES (?1, ?1, 'holdem', 'A', '', '', 0, 0, NULL, NULL, NULL)",
                [(n,) for n in range(hands)],
            )
            database.execute(
                "INSERT INTO hand_seats (hand, seat, cards, shown) "
                "SELECT number, 1, 'As Ks', '' FROM hands"
            )
            database.execute("INSERT INTO hand_events SELECT number, 1, 0, 'dealt' FROM hands")
            database.execute("INSERT INTO tapes SELECT number, zeroblob(20) FROM hands")
        return link_keys.key(database, "live")


def sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def ask(database, pragma):
    return database.execute(f"PRAGMA {pragma}").fetchone()[0]


def first_format(folder):
    with closing(sqlite3.connect(folder / "table.db")) as database:
        schema.migrate(database, 3)
        tags.add(database, CARDS)


def contents(folder):
    """The -shm file is only an index, which any reader rebuilds."""
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.suffix != ".db-shm"}


def cut_power(folder, script):
    """Leaves the files as they were while the script's connection was open."""
    with closing(sqlite3.connect(folder / "table.db")) as database:
        database.executescript(script)
        moment = shutil.copytree(folder, folder.with_name("moment"))
    shutil.rmtree(folder)
    moment.rename(folder)


@contextmanager
def full_disk():
    """No file can grow. Python ignores the signal that comes with the refusal."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "what? #1 100%").mkdir()  # each of these means something in a URI
    return folder


def test_tags_and_keys_are_kept_for_their_owner_alone(tmp_path):
    key = fill(tmp_path / "new")
    with open_database(tmp_path / "new") as database:
        assert (tags.load(database), link_keys.key(database, "live")) == (CARDS, key)
        modes = {f.name: stat.S_IMODE(f.stat().st_mode) for f in (tmp_path / "new").iterdir()}
    assert modes == dict.fromkeys(["table.db", "table.db-wal", "table.db-shm"], 0o600)
    assert fill(tmp_path / "other") != key


def test_every_connection_syncs_and_checks_references(folder):
    fill(folder)
    with open_database(folder) as database:
        assert (ask(database, "journal_mode"), ask(database, "synchronous")) == ("wal", 2)
        with pytest.raises(sqlite3.IntegrityError):
            database.execute("INSERT INTO seating VALUES (1, 99)")


def test_the_log_shrinks_after_a_large_write(folder):
    with open_database(folder) as database:
        for size in (6 << 20, 1):
            with database:
                database.execute(
                    "REPLACE INTO tags VALUES (zeroblob(?), 'A', ?)", (size, str(size))
                )
        assert (folder / "table.db-wal").stat().st_size <= 4 << 20


def test_starting_again_writes_nothing(folder):
    key = fill(folder)
    os.utime(folder / "table.db", ns=(0, 0))
    with lock_folder(folder) as (_, database):
        assert link_keys.key(database, "live") == key
        link_keys.remember_address(database, ADDRESS)
        assert (folder / "table.db-wal").stat().st_size == 0
    assert damage(folder) is None
    assert [(file.name, file.stat().st_mtime) for file in folder.iterdir()] == [("table.db", 0)]


def test_opening_reads_no_more_as_hands_pile_up(tmp_path):
    def bytes_read():
        return int(Path("/proc/self/io").read_text().split()[1])

    def cost(hands):
        fill(tmp_path / str(hands), hands)
        before = bytes_read()
        with open_database(tmp_path / str(hands)):
            return bytes_read() - before

    assert cost(20_000) < cost(100) + 8192


def test_a_power_cut_keeps_what_was_committed_and_no_more(folder):
    fill(folder)
    cut_power(folder, "DELETE FROM notes; PRAGMA cache_size = 1; BEGIN; DELETE FROM tags;")
    with open_database(folder) as database:
        assert (link_keys.address(database), tags.load(database)) == (None, CARDS)


INTERRUPTED = "PRAGMA cache_size = 1; BEGIN; INSERT INTO tags VALUES (zeroblob(99999), 'B', 'As');"


def test_an_older_format_is_migrated_even_after_a_power_cut(folder, next_format):
    first_format(folder)
    cut_power(folder, INTERRUPTED)
    assert (folder / "table.db-journal").exists()
    with open_database(folder) as database:
        assert (tags.load(database), ask(database, "user_version")) == (CARDS, next_format)


@pytest.mark.usefixtures("next_format")
def test_a_migration_that_fails_changes_nothing(folder):
    first_format(folder)
    sql(folder / "table.db", "CREATE VIEW later AS SELECT 1")  # in the way of a late statement
    with pytest.raises(sqlite3.OperationalError, match="later"), open_database(folder):
        pass
    with closing(sqlite3.connect(folder / "table.db")) as database:
        assert (ask(database, "user_version"), schema.tables(database)) == (3, schema.layout(3))


@pytest.mark.usefixtures("next_format")
def test_tables_of_a_later_format_than_its_number_are_damage(folder):
    fill(folder)
    sql(folder / "table.db", "PRAGMA user_version = 3")
    assert "don't match its format number" in damage(folder)


@pytest.mark.usefixtures("next_format")
@pytest.mark.parametrize("prepare", [first_format, Path.rmdir])
def test_many_may_open_at_once(folder, prepare):
    prepare(folder)
    together = Barrier(6)

    def start(_):
        together.wait()
        with open_database(folder) as database:
            return link_keys.key(database, "live")

    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(start, range(6)))) == 1


def scribble(path, table):
    with closing(sqlite3.connect(path)) as database:
        query = "SELECT rootpage FROM sqlite_schema WHERE name = ?"
        (page,) = database.execute(query, (table,)).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 64)


def foreign(path, script=""):
    path.unlink()
    sql(path, f"CREATE TABLE tags (a, b, c); {script}")


def foreign_and_interrupted(path):
    foreign(path)
    cut_power(path.parent, INTERRUPTED)


def cut_short_with_a_log(path, size):
    cut_power(path.parent, "DELETE FROM notes")
    os.truncate(path, size)


def no_tables(path):
    path.unlink()
    sql(path, "PRAGMA journal_mode = WAL")


SPOILT = {
    "text": (lambda path: path.write_text("shopping list" * 99), "damaged"),
    "one byte": (lambda path: path.write_text("\n"), "damaged"),
    "half": (lambda path: os.truncate(path, 40960), "damaged"),
    "last byte lost": (lambda path: os.truncate(path, path.stat().st_size - 1), "damaged"),
    "emptied under its log": (lambda path: cut_short_with_a_log(path, 0), "is empty"),
    "no bytes": (lambda path: os.truncate(path, 0), "The database is empty"),
    "no tables": (no_tables, "The database is empty"),
    "cut under its log": (lambda path: cut_short_with_a_log(path, 65536), "damaged"),
    "tags": (lambda path: scribble(path, "tags"), "damaged"),
    "an index": (lambda path: scribble(path, "sqlite_autoindex_players_1"), "damaged"),
    "hand in play": (lambda path: scribble(path, "hand_in_play"), "damaged"),
    "not UTF-8": (lambda path: sql(path, "UPDATE tags SET deck = CAST(x'ff' AS TEXT)"), "damaged"),
    "table lost": (lambda path: sql(path, "DROP TABLE tapes"), "damaged"),
    "format 1": (lambda path: sql(path, "PRAGMA user_version = 1"), "too old"),
    "format 2": (lambda path: sql(path, "DROP TABLE nights; PRAGMA user_version = 2"), "too old"),
    "newer": (lambda path: sql(path, "PRAGMA user_version = 999"), "newer"),
    "newer in its log": (lambda path: cut_power(path.parent, "PRAGMA user_version = 999"), "newer"),
    "foreign": (foreign, "another program"),
    "foreign, numbered": (lambda path: foreign(path, "PRAGMA user_version = 7"), "another program"),
    "foreign, interrupted": (foreign_and_interrupted, "another program"),
}


@pytest.mark.parametrize(("spoil", "problem"), SPOILT.values(), ids=SPOILT)
def test_an_unusable_database_is_left_alone_until_restore_moves_it_aside(folder, spoil, problem):
    fill(folder)
    file = backup.back_up(folder, folder.parent).file
    spoil(folder / "table.db")
    before = contents(folder)
    with (
        pytest.raises(UserError, match=f"(?s){problem}.*pokertable restore"),
        open_database(folder),
    ):
        pass
    assert problem in damage(folder)
    assert contents(folder) == before

    aside = backup.restore(folder, file).kept_at
    after = contents(folder)
    assert {name: after[name.replace("table.db", aside.name)] for name in before} == before
    with open_database(folder) as database:
        assert tags.load(database) == CARDS


def test_a_kill_never_passes_off_a_database_without_its_log(folder, monkeypatch):
    fill(folder)
    file = backup.back_up(folder, folder.parent).file
    cut_power(folder, "PRAGMA user_version = 999")
    refused = []

    def kill_here(_):
        moment = shutil.copytree(folder, folder.with_name(f"kill {len(refused)}"))
        refused.append(bool(damage(moment)))

    monkeypatch.setattr(os, "fsync", kill_here)
    backup.restore(folder, file)
    assert refused[-3:] == [True, True, False]
    assert refused.count(False) == 1


def test_damage_among_the_hands_of_a_large_file_is_left_to_the_whole_check(folder, monkeypatch):
    fill(folder)
    scribble(folder / "table.db", "hand_events")
    with pytest.raises(UserError, match="damaged"), open_database(folder):
        pass
    monkeypatch.setattr("table.storage.database._SMALL_BYTES", 0)
    with open_database(folder):
        assert "pokertable restore" in damage(folder)
    with pytest.raises(UserError, match="damaged"), open_database(folder) as database:
        database.execute("SELECT * FROM hand_events").fetchall()
    with pytest.raises(UserError, match="damaged"):
        backup.back_up(folder, folder.parent)


def test_the_table_starts_on_a_full_disk(folder):
    key = fill(folder)
    with full_disk(), lock_folder(folder) as (_, database), open_database(folder) as second:
        assert (tags.load(second), link_keys.key(database, "live")) == (CARDS, key)
        link_keys.remember_address(database, "http://elsewhere.example/")
        assert len(link_keys.key(database, "never made")) == len(key)
        assert damage(folder) is None
    with full_disk(), pytest.raises(UserError, match="full"), open_database(folder) as database:
        players.seat(database, 1, "Ann")
    with open_database(folder) as database:
        assert players.seat(database, 1, "Ann").name == "Ann"


def test_a_full_disk_hides_nothing_that_is_still_in_the_log(folder):
    fill(folder)
    cut_power(folder, "UPDATE keys SET key = 'latest'")
    with full_disk(), open_database(folder) as database:
        assert link_keys.key(database, "live") == "latest"


def test_an_older_format_can_be_read_on_a_full_disk(folder, next_format):
    first_format(folder)
    sql(folder / "table.db", "INSERT INTO hand_in_play VALUES (1, zeroblob(9000000))")
    with full_disk(), open_database(folder) as database:
        assert (tags.load(database), ask(database, "user_version")) == (CARDS, next_format)
        with pytest.raises(sqlite3.OperationalError):  # rather than seem to succeed
            players.seat(database, 1, "Ann")


def test_a_database_can_be_read_where_not_even_an_empty_file_can_be_made(folder):
    """Here it is descriptors that run out: there is one for table.db, and none for its log."""
    fill(folder)
    assert damage(folder) is None  # which loads the formats, while their files can be opened
    os.close(free := os.open(folder, os.O_RDONLY))
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (free + 1, limits[1]))
    try:
        with open_database(folder) as database:
            found = tags.load(database)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
    assert found == CARDS


def test_a_new_database_cannot_be_made_on_a_full_disk(folder):
    with full_disk(), pytest.raises(UserError, match="full"), open_database(folder):
        pass
    assert not list(folder.iterdir())


def test_a_kill_never_leaves_a_new_database_empty(folder, monkeypatch):
    moments, connect = [], sqlite3.connect

    def kill_here(*_):
        moments.append(shutil.copytree(folder, folder.with_name(f"kill {len(moments)}")))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", kill_here)
        patch.setattr(sqlite3, "connect", lambda *a, **k: kill_here() or connect(*a, **k))
        with open_database(folder):
            pass
    for moment in moments:
        assert not (moment / "table.db").exists() or (moment / "table.db").stat().st_size
        fill(moment, hands=1)
    assert len(moments) > 3


def test_a_disk_that_fills_up_says_so(folder):
    overfill = "PRAGMA max_page_count = 1; INSERT INTO hand_in_play VALUES (1, zeroblob(9999))"
    with pytest.raises(UserError, match="the disk is full"), open_database(folder) as database:
        database.executescript(overfill)


def test_a_writer_that_never_finishes_is_reported(folder, monkeypatch):
    monkeypatch.setattr(integrity, "PATIENCE_S", 0)
    with open_database(folder) as first:
        first.execute("BEGIN IMMEDIATE")
        with pytest.raises(UserError, match="Let it finish"), open_database(folder) as second:
            players.seat(second, 1, "Ann")


def test_one_table_to_a_folder(tmp_path):
    with sole_use(tmp_path), pytest.raises(UserError, match="Stop it first"), sole_use(tmp_path):
        pass
