"""The seals that a database holds, and what opening one gives back."""

import hashlib
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from table.storage.backup import hidden, key_tags, rows, seal
from table.storage.integrity import check_format
from table.storage.schema import up_to_date

MOST = 8  # Each costs a key's derivation for every unknown tag that is heard.


class Opened(NamedTuple):
    id: bytes
    image: bytes


def add(database: Connection, new: bytes) -> bytes:
    """Returns its id."""
    name = hashlib.sha256(new).digest()[:16]
    database.execute("INSERT OR IGNORE INTO sealed VALUES (?, ?)", (name, new))
    return name


def waiting(database: Connection) -> list[bytes]:
    """Gives their ids, the latest first."""
    found = database.execute("SELECT id FROM sealed ORDER BY rowid DESC LIMIT ?", (MOST,))
    return [name for (name,) in found]


def carry_over(old: Connection, new: Connection) -> None:
    for name in waiting(old)[: MOST - len(waiting(new))]:
        add(new, _load(old, name))


def _load(database: Connection, name: bytes) -> bytes:
    return bytes(database.execute("SELECT seal FROM sealed WHERE id = ?", (name,)).fetchone()[0])


def try_keys(database: Connection, keys: Collection[bytes]) -> list[Opened]:
    """This is the slow part, and it writes nothing."""
    tried = ((name, seal.open_with(_load(database, name), keys)) for name in waiting(database))
    return [Opened(name, image) for name, image in tried if image]


@contextmanager
def _contents(opened: Opened) -> Iterator[Connection]:
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(opened.image)
        check_format(database, Path("the seal"))
        with up_to_date(database) as current:
            yield current


def take_in(database: Connection, opened: Opened, replace_tags: bool = False) -> set[bytes]:
    """Returns the tags that were keys when it was sealed."""
    if not database.execute("DELETE FROM sealed WHERE id = ?", (opened.id,)).rowcount:
        return set()
    with _contents(opened) as old:
        hidden.put_hands_back(database, old)
        hidden.put_stakes_back(database, old)
        if replace_tags:
            rows.replace(old, database, hidden.TAGS)
        else:
            hidden.add_tags(database, old)
        return key_tags.of(old)


def hear(database: Connection, heard: Collection[bytes], opened: Collection[Opened]) -> None:
    """The table's readers have heard these tags, and these seals have opened."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        keys = key_tags.of(database).union(heard, *(take_in(database, each) for each in opened))
        key_tags.trust_only(database, keys)
        if opened:
            rows.next_generation(database)
