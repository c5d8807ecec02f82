import sqlite3
import stat
from contextlib import closing

import pytest

from table.errors import UserError
from table.hand import Card
from table.storage import access, tags
from table.storage.database import open_database
from table.storage.lock import sole_use


def test_tags_and_keys_are_kept_for_their_owner_alone(tmp_path):
    cards = {b"\x04\x00\x00\x00": Card("'; --", "As")}
    with open_database(tmp_path / "new") as database:
        tags.add(database, cards)
        key = access.key(database, "live")
    with open_database(tmp_path / "new") as database:
        assert (tags.load(database), access.key(database, "live")) == (cards, key)
    with open_database(tmp_path / "other") as database:
        assert access.key(database, "live") != key
    assert stat.S_IMODE((tmp_path / "new" / "table.db").stat().st_mode) == 0o600


def from_the_future(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 999")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [(from_the_future, "newer"), (lambda path: path.write_text("shopping list" * 99), "damaged")],
)
def test_a_database_that_cannot_be_used_is_left_alone(tmp_path, spoil, message):
    spoil(tmp_path / "table.db")
    before = (tmp_path / "table.db").read_bytes()
    with pytest.raises(UserError, match=message), open_database(tmp_path):
        pass
    assert (tmp_path / "table.db").read_bytes() == before


def test_one_table_to_a_folder(tmp_path):
    with sole_use(tmp_path), pytest.raises(UserError, match="Stop it first"), sole_use(tmp_path):
        pass
