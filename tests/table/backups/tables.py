"""What the tests of backups share. They go through the commands and the API, as a user does."""

import sqlite3
from contextlib import closing
from urllib.parse import unquote

from table.storage.database import open_database
from tests.in_process import run_here
from tests.support import FLOP, HEADS_UP

CLEARED = "lift all\nwait 9\n"
# Seat 2 folds on the flop, so neither hand is ever shown.
A_HAND = f"{HEADS_UP}wait 1.5\n{FLOP}wait 2.5\nhost fold 2\n{CLEARED}"
ON_RECORD = f"{A_HAND}host next\nwait 61\n"
HOLES = [("As Ks",), ("Qh Qd",)]
OLD_DECK = {"04A10000000001": "As", "04A10000000002": "Ks", "04A10000000003": "Qh"}


def pokertable(*arguments):
    done = run_here(*arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


def query(path, statement):
    with closing(sqlite3.connect(path / "table.db" if path.is_dir() else path)) as database:
        return database.execute(statement).fetchall()


def holes(path):
    return query(path, "SELECT cards FROM hand_seats ORDER BY hand, seat")


def deck(path):
    found = query(path, "SELECT hex(uid), deck, face FROM tags")
    return {uid: f"{name}:{face}" for uid, name, face in found}


def enrol(folder, cards, name="A", alone=True):
    """Real stickers, whose ids are not in the program."""
    with open_database(folder) as database, database:
        if alone:
            database.execute("DELETE FROM tags")
        rows = [(bytes.fromhex(uid), name, face) for uid, face in cards.items()]
        database.executemany("INSERT INTO tags VALUES (?, ?, ?)", rows)


def download(table, file):
    """Returns the note that came with it."""
    reply = table.ask("GET", "api/host/backup").raise_for_status()
    file.write_bytes(reply.content)
    return unquote(reply.headers.get("Backup-Note", ""))


def upload(table, file):
    reply = table.ask("PUT", "api/host/backup", content=file.read_bytes())
    assert reply.status_code == 204, reply.text
    return unquote(reply.headers.get("Backup-Note", ""))


def edited(file, script):
    """As a host would, who has found that the checksum can be left off."""
    copy = file.with_name(f"edited {file.name}")
    copy.write_bytes(file.read_bytes())
    with closing(sqlite3.connect(copy)) as database:
        database.executescript(
            f"{script}; DROP TABLE IF EXISTS checksum; PRAGMA application_id = 0; VACUUM"
        )
    return copy


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
